"""Which hidden cards a change has shown, in any game.

It compares what a seat sees with what the referee sees, before and after. So it needs to know
nothing of what the change was.
"""

from collections import Counter
from collections.abc import Iterable

from rules.core.match import Match
from rules.core.views import REFEREE, View, with_attachments

Hidden = Counter[tuple[int | None, str | None]]  # copies, by whose zones they lie in and by number


def hidden_from(match: Match, seat: int) -> Hidden:
    known = {card.id for card in match.view(seat).cards() if card.code}
    return Counter(
        (zone.seat, card.code)
        for zone in match.view(REFEREE).zones
        for card in with_attachments(zone.cards)
        if card.id not in known
    )


def seats_exposed(before: Hidden, after: Hidden) -> set[int | None]:
    """The seats that have had a hidden card shown, or taken away."""
    return {owner for owner, _code in before - after}


def cards_seen(before: Hidden, after: Hidden) -> int:
    """How many cards have come into sight, whoever holds them."""
    was, now = (Counter(code for _owner, code in each.elements()) for each in (before, after))
    return (was - now).total()


def seats_touched(view: View, cards: Iterable[int]) -> set[int | None]:
    """The seats that hold any of these cards face down to the viewer."""
    named = set(cards)
    return {
        zone.seat
        for zone in view.zones
        for card in with_attachments(zone.cards)
        if card.id in named and card.face_down and not card.code
    }
