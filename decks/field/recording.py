"""A deck's placings after an edit. Each belongs to the list that earned it."""

from datetime import timedelta
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from cards.catalogue import pool_of
from decks import limits
from decks.building import history
from decks.building.edits import Edit
from decks.collection.products import copies_in
from decks.field.placings import Placing, placings_of
from decks.models import SavedDeck
from rules.core.decks import Deck
from rules.core.wording import Refusal
from rules.games import game_named


def settle_placings(saved: SavedDeck, edit: Edit) -> None:
    """`saved` has the edit's cards already. An event and a date have one placing."""
    placings = {placing.occasion: placing for placing in placings_of(saved)}
    if edit.remove_placing:
        placings.pop(edit.remove_placing.occasion, None)
    if edit.add_placing:
        added = _checked(edit.add_placing, saved)
        placings[added.occasion] = added
    if len(placings) > limits.PLACINGS:
        raise Refusal(_("A deck can have at most %d placings.") % limits.PLACINGS)
    latest_first = [placings[occasion] for occasion in sorted(placings, reverse=True)]
    outdated = _other_lists(saved, latest_first)
    saved.placings = msgspec.to_builtins(
        [replace(placing, outdated=placing.version in outdated) for placing in latest_first]
    )


def _checked(placing: Placing, saved: SavedDeck) -> Placing:
    if not (event := limits.checked_name(placing.event)):
        raise Refusal(_("Give the event a name."))
    if placing.date > timezone.localdate() + timedelta(days=1):  # it is tomorrow somewhere
        raise Refusal(_("%s has not come yet.") % placing.date.isoformat())
    if placing.version:
        history.revision(saved, placing.version)
    return replace(placing, event=event, version=placing.version or saved.version + 1)


def _other_lists(saved: SavedDeck, placings: list[Placing]) -> set[int]:
    """Of the versions that were played, those that differ by more than art or Maybe."""
    pool = pool_of(game_named(saved.game))

    def played(deck: Deck) -> tuple[Any, ...]:
        return deck.options, copies_in(deck, pool)

    versions = saved.revisions.filter(version__in=[placing.version for placing in placings])
    return {v.version for v in versions if played(v.file(saved.game)) != played(saved.file())}
