"""Keeping a seat's deck in step with the log."""

from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.marvel_champions.campaign.log import Log, Seat
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN


def changes_between(before: Log, after: Log, index: int, deck: Deck, pool: Pool) -> dict[str, int]:
    """Copies to add or take away as the log moves, forward or back. The rest is the player's."""
    was, now = (set(log.granted(log.seats[index])) for log in (before, after))
    kit = library(pool).kit(after.seats[index].hero)
    required = (kit.required if kit else {}) | dict.fromkeys(now, 1)
    cards = deck.sections.get(MAIN, {})
    moved = sorted((was ^ now) | (set(before.removed) ^ set(after.removed)))
    wanted = {code: 0 if code in after.removed else required.get(code, 0) for code in moved}
    return {code: by for code, copies in wanted.items() if (by := copies - cards.get(code, 0))}


def for_table(deck: Deck, seat: Seat) -> Deck:
    """A table shows the side of the Condition upgrade that the deck names."""
    cards = dict(deck.sections.get(MAIN, {}))
    if seat.improved and cards.pop(seat.condition, 0):
        cards[seat.condition_side] = 1
    return replace(deck, sections={MAIN: cards})
