"""Periods beginning and ending."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Event, Players
from rules.marvel_champions.tree.saying import TERMS

Period = Literal["round", "phase", "player phase", "villain phase", "turn"]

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
    SAYS = Text("the {period}[ of {player}] begins", "[{player}的]{period}开始")
    period: Period
    player: Players | None = None


class Ends(Event, frozen=True):
    SAYS = Text("the {period}[ of {player}] ends", "[{player}的]{period}结束")
    period: Period
    player: Players | None = None
