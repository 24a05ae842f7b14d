"""Phrases about stages that are more than one node."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Itself, Node
from rules.marvel_champions.tree.piles.moves import Discard
from rules.marvel_champions.tree.piles.table import Flip
from rules.marvel_champions.tree.scenarios.areas import WaitingStage
from rules.marvel_champions.tree.scenarios.stages import (
    AdvanceVillain,
    AsSoonAs,
    IsCompleted,
    LoseGame,
    LostIfCompleted,
    WinGame,
)
from rules.marvel_champions.tree.script import Ability, Trigger


@means
def stage_in_capitals(stage: str | int) -> str:
    return str(stage).upper()


@means
def lost_either_way(condition: Condition) -> tuple[Node, ...]:
    return LostIfCompleted(), AsSoonAs(condition, LoseGame())


@means
def as_soon_as_so(condition: Condition, effect: Effect) -> AsSoonAs | None:
    """Only what ends the game, or takes this text out of it, cannot go on for ever."""
    is_final = any(
        isinstance(node, WinGame | LoseGame | Flip)
        or (isinstance(node, Discard) and isinstance(node.target, Itself))
        for node in effect.walk()
    )
    return AsSoonAs(condition, effect) if is_final else None


@means
def ends_with(event: Event, effect: Effect) -> Ability | None:
    """ "If this ally leaves play, the players lose the game"."""
    if not any(isinstance(node, WinGame | LoseGame) for node in effect.walk()):
        return None
    if isinstance(event, IsCompleted):
        return None  # that is a rule, since it takes the place of the next stage
    trigger = Trigger("when", (event,))
    return Ability(timing="interrupt", forced=True, trigger=trigger, effect=effect)


@means
def advance_a_villain(villain: Cards, successor: Cards | None = None) -> AdvanceVillain | None:
    return None if isinstance(successor, WaitingStage) else AdvanceVillain(villain, successor)
