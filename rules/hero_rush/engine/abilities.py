"""An ability in the form that the engine plays: closures, and a flat list of steps."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine.records import Event, Frame, Modifier, Scope
from rules.hero_rush.text import tree

if TYPE_CHECKING:
    from rules.hero_rush.engine.state import State

DONE: Final[Move] = ("done",)

Check = Callable[["State", Scope], bool]
Test = Callable[["State", Scope, int], bool]
Listener = Callable[["State", Scope, Event], bool]
Emitter = Callable[["State", Scope, list[Modifier]], None]


class Pause(list[Move]):
    """Answers that are put to the player even if there is only one."""


class ClauseTest(NamedTuple):
    node: type  # of the tree that it was compiled from
    holds: Callable[..., bool]


class Step:
    """One instruction of an ability. It keeps all its progress in the frame."""

    speaks = True  # to reach it is to use the ability
    alters = False  # it changes the game, so that the ability can no longer be taken back

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        """Finish and return None, or set `to_act` and return the answers that it waits for."""
        raise NotImplementedError

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        """Take an answer. The frame's step is run next, so this one again unless it moved on."""
        raise NotImplementedError

    def question(self, state: State, frame: Frame) -> Text:
        raise NotImplementedError

    def answer(self, state: State, frame: Frame, move: Move) -> Text:
        """The label of an answer that only this step understands."""
        raise NotImplementedError


@dataclass(slots=True, eq=False)
class Ability:
    name: str  # how a saved game refers to it: its card's key and its line
    kind: str
    places: frozenset[int]  # where its card must be
    limit: int | None
    wording: Text
    tree: tree.Ability
    timely: Check | None  # whether this is a time at which it works
    clauses: dict[str, ClauseTest]  # the tests that its modifiers refer to by name
    # A trigger or an activated ability
    steps: tuple[Step, ...] = ()
    able: Check = lambda state, scope: True
    optional: bool = False
    private: bool = False  # whether it can be used depends on what a hand holds
    reads_event: bool = False  # beyond the cards that its trigger binds
    listeners: tuple[tuple[str, bool, Listener], ...] = ()  # event kind, for its own card alone
    # A continuous ability
    emit: Emitter = lambda state, scope, modifiers: None
    watches: tuple[int, ...] = ()  # by place: the `State.changed` bits on which its gifts depend
