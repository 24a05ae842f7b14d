"""The list of free moves, and the checks that all of them share."""

from typing import Any, Final

from rules.core.free_moves import Argument, Register, checked, need
from rules.core.match import IllegalMove
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.playing.windows import in_peril
from rules.marvel_champions.engine.records import Use
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece

MOST: Final = 99
# Any other move could give away a face-down card's kind, by its result or by its refusal.
BLIND_MOVES: Final = ("flip", "discard", "move", "bury", "tuck", "counters", "exhaust")

FACE_DOWN = Text("Turn the card face up first.", "请先将这张牌翻到正面。")
IS_OUT = Text("This seat is out of the game.", "该座位已退出对局。")
PERIL = Text("Peril: nobody may help with this card.", "险境：其他玩家不能协助结算这张牌。")
DID = Text("free move: {what}.", "自由操作：{what}。")
DID_TO = Text("free move: {what} ({card}).", "自由操作：{what}（{card}）。")
AMOUNT = Argument("amount", Text("Amount", "数量"), "number", minimum=-MOST, maximum=MOST)

free = Register()


def carry_out(board: Board, seat: int, verb: str, given: dict[str, Any], seen: set[int]) -> None:
    """`seen` holds the ids of the cards that this seat can point at."""
    need(seat in board.seats(), IS_OUT)
    need(verb == "habit" or not in_peril(board, seat), PERIL)
    cards = {card: board.pieces[card] for card in seen}
    places = {key: key for key in zones.keys(board.seats())}
    move, values = checked(free.moves, verb, given, cards, places)
    card = values[0] if values and isinstance(values[0], Piece) else None
    if card and verb not in BLIND_MOVES and card.down and card.owner != seat and not card.acts_as:
        raise IllegalMove(FACE_DOWN)
    is_public = (
        card and not card.zone.endswith("hand") and zones.name_of(card.zone) not in zones.FACE_DOWN
    )
    lines = len(board.log or ())
    board.say(DID_TO if is_public else DID, seat, "free", what=move.label, card=card)
    try:
        free.handlers[verb](board, seat, *values)
    except IllegalMove:
        del (board.log or [])[lines:]
        raise


def by_hand(board: Board, seat: int) -> Scene:
    """A free move is done as the player's identity would do it."""
    return Scene(board, board.begin(Use(seat=seat, card=board.identity(seat).id)))
