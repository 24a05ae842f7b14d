"""How Hero Rush games begin and resume."""

from collections.abc import Iterable
from typing import Any

from rules.core.cards import Pool
from rules.core.match import Match
from rules.core.positions import Position
from rules.core.table import BETWEEN_PEOPLE, NewMatch, TableRules
from rules.core.vocabulary import Setting, settle
from rules.core.wording import Text
from rules.hero_rush.engine import flow, positions, saving, setup, spelling, views
from rules.hero_rush.engine.definitions import Definitions
from rules.hero_rush.engine.free_moves import FREE_MOVES
from rules.hero_rush.engine.match import HeroRushMatch
from rules.hero_rush.engine.records import STAND_INS


class HeroRushTable(TableRules):
    settings = (
        Setting(
            "wall",
            Text("Power of the goldfish’s dummies", "假人墙的战力"),
            "number",
            default=0,
            maximum=20_000,
            help=Text(
                "Above 0, a goldfish fills its four slots with dummies at the start of its turns.",
                "大于0时，木桩对手每回合开始时用假人填满四个战区。",
            ),
        ),
        Setting(
            "quick_start_range",
            Text("Quick-start range", "快速入门式攻击距离"),
            "flag",
            default=False,
            help=Text(
                "Range counts only enemy rows. Officially, the attacker’s own rows count too.",
                "攻击距离只计算敌方的行。官方规则还要计算攻击角色前方的我方行。",
            ),
        ),
        BETWEEN_PEOPLE,
    )
    free_moves = FREE_MOVES
    step_forms = spelling.STEP_FORMS
    marks = views.MARKS
    save_format = saving.FORMAT
    stand_ins = tuple(STAND_INS)

    def begin(self, new: NewMatch) -> HeroRushMatch:
        return _begun(setup.deal(HeroRushMatch, new))

    def restore(self, pool: Pool, saved: dict[str, Any]) -> HeroRushMatch:
        return _begun(saving.load(HeroRushMatch, pool.derived(Definitions), saved))

    def arrange(self, pool: Pool, position: Position) -> HeroRushMatch:
        settings = settle(self.settings, position.settings, pool)
        return _begun(
            positions.arrange(HeroRushMatch, pool.derived(Definitions), position, settings)
        )

    def cards_used(self, match: Match) -> Iterable[str]:
        assert isinstance(match, HeroRushMatch)
        return sorted(set(match.keys) - STAND_INS.keys())


def _begun(match: HeroRushMatch) -> HeroRushMatch:
    flow.advance(match)
    return match


TABLE = HeroRushTable()
