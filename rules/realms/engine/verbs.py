"""What card text can do to a card in Realms."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from rules.core.effects.state import ATTACKED, BYPASSING, TURNED, State
from rules.core.effects.verbs import COMMON_STATES, COMMON_VERBS, Verb
from rules.core.effects.wording import ASK_REVIVE, REVIVES
from rules.core.wording import Text
from rules.realms.engine import wording
from rules.realms.engine.zones import GRAVEYARD, HEROES
from rules.realms.terms import HERO, MANA

if TYPE_CHECKING:
    from rules.realms.engine.match import RealmsMatch

Test = Callable[[State, int], object]


def _lying(zone: str, turned: bool | None = None) -> Test:
    return lambda state, card: (
        state.place[card] == zone and turned in (None, bool(state.flags[card] & TURNED))
    )


STATES: Final = COMMON_STATES | {
    "attacking": _lying(HEROES, turned=False),
    "defending": _lying(HEROES, turned=True),
    "untapped": _lying(MANA, turned=False),
    "tapped": _lying(MANA, turned=True),
}


def _verb(ask: Text, test: Test, perform: Callable[..., None]) -> Verb:
    return Verb(ask, lambda match, card: test(match.state, card), perform)


def _flagging(on: int, off: int, said: Text) -> Callable[..., None]:
    def perform(match: "RealmsMatch", card: int, seat: int, amount: int) -> None:
        match.state.flags[card] = match.state.flags[card] & ~off | on
        owner = match.state.owner[card] if TURNED in (on, off) else None
        match.say(said, owner, card, "effect")

    return perform


def _switch(match: "RealmsMatch", card: int, seat: int, amount: int) -> None:
    match.switch(card)


def _damage(match: "RealmsMatch", card: int, seat: int, amount: int) -> None:
    match.strike([(card, amount)])


def _heal(match: "RealmsMatch", card: int, seat: int, amount: int) -> None:
    match.state.damage.pop(card, None)
    match.say(wording.HEALED, None, card, "effect")


def _is_dead_hero(match: "RealmsMatch", card: int) -> bool:
    return match.state.place[card] == GRAVEYARD and match.definitions[card].kind == HERO


def _revive(match: "RealmsMatch", card: int, seat: int, amount: int) -> None:
    match.move(card, HEROES, flags=TURNED)
    match.say(REVIVES, match.state.owner[card], card, "effect")


VERBS: Final = COMMON_VERBS | {
    "damage": _verb(wording.ASK_DAMAGE, _lying(HEROES), _damage),
    "heal": _verb(wording.ASK_HERO, _lying(HEROES), _heal),
    "switch": _verb(wording.ASK_HERO, _lying(HEROES), _switch),
    "advance": _verb(wording.ASK_HERO, STATES["defending"], _switch),
    "guard": _verb(wording.ASK_HERO, STATES["attacking"], _switch),
    "bypass": _verb(wording.ASK_HERO, _lying(HEROES), _flagging(BYPASSING, 0, wording.MAY_BYPASS)),
    "ready": _verb(
        wording.ASK_HERO,
        lambda state, card: state.flags[card] & ATTACKED,
        _flagging(0, ATTACKED, wording.READIED),
    ),
    "tap": _verb(wording.ASK_MANA, STATES["untapped"], _flagging(TURNED, 0, wording.TAPS)),
    "untap": _verb(wording.ASK_MANA, STATES["tapped"], _flagging(0, TURNED, wording.UNTAPS)),
    "revive": Verb(ASK_REVIVE, _is_dead_hero, _revive),
}
