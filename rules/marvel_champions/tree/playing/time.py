"""Periods beginning and ending."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Event, Players
from rules.marvel_champions.tree.nouns.cards import possessive
from rules.marvel_champions.tree.saying import TERMS, filled

Period = Literal["round", "phase", "player phase", "villain phase", "turn"]

THE = Text("the", "")
TERMS.update(
    {
        "round": Text("round", "轮"),
        "phase": Text("phase", "阶段"),
        "player phase": Text("player phase", "玩家阶段"),
        "villain phase": Text("villain phase", "反派阶段"),
        "turn": Text("turn", "回合"),
    }
)


class Begins(Event, frozen=True):
    SAYS = Text("{whose} {period} begins", "{whose}{period}开始")
    period: Period
    player: Players | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, whose=possessive(self.player) if self.player else THE)


class Ends(Event, frozen=True):
    SAYS = Text("{whose} {period} ends", "{whose}{period}结束")
    period: Period
    player: Players | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, whose=possessive(self.player) if self.player else THE)
