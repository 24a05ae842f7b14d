"""Decks and collections follow an own card that gives way to the published one."""

from collections.abc import Mapping

from django.db import transaction

from cards.catalogue import pool_of
from decks.building import editing
from decks.building.edits import Change, Edit
from decks.collection.counts import change_counts
from decks.models import Holding, SavedDeck
from longbox.accounts.models import User
from rules.core.game import Game


def follow(game: Game, keys: Mapping[str, str]) -> None:
    holdings = Holding.objects.filter(game=game.slug, printing__in=keys)
    for owner in User.objects.filter(pk__in=holdings.values("owner")):
        with transaction.atomic():
            for former, count in holdings.filter(owner=owner).values_list("printing", "count"):
                change_counts(owner, game, {former: -count, keys[former]: count}, add=True)
    # A deck names a usual printing by its bare number.
    pool, moves = pool_of(game), {}
    for former, key in keys.items():
        number = key.partition("@")[0]
        if former != number:
            moves[former] = number if pool.printing(number) == pool.printing(key) else key
    decks = SavedDeck.objects.filter(game=game.slug)
    for deck_id, sections in decks.values_list("id", "sections") if moves else ():
        if any(moves.keys() & cards for cards in sections.values()):
            with transaction.atomic():
                for saved in decks.select_for_update().filter(id=deck_id):
                    editing.apply(saved.owner, deck_id, _moving(saved, moves), past_the_limit=True)


def _moving(saved: SavedDeck, moves: Mapping[str, str]) -> Edit:
    changes = [
        change
        for section, cards in saved.sections.items()
        for key, copies in cards.items()
        if key in moves
        for change in (Change(section, key, -copies), Change(section, moves[key], copies))
    ]
    return Edit(changes=changes, binned=saved.binned is not None)
