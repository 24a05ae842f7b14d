"""Separate game areas."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Rule


class OpenArea(Effect, frozen=True):
    SAYS = Text(
        "reveal a random stage {stage} in a game area of their own",
        "在自己单独的游戏区域中随机揭示1张阶段{stage}",
    )
    stage: str


class ClearArea(Effect, frozen=True):
    SAYS = Text(
        "remove this game area's [{villain}villain and ]main scheme from the game",
        "将此游戏区域的[{villain}反派和]主线密谋移出游戏",
    )
    villain: bool = False


class JoinArea(Effect, frozen=True):
    """The last one joins the stage that split them, which then advances."""

    SAYS = Text("combine this game area with another game area", "将此游戏区域并入另一个游戏区域")


class RegroupsAt(Rule, frozen=True):
    SAYS = Text(
        "when all the players have joined this game area, advance to stage {stage}",
        "当所有玩家都加入此游戏区域时，推进至阶段{stage}",
    )
    stage: str


class CompletedIfDeserted(Rule, frozen=True):
    SAYS = Text(
        "if all the players at this stage are defeated, this stage is completed",
        "若此阶段的所有玩家均被击败，此阶段完成",
    )


class WaitingStage(Cards, frozen=True):
    SAYS = Text("stage {stage}", "阶段{stage}")
    KINDS: ClassVar = ("main scheme",)
    stage: str
