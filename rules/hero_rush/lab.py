"""What the lab watches in a Hero Rush game."""

from collections.abc import Iterable

from rules.core.simulation.lab import MatchLab
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.hero_rush.engine.match import HeroRushMatch
from rules.hero_rush.engine.zones import HAND, TIMELINE


class HeroRushLab(MatchLab[HeroRushMatch]):
    measures = (
        Term("rush_points", Text("Rush Points scored", "已取得的冲击卡")),
        Term("power", Text("Power in the battle zone", "战区总战力")),
    )
    playing_verbs = frozenset({"summon"})
    played_label = Text("Summoned", "号召")

    def whose_turn(self, match: HeroRushMatch) -> int:
        return match.active

    def hand(self, match: HeroRushMatch) -> Iterable[int]:
        return match.zones[HAND]

    def key(self, match: HeroRushMatch, card: int) -> str:
        return match.keys[card]

    def measure(self, match: HeroRushMatch) -> tuple[int, ...]:
        return len(match.zones[TIMELINE]), sum(match.power[card] for card in match.fighters(0))


LAB = HeroRushLab()
