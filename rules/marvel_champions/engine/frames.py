"""A card's text in the middle of being carried out, and the register of the steps it can take."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.text.script import Ability, Step


class Frame(Decision, frozen=True):
    """What the text's words refer to. `seat` is "you". On the agenda, it is a `Run`."""

    card: int = NOBODY  # whose text it is
    it: int = NOBODY  # the card that the text last spoke of
    steps: tuple[Step, ...] = ()  # still to come
    ability: Ability | None = None
    chosen: tuple[int, ...] = ()  # the answers that the present step has had so far
    discarded: tuple[int, ...] = ()  # "this way"
    did: bool = True  # whether the step before had any effect


FrameEffect = Callable[[Board, Any, Step], Ask | None]
FRAME_EFFECTS: dict[str, FrameEffect] = {}


def effect(function: FrameEffect) -> FrameEffect:
    """Register what carries out the step of the same name."""
    FRAME_EFFECTS[function.__name__.removesuffix("_")] = function
    return function


def onward(board: Board, frame: Frame, *first: Step, **changes: Any) -> Ask | None:
    """Finish a step: plan the rest of its frame, after `first`. There is nothing to ask."""
    board.then(replace(frame, steps=(*first, *frame.steps[1:]), chosen=(), **changes))
    return None
