"""The verbs that mean the same in every game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from rules.core.effects import wording
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY
from rules.core.wording import Text, mention

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


class Verb(NamedTuple):
    """Something that text can do to a card. Both functions take the match first."""

    ask: Text
    allows: Callable[..., object]  # (card)
    perform: Callable[..., None]  # (card, seat, amount)


def _to_hand(match: "EffectMatch", card: int, seat: int, amount: int) -> None:
    """A card that nobody owns goes to whoever took it."""
    owner = match.state.owner[card]
    taker = seat if owner == NOBODY else owner
    if match.state.place[card] == match.DECK:
        match.say(wording.FINDS, taker, kind="effect", found=mention(match.state.codes[card]))
    else:
        match.say(wording.TAKES, taker, card, "effect")
    match.move(card, HAND, taker)


def _peek(match: "EffectMatch", card: int, seat: int, amount: int) -> None:
    match.state.seen[card] = match.state.seen.get(card, 0) | 1 << seat
    match.say(wording.LOOKS, seat, card, "effect")


COMMON_VERBS: Final = {
    "choose": Verb(wording.ASK_CHANGE, lambda match, card: True, lambda *nothing_yet: None),
    "destroy": Verb(
        Text("choose a card to destroy", "选择要消灭的卡"),
        lambda match, card: match.can_leave_play(card),
        lambda match, card, seat, amount: match.destroy(card),
    ),
    "return": Verb(
        Text("choose a card to return to hand", "选择要返回手牌的卡"),
        lambda match, card: match.can_be_held(card) and match.state.place[card] != HAND,
        _to_hand,
    ),
    "search": Verb(
        Text("choose a card to take", "选择要加入手牌的卡"),
        lambda match, card: match.state.place[card] == match.DECK,
        _to_hand,
    ),
    "peek": Verb(
        Text("choose a card to look at", "选择要查看的卡"),
        lambda match, card: match.state.flags[card] & FACE_DOWN,
        _peek,
    ),
}

COMMON_STATES: Final = {
    "facedown": lambda state, card: state.flags[card] & FACE_DOWN,
    "faceup": lambda state, card: not state.flags[card] & FACE_DOWN,
}
