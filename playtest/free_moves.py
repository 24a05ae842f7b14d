"""Checks a free move's arguments against what its seat can see, before an engine gets them."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.core.free_moves import FreeMove, checked
from rules.core.table import TableRules
from rules.core.views import CardView, View


def checked_arguments(
    rules: TableRules, view: View, verb: str, given: dict[str, Any]
) -> tuple[FreeMove, dict[str, Any]]:
    cards = {card.id: card.id for card in cards_in(view)}
    zones = {zone.key: zone.key for zone in view.zones}
    move, values = checked(rules.free_moves, verb, given, cards, zones)
    return move, {each.key: value for each, value in zip(move.arguments, values, strict=True)}


def cards_in(view: View) -> Iterator[CardView]:
    """Every card that a view shows, face up or not."""
    for zone in view.zones:
        yield from with_attachments(zone.cards)
    if view.prompt:
        yield from view.prompt.shown


def with_attachments(cards: Iterable[CardView]) -> Iterator[CardView]:
    for card in cards:
        yield card
        if card.attached:
            yield from with_attachments(card.attached)
