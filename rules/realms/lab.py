"""What the lab watches in a game of Realms."""

from rules.core.effects.lab import EffectLab
from rules.core.effects.match import EffectMatch
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.realms.engine.actions import VERB_FOR
from rules.realms.engine.zones import HEROES


class RealmsLab(EffectLab):
    measures = (
        Term("enemy_life", Text("The opponent's life", "对手的生命")),
        Term("heroes", Text("Heroes in play", "场上的英雄")),
    )
    playing_verbs = frozenset({"summon", "cast", "equip", *VERB_FOR.values()})
    ability_verbs = frozenset({"ability", "cast"})

    def measure(self, match: EffectMatch) -> tuple[int, ...]:
        return max(match.state.counters[1]["life"], 0), len(match.state.pile(HEROES, 0))


LAB = RealmsLab()
