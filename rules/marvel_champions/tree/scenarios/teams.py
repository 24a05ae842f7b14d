"""Words written for one team against another, as they are meant in cooperative play."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Condition, Players
from rules.marvel_champions.tree.nouns.cards import TheVillain


class TheEnemyLeader(TheVillain, frozen=True):
    SAYS = Text("the enemy leader", "敌方领袖")


class EnemyTeam(Players, frozen=True):
    """The first player chooses for it, as an opponent would."""

    SAYS = Text("the enemy team", "敌方队伍")


class InCompetitiveMode(Condition, frozen=True):
    SAYS = Text("this is competitive mode", "处于对抗模式")
