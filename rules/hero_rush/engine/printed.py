"""Cards and abilities in the form that the engine plays, and an index of those in one game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine.records import Event, Frame, Modifier, Scope
from rules.hero_rush.text import tree

if TYPE_CHECKING:
    from rules.hero_rush.engine.state import State

# Stand-ins, which no catalogue has.
DUMMY: Final = "dummy"
BLANK_RUSH_POINT: Final = "rush-point"
STAND_INS: Final = {DUMMY: Text("Dummy", "假人"), BLANK_RUSH_POINT: Text("Rush Point", "冲击卡")}

Check = Callable[["State", Scope], bool]
Test = Callable[["State", Scope, int], bool]
Listener = Callable[["State", Scope, Event], bool]
Emitter = Callable[["State", Scope, list[Modifier]], None]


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
    clauses: dict[str, Callable[..., bool]]  # the tests that its modifiers refer to by name
    # A trigger or an activated ability
    steps: tuple[Step, ...] = ()
    able: Check = lambda state, scope: True
    optional: bool = False
    private: bool = False  # whether it can be used depends on what a hand holds
    reads_event: bool = False  # beyond the cards that its trigger binds
    listeners: tuple[tuple[str, bool, Listener], ...] = ()  # event kind, for its own card alone
    # A continuous ability
    emit: Emitter = lambda state, scope, modifiers: None
    reads_values: bool = False
    watches: tuple[int, ...] = ()  # by seat: the `State.changed` bits on which its gifts depend


@dataclass(slots=True, eq=False)
class Printed:
    key: str
    name: str = ""  # names and traits are in Chinese, as card text tests them
    level: int = 0
    power: int = 0
    range: int = 0
    color: str = ""
    traits: str = ""
    keywords: int = 0
    abilities: tuple[Ability, ...] = ()
    is_character: bool = True
    manual: bool = False  # the player carries out its text
    manual_kinds: frozenset[str] = frozenset()  # the kinds of ability in that text


Holding = tuple[int, Ability]


@dataclass(slots=True)
class Index:
    """What every card of one game can do, wherever it lies. Copies of a state share it."""

    printed: Sequence[Printed]
    borrowed: tuple[tuple[int, Printed], ...] = ()

    level: list[int] = field(init=False)
    power: list[int] = field(init=False)
    range: list[int] = field(init=False)
    flags: list[int] = field(init=False)
    powerless: list[int] = field(init=False)
    responders_by_hand: list[int] = field(init=False)
    abilities: dict[int, list[Ability]] = field(default_factory=dict)
    continuous: list[Holding] = field(default_factory=list)
    wakes: dict[int, frozenset[int]] = field(default_factory=dict)  # where those work, by card
    activated: list[Holding] = field(default_factory=list)
    responses: list[Holding] = field(default_factory=list)
    # By event kind, then by the card that the event must concern, or None for any.
    listeners: dict[str, dict[int | None, list[tuple[int, Ability, Listener]]]] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        cards = self.printed
        self.level = [card.level for card in cards]
        self.power = [card.power for card in cards]
        self.range = [card.range for card in cards]
        self.flags = [card.keywords for card in cards]
        self.powerless = [n for n, card in enumerate(cards) if card.is_character and not card.power]
        self.responders_by_hand = [
            n for n, card in enumerate(cards) if "response_activate" in card.manual_kinds
        ]
        for card, text in (*enumerate(cards), *self.borrowed):
            for ability in text.abilities:
                self._add(card, ability)

    def _add(self, card: int, ability: Ability) -> None:
        known = self.abilities.setdefault(card, [])
        if ability in known:
            return
        known.append(ability)
        if ability.kind == "continuous":
            self.continuous.append((card, ability))
            self.wakes[card] = self.wakes.get(card, frozenset()) | ability.places
        elif ability.kind == "trigger":
            for kind, own, listener in ability.listeners:
                by_card = self.listeners.setdefault(kind, {})
                by_card.setdefault(card if own else None, []).append((card, ability, listener))
        else:
            self.activated.append((card, ability))
            if ability.kind == "response_activate":
                self.responses.append((card, ability))
