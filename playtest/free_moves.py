"""Checks a free move's arguments against what its seat can see, before an engine gets them."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.core.free_moves import Argument, FreeMove
from rules.core.match import IllegalMove
from rules.core.table import TableRules
from rules.core.views import CardView, View
from rules.core.wording import Text, listed

LARGEST_NUMBER = 100_000

NO_SUCH_FREE_MOVE = Text(
    "There is no free move “{verb}”. Try {known}.", "没有“{verb}”这种自由操作。可选：{known}。"
)
BAD_ARGUMENT = {
    "card": Text("{label}: choose a card that is on the table.", "{label}：请选择牌桌上的一张卡。"),
    "zone": Text("{label}: choose one of the table's zones.", "{label}：请选择牌桌上的一个区域。"),
    "choice": Text("{label}: choose one of the options.", "{label}：请选择其中一个选项。"),
    "number": Text(
        "{label}: give a whole number from -{limit} to {limit}.",
        "{label}：请输入 -{limit} 至 {limit} 的整数。",
    ),
}


def free_move_named(rules: TableRules, verb: str) -> FreeMove:
    known = {move.verb: move for move in rules.free_moves}
    if verb not in known:
        raise IllegalMove(NO_SUCH_FREE_MOVE.format(verb=verb, known=listed(known)))
    return known[verb]


def checked_arguments(
    rules: TableRules, view: View, verb: str, given: dict[str, Any]
) -> tuple[FreeMove, dict[str, Any]]:
    free_move, arguments = free_move_named(rules, verb), {}
    for argument in free_move.arguments:
        value = given.get(argument.key, argument.default if argument.type == "number" else None)
        if not _fits(argument, value, view):
            message = BAD_ARGUMENT[argument.type]
            raise IllegalMove(message.format(label=argument.label, limit=LARGEST_NUMBER))
        arguments[argument.key] = value
    return free_move, arguments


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


def _fits(argument: Argument, value: object, view: View) -> bool:
    if argument.type == "number":
        return type(value) is int and abs(value) <= LARGEST_NUMBER
    if argument.type == "card":
        return type(value) is int and any(card.id == value for card in cards_in(view))
    if argument.type == "zone":
        return any(zone.key == value for zone in view.zones)
    return any(term.key == value for term in argument.choices)
