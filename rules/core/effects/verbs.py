"""The verbs that mean the same in every game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from rules.core.effects import phrases
from rules.core.effects.board import FACE_DOWN, HAND, NOBODY
from rules.core.wording import Text, mention

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch


class Verb(NamedTuple):
    """Something that text can do to a card. Both functions take the match first."""

    ask: Text
    allows: Callable[..., object]  # (card)
    perform: Callable[..., None]  # (card, seat, amount)


def _to_hand(match: "EffectMatch", card: int, seat: int, amount: int) -> None:
    """A card that nobody owns goes to whoever took it."""
    owner = match.board.owner[card]
    taker = seat if owner == NOBODY else owner
    if match.board.place[card] == match.DECK:
        match.tell(phrases.FINDS, taker, kind="effect", found=mention(match.board.codes[card]))
    else:
        match.tell(phrases.TAKES, taker, card, "effect")
    match.move(card, HAND, taker)


def _peek(match: "EffectMatch", card: int, seat: int, amount: int) -> None:
    match.board.seen[card] = match.board.seen.get(card, 0) | 1 << seat
    match.tell(phrases.LOOKS, seat, card, "effect")


COMMON_VERBS: Final = {
    "choose": Verb(phrases.ASK_CHANGE, lambda match, card: True, lambda *nothing_yet: None),
    "destroy": Verb(
        Text("choose a card to destroy", "选择要消灭的卡"),
        lambda match, card: match.can_leave_play(card),
        lambda match, card, seat, amount: match.destroy(card),
    ),
    "return": Verb(
        Text("choose a card to return to hand", "选择要返回手牌的卡"),
        lambda match, card: match.can_be_held(card) and match.board.place[card] != HAND,
        _to_hand,
    ),
    "search": Verb(
        Text("choose a card to take", "选择要加入手牌的卡"),
        lambda match, card: match.board.place[card] == match.DECK,
        _to_hand,
    ),
    "peek": Verb(
        Text("choose a card to look at", "选择要查看的卡"),
        lambda match, card: match.board.flags[card] & FACE_DOWN,
        _peek,
    ),
}

COMMON_STATES: Final = {
    "facedown": lambda board, card: board.flags[card] & FACE_DOWN,
    "faceup": lambda board, card: not board.flags[card] & FACE_DOWN,
}
