"""Stages being completed and advanced, and the game being won or lost."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Rule, Value


class Advance(Effect, frozen=True):
    """The main scheme does: with no stage named, to the next."""

    SAYS = Text("advance the main scheme[ to stage {stage}]", "将主线密谋推进[至阶段{stage}]")
    stage: str = ""

    def say(self) -> Text:
        to_next = Text(
            "advance to the next stage in the main scheme deck", "将主线密谋推进至下一阶段"
        )
        return super().say() if self.stage else to_next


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


class AddStage(Effect, frozen=True):
    SAYS = Text(
        "reveal stage {stage} and put it into play next to this stage",
        "揭示阶段{stage}，并将其放置在此阶段旁进场",
    )
    stage: str


class DropStage(Effect, frozen=True):
    SAYS = Text("remove 1 random stage {stage} from the game", "随机将1张阶段{stage}移出游戏")
    stage: str


class AdvanceVillain(Effect, frozen=True):
    """With no successor named, to his next stage."""

    SAYS = Text("advance {villain}[ to {successor}]", "将{villain}推进[为{successor}]")
    villain: Cards
    successor: Cards | None = None


class BringVillain(Effect, frozen=True):
    SAYS = Text("reveal the top villain of the villain deck", "揭示反派牌库顶的反派")


class NoWinByDefeat(Rule, frozen=True):
    SAYS = Text("defeating the villain does not win the game", "击败反派不会赢得游戏")


class AsSoonAs(Rule, frozen=True):
    """Text under no heading that waits for a state of the game, and puts an end to it."""

    SAYS = Text("if {condition}, {effect}", "一旦{condition}，{effect}")
    GENERAL: ClassVar = -1  # it outranks the same words as a sentence that is carried out once
    condition: Condition
    effect: Effect


class HealthNumeral(Value, frozen=True):
    SAYS = Text("the numeral in {of}'s printed hit point value", "{of}印刷生命值中的数字")
    of: Cards
