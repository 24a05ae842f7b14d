"""Stages being completed and advanced, and the game being won or lost."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Event, Rule


class Advance(Effect, frozen=True):
    """The main scheme does: with no stage named, to the next."""

    SAYS = Text("advance the main scheme[ to stage {stage}]", "将主线密谋推进[至阶段{stage}]")
    stage: str = ""


class WinGame(Effect, frozen=True):
    SAYS = Text("win the game", "赢得游戏")


class LoseGame(Effect, frozen=True):
    SAYS = Text("lose the game", "输掉游戏")


class LostIfCompleted(Rule, frozen=True):
    SAYS = Text(
        "if this stage is completed, the players lose the game", "若此阶段完成，玩家输掉游戏"
    )


class IsCompleted(Event, frozen=True):
    SAYS = Text("{target} is [{would}about to be ]completed", "{target}[{would}将要]完成")
    target: Cards
