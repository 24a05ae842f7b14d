"""What the lab watches in any game that runs on the effect machine."""

from collections.abc import Iterable

from rules.core.effects.match import EffectMatch
from rules.core.effects.state import HAND
from rules.core.simulation.lab import MatchLab


class EffectLab(MatchLab[EffectMatch]):
    def whose_turn(self, match: EffectMatch) -> int:
        return match.state.active

    def hand(self, match: EffectMatch) -> Iterable[int]:
        return match.state.pile(HAND, 0)

    def key(self, match: EffectMatch, card: int) -> str:
        return match.state.codes[card]
