"""How the bots play Hero Rush, from what the seat can see.

Rules of thumb, for `greedy` and `search`
    `actions`, `battles` and `effects` rate the moves of each prompt, with the words in `reasons`.
    `worth` values cards and `tactics` attacks. `appraisal` values a tree, by way of `outcomes`,
    `changes` and `guessing`.
The network's view, for `learned` and `master`
    `encoder`, with the features in `positions` and `moves`. Its weights are `weights.npz`.
"""

from collections.abc import Callable
from typing import Any, Final, cast

from rules.core.bots.coach import Coach, Option
from rules.core.wording import Text
from rules.hero_rush.bots import actions, battles, effects, outcomes, reasons, worth
from rules.hero_rush.bots.encoder import HeroRushEncoder
from rules.hero_rush.engine.match import HeroRushMatch
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.wording import HIDDEN_CARD, name

Rater = Callable[[State, int, list[Any]], list[Option]]

RATERS: Final[dict[str, Rater]] = {
    "mulligan": actions.mulligan,
    "action": actions.act,
    "battle_response": actions.act,
    "response": actions.act,
    "pay": actions.pay,
    "arrive": actions.place,
    "move": actions.place,
    "discard": actions.discard,
    "reposition": battles.reposition,
    "reposition_to": battles.choose_slot,
    "attack": battles.attack,
    "retarget": battles.attack,
}


class HeroRushCoach(Coach[HeroRushMatch]):
    rollouts = 40
    doubt = 1.0

    def options(self, match: HeroRushMatch) -> list[Option]:
        moves, seat = cast(list[Any], match.moves), match.to_act
        assert seat is not None
        if len(moves) == 1:
            return [(0, moves[0], reasons.NO_CHOICE)]
        if match.frame is not None:
            return effects.answer(match, seat, moves)
        if match.searching:
            return [(0, moves[-1], reasons.BY_HAND)]
        if match.batches:
            return effects.order_triggers(match, seat, moves)
        return RATERS[match.step](match, seat, moves)

    def prospects(self, match: HeroRushMatch, seat: int) -> float:
        return worth.prospects(match, seat)

    def explain(self, match: HeroRushMatch, option: Option) -> Text:
        _, move, reason = option
        cards = [match.behind(part) for part in move[1:] if isinstance(part, int)]
        if move[0] == "target":
            cards.insert(0, match.attacker)
        elif move[0] == "place":
            cards = [match.frame.queue[0] if match.frame else match.held]
        card, foe = (cards[0], cards[-1]) if cards else (NOBODY, NOBODY)
        return reason.format(
            card=_named(match, card),
            foe=_named(match, foe),
            source=_named(match, match.frame.source if match.frame else card),
            level=match.level[card],
            power=match.power[card],
            range=match.range[card],
            foe_power=match.power[foe],
        )


def _named(state: State, card: int) -> Text | str:
    return name(state, card) if card != NOBODY and outcomes.has_face(state, card) else HIDDEN_CARD


COACH = HeroRushCoach()
ENCODER = HeroRushEncoder(COACH)
