"""Free moves: how a game declares them, and the one check of their arguments."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from rules.core.match import IllegalMove
from rules.core.vocabulary import Term
from rules.core.wording import Text, listed

NO_SUCH_MOVE = Text(
    "There is no free move “{verb}”. Try {known}.", "没有“{verb}”这种自由操作。可选：{known}。"
)
BAD_ARGUMENT = {
    "card": Text("{label}: choose a card that is on the table.", "{label}：请选择牌桌上的一张卡。"),
    "zone": Text("{label}: choose one of the table's zones.", "{label}：请选择牌桌上的一个区域。"),
    "choice": Text("{label}: choose one of the options.", "{label}：请选择其中一个选项。"),
    "number": Text(
        "{label}: give a whole number from {low} to {high}.",
        "{label}：请输入 {low} 至 {high} 的整数。",
    ),
}


@dataclass(frozen=True)
class Argument:
    """One input of a free move: a card's id, a zone's key, a whole number or a term's key."""

    key: str
    label: Text
    type: Literal["card", "zone", "number", "choice"]
    choices: tuple[Term, ...] = ()
    default: int = 1
    step: int = 1
    minimum: int = 0
    maximum: int = 0
    optional: bool = False  # a choice that is left out is then its first


CARD: Final = Argument("card", Text("Card", "卡牌"), "card")


def choice(key: str, label: Text, names: Mapping[str, Text], optional: bool = False) -> Argument:
    terms = tuple(Term(*named) for named in names.items())
    return Argument(key, label, "choice", terms, optional=optional)


@dataclass(frozen=True)
class FreeMove:
    """Something a player may do outside the rules, to carry out text that the engine does not.

    One whose first argument is a card is offered on that card's menu.
    """

    verb: str
    label: Text
    arguments: tuple[Argument, ...] = ()


Handler = Callable[..., object]


class Register:
    """A game's free moves in the order of its menus, each with the function that makes it."""

    def __init__(self) -> None:
        self.moves: tuple[FreeMove, ...] = ()
        self.handlers: dict[str, Handler] = {}

    def __call__(self, en: str, zh: str, *arguments: Argument) -> Callable[[Handler], Handler]:
        """The function's name is the verb. If it refuses, it must do so before any change."""

        def add(handler: Handler) -> Handler:
            verb = handler.__name__.strip("_")
            self.moves += (FreeMove(verb, Text(en, zh), arguments),)
            self.handlers[verb] = handler
            return handler

        return add


def free_move_named(moves: Iterable[FreeMove], verb: str) -> FreeMove:
    known = {move.verb: move for move in moves}
    if verb not in known:
        raise IllegalMove(NO_SUCH_MOVE.format(verb=verb, known=listed(known)))
    return known[verb]


def checked(
    moves: Iterable[FreeMove],
    verb: str,
    given: Mapping[str, Any],
    cards: Mapping[int, Any],
    zones: Mapping[str, Any],
) -> tuple[FreeMove, list[Any]]:
    """The move and its arguments. `cards` and `zones` turn what a seat may name into values."""
    move = free_move_named(moves, verb)
    return move, [_value(each, given.get(each.key), cards, zones) for each in move.arguments]


def _value(
    argument: Argument, value: Any, cards: Mapping[int, Any], zones: Mapping[str, Any]
) -> Any:
    low, high = argument.minimum, argument.maximum
    if value is None and argument.type == "number":
        return argument.default
    if value is None and argument.optional:
        return argument.choices[0].key
    match argument.type:
        case "card" if type(value) is int and value in cards:
            return cards[value]
        case "zone" if type(value) is str and value in zones:
            return zones[value]
        case "number" if type(value) is int and low <= value <= high:
            return value
        case "choice" if any(term.key == value for term in argument.choices):
            return value
    raise IllegalMove(BAD_ARGUMENT[argument.type].format(label=argument.label, low=low, high=high))


def need(condition: object, refusal: Text) -> None:
    if not condition:
        raise IllegalMove(refusal)
