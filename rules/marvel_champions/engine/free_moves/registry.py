"""The list of free moves, and the checks that all of them share."""

from collections.abc import Callable
from typing import Any, Final

from rules.core.match import IllegalMove
from rules.core.table import Argument, FreeMove
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import in_peril
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import Piece

MOST: Final = 99
# Any other move could give away a face-down card's kind, by its result or by its refusal.
BLIND_MOVES: Final = ("flip", "discard", "move", "bury", "tuck", "counters", "exhaust")

NO_SUCH_MOVE = Text("There is no such free move.", "没有这种自由操作。")
BAD_ARGUMENT = Text("That is not a value of “{label}”.", "“{label}”的取值无效。")
FACE_DOWN = Text("Turn the card face up first.", "请先将这张牌翻到正面。")
IS_OUT = Text("This seat is out of the game.", "该座位已退出对局。")
PERIL = Text("Peril: nobody may help with this card.", "险境：其他玩家不能协助结算这张牌。")
DID = Text("free move: {what}.", "自由操作：{what}。")
DID_TO = Text("free move: {what} ({card}).", "自由操作：{what}（{card}）。")
AMOUNT = Argument("amount", Text("Amount", "数量"), "number")

Doing = Callable[..., object]
FREE_MOVES: dict[str, tuple[FreeMove, Doing]] = {}


def free(en: str, zh: str, *arguments: Argument) -> Callable[[Doing], Doing]:
    """A function that refuses must do so before it changes anything."""

    def register(function: Doing) -> Doing:
        verb = function.__name__
        FREE_MOVES[verb] = FreeMove(verb, Text(en, zh), arguments), function
        return function

    return register


def carry_out(board: Board, seat: int, verb: str, given: dict[str, Any], seen: set[int]) -> None:
    """`seen` holds the ids of the cards that this seat can point at."""
    if verb not in FREE_MOVES:
        raise IllegalMove(NO_SUCH_MOVE)
    if seat not in board.seats():
        raise IllegalMove(IS_OUT)
    if in_peril(board, seat):
        raise IllegalMove(PERIL)
    move, function = FREE_MOVES[verb]
    values = [
        _checked(board, seen, argument, given.get(argument.key)) for argument in move.arguments
    ]
    card = values[0] if values and isinstance(values[0], Piece) else None
    if card and verb not in BLIND_MOVES and card.down and card.owner != seat:
        raise IllegalMove(FACE_DOWN)
    is_public = (
        card and not card.zone.endswith("hand") and zones.name_of(card.zone) not in zones.FACE_DOWN
    )
    lines = len(board.log or ())
    board.say(DID_TO if is_public else DID, seat, "free", what=move.label, card=card)
    try:
        function(board, seat, *values)
    except IllegalMove:
        del (board.log or [])[lines:]
        raise


def _checked(board: Board, seen: set[int], argument: Argument, value: object) -> object:
    if argument.type == "number":
        value = argument.default if value is None else value
        if type(value) is int and abs(value) <= MOST:
            return value
    elif argument.type == "card":
        if type(value) is int and value in seen:
            return board.pieces[value]
    elif argument.type == "zone":
        if value in zones.keys(board.seats()):
            return value
    elif value in [term.key for term in argument.choices]:
        return value
    raise IllegalMove(BAD_ARGUMENT.format(label=argument.label))


def need(condition: object, refusal: Text) -> None:
    if not condition:
        raise IllegalMove(refusal)


def choice(key: str, label: Text, names: dict[str, Text]) -> Argument:
    return Argument(key, label, "choice", tuple(Term(*named) for named in names.items()))
