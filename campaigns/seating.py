"""The saved decks of a campaign's seats."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaigns.models import CONTEXT, Campaign, Player
from cards.catalogue import pool_of
from decks.browsing.library import UNTITLED, JudgedDeck
from decks.building import editing
from decks.building.edits import Change, Edit, changed
from decks.models import SavedDeck
from rules.core.decks import Deck
from rules.core.wording import Refusal, mention
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign.decks import changes_between
from rules.marvel_champions.campaign.log import Log
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN

MARK_LENGTH = 40  # of the campaign's name, in the name of each of its decks


def judged_decks(campaign: Campaign) -> list[JudgedDeck | None]:
    """One for each seat; None where the deck has been deleted for good."""
    players = campaign.players.select_related("deck")
    return [JudgedDeck.of(player.deck) if player.deck else None for player in players]


def legal_decks(campaign: Campaign) -> list[Deck]:
    decks = []
    for seat, judged in zip(campaign.journal.log.seats, judged_decks(campaign), strict=True):
        if judged is None or not judged.legal:
            raise Refusal(
                _("The deck of %(hero)s is not legal yet.") % {"hero": mention(seat.hero)}
            )
        decks.append(judged.file)
    return decks


def give_deck(player: Player, deck: Deck) -> None:
    """The seat gets a copy, so the original stays a legal deck outside the campaign."""
    campaign, journal = player.campaign, player.campaign.journal
    first = journal.steps[0].log
    changes = _changes(first, journal.log, player.index, deck)
    mark = Truncator(campaign.name).chars(MARK_LENGTH) or _("campaign")
    name = editing.name_for_copy(campaign.owner, deck.name or str(UNTITLED), mark)
    copy = replace(deck, name=name, sections=changed(deck.sections, changes))
    saved = editing.create(campaign.owner, GAME, copy)
    player.deck = saved
    player.save()
    _mark(saved, f"{CONTEXT}:{campaign.pk}")


def replace_deck(campaign: Campaign, number: int, deck: Deck) -> None:
    seats = campaign.journal.log.seats
    if not 1 <= number <= len(seats):
        raise Refusal(_("This campaign has no seat %(number)s.") % {"number": number})
    kit, hero = library(pool_of(GAME)).kit(deck.options.get("hero")), seats[number - 1].hero
    if kit is None or kit.hero.code != hero:
        raise Refusal(_("That deck is not for %(hero)s.") % {"hero": mention(hero)})
    player = campaign.players.get(index=number - 1)
    old = player.deck
    give_deck(player, deck)
    if old:
        _mark(old, "")


def follow_log(campaign: Campaign, before: Log) -> None:
    """Add what the log has just granted, and take out what it has struck or taken back."""
    log = campaign.journal.log
    for player in campaign.players.select_related("deck"):
        index, saved = player.index, player.deck
        if not saved or before.deck_context(before.seats[index]) == log.deck_context(
            log.seats[index]
        ):
            continue
        if changes := _changes(before, log, index, saved.file()):
            editing.apply(
                campaign.owner, saved.id, Edit(changes=changes, binned=bool(saved.binned))
            )
        else:
            editing.recheck(saved)


def _changes(before: Log, after: Log, index: int, deck: Deck) -> list[Change]:
    found = changes_between(before, after, index, deck, pool_of(GAME))
    return [Change(MAIN, code, by) for code, by in found.items()]


def _mark(saved: SavedDeck, context: str) -> None:
    saved.context = context
    SavedDeck.objects.filter(id=saved.id).update(context=context)
    editing.recheck(saved)
