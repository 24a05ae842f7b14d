"""What the lab watches in a game of Supers."""

from rules.core.effects.lab import EffectLab
from rules.core.effects.match import EffectMatch
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.supers.engine.zones import DEFENSES


class SupersLab(EffectLab):
    measures = (Term("enemy_defenses", Text("Enemy defenses left", "敌方剩余防线")),)
    playing_verbs = frozenset({"defend", "attack", "use", "instant"})
    ability_verbs = frozenset({"use", "instant"})
    method = Text(
        "Every seat plays from the box on trial, so a match-up compares bots and seats, not boxes.",
        "所有座位共用受测的牌盒，因此对战比较的是机器人与座位，而不是牌盒。",
    )

    def measure(self, match: EffectMatch) -> tuple[int, ...]:
        return (sum(map(len, match.state.zones[DEFENSES][1:])),)


LAB = SupersLab()
