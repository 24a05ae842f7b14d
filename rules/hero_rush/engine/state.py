"""One game's state. Cards are ids, and each fact about them is a list indexed by id.

Containers hold only values that never change, except for `zones` and `frame`, which is what
makes a copy cheap.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, Final

from rules.core.views import LogLine, Move, Outcome
from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.index import Holding, Index
from rules.hero_rush.engine.records import (
    FACE_DOWN,
    NOBODY,
    Batch,
    Event,
    Frame,
    Modifier,
    Target,
    Trigger,
)
from rules.hero_rush.engine.zones import BASE, CAPACITY, DECK, FIELD, HAND, RUSH, SLOTS, zone_of

if TYPE_CHECKING:
    from rules.hero_rush.engine.definitions import Definition, Definitions


@dataclass(slots=True, eq=False)
class Facts:
    """What a saved game holds. A new field needs a default, so that older saves still open."""

    keys: tuple[str, ...]
    owner: tuple[int, ...]
    zones: list[list[int]]  # by place; an attachment is in none of them
    form: list[int]
    history: list[int]
    seed: int
    attached: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by host, oldest first
    paid: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by summoned card

    # The table
    quick_start_range: bool = False
    between_people: bool = False
    wall: int = 0  # the dummies' power
    goldfish: tuple[bool, bool] = (False, False)
    cannot_deck_out: tuple[bool, bool] = (False, False)
    first: int = 0

    # The turn
    turn: int = 1
    active: int = 0
    phase: str = "mulligan"
    step: str = "mulligan"
    to_act: int | None = 0
    outcome: Outcome | None = None
    summons_left: int = 0
    player_history: list[int] = field(default_factory=lambda: [0, 0])

    # An action that is half chosen
    held: int = NOBODY
    picked: tuple[int, ...] = ()
    resume: str = ""  # the step to which a summon returns
    searching: tuple[int, int] | None = None  # a seat, and how many top cards (0: its whole deck)

    # The battle and its response window
    row: int = 0
    attacker: int = NOBODY
    target: Target | None = None
    targeted: tuple[Target, ...] = ()
    responder: int = 0
    passes: int = 0

    # Effects
    modifiers: list[Modifier] = field(default_factory=list)  # from one-shot effects
    ongoing: list[Modifier] = field(default_factory=list)  # from continuous ones
    ongoing_sets: tuple[tuple[int, str, int], ...] = ()  # card, stat and source, oldest first
    uses: tuple[tuple[int, str], ...] = ()  # card and ability, for limits per turn
    frame: Frame | None = None
    batches: list[Batch] = field(default_factory=list)  # the last resolves first
    raised: tuple[Trigger, ...] = ()  # the next batch, so far
    noticed: tuple[Event, ...] = ()  # and its events
    revealed: tuple[int, ...] = ()  # by the ability in progress
    looked_at: tuple[int, ...] = ()  # likewise, but seen only by the looker
    looker: int = NOBODY
    last_values: dict[int, dict[str, int]] = field(default_factory=dict)  # of cards that just left
    chain: int = 0  # abilities resolved since the last rule action
    activations: int = 0  # this turn
    remembered: dict[int, int] = field(default_factory=dict)  # see `memory`


FACTS: Final = tuple(fact.name for fact in fields(Facts))
facts_of: Final = attrgetter(*FACTS)


_LATER: Final[Any] = None  # `setup.complete` fills it in
_SLOTS_OF: Final = [itemgetter(*places) for places in SLOTS]
_FIELD_OF: Final = [itemgetter(*places) for places in FIELD]


@dataclass(slots=True, eq=False)
class State(Facts):
    """The facts, and what is worked out from them."""

    pool_definitions: Definitions = _LATER
    definitions: Sequence[Definition] = _LATER
    index: Index = _LATER
    where: list[int] = _LATER  # an attachment is where its host is
    host: dict[int, int] = _LATER

    # Current values. `values.apply` replaces these lists, and nothing alters them.
    level: list[int] = _LATER
    power: list[int] = _LATER
    range: list[int] = _LATER
    flags: list[int] = _LATER
    clauses: Sequence[Modifier] = _LATER  # the modifiers that are not plain numbers
    clause_kinds: set[str] = _LATER  # the `how` of each
    powerless: list[int] = _LATER
    watched: int = _LATER  # the changes after which continuous abilities must be read again

    # The continuous and the activated abilities that are in their zones; None until looked up.
    working: list[Holding] | None = None
    usable: list[Holding] | None = None
    gifts: dict[Holding, list[Modifier]] = _LATER  # of each working one, when it was last read

    # What `checks.settle` has yet to deal with; nothing, whenever a player is asked.
    changed: int = _LATER
    events: list[Event] = _LATER
    reached_hand: tuple[int, ...] = _LATER

    moves: Sequence[Move] = _LATER
    log: list[LogLine] | None = _LATER

    def ability(self, name: str) -> Ability:
        return self.pool_definitions.abilities[name]

    def fighters(self, seat: int) -> list[int]:
        """The characters in a seat's battle zone."""
        vanguard, flank1, flank2, rearguard = _SLOTS_OF[seat](self.zones)
        return [*vanguard, *flank1, *flank2, *rearguard]

    def standing(self, seat: int) -> list[int]:
        """The cards that hold a place on a seat's field: all but attachments."""
        vanguard, flank1, flank2, rearguard, base = _FIELD_OF[seat](self.zones)
        return [*vanguard, *flank1, *flank2, *rearguard, *base]

    def free(self, places: Sequence[int]) -> list[int]:
        """Those of these places on the field that have room."""
        found = []
        for place in places:
            if len(self.zones[place]) < CAPACITY[place]:
                found.append(place)
        return found

    def is_character(self, card: int) -> bool:
        """As against a Rush Point."""
        return self.definitions[card].is_character

    def is_wounded(self, card: int) -> bool:
        return 0 < self.power[card] < self.definitions[card].power

    def sees(self, seat: int, card: int) -> bool:
        """Whether a player may read a card where it lies."""
        place = self.where[card]
        if card in self.revealed or card in self.searched(seat):
            return True
        if card in self.looked_at and self.looker == seat:
            return True
        if self.form[card] == FACE_DOWN or zone_of(place) == HAND:
            return place & 1 == seat
        return zone_of(place) not in (DECK, RUSH)

    def hidden_from(self, seat: int) -> set[int]:
        """Every card of which `sees` is false."""
        zones, enemy = self.zones, 1 - seat
        hidden = {card for card in zones[BASE + enemy] if self.form[card] == FACE_DOWN}
        hidden.update(zones[HAND + enemy], *zones[DECK : DECK + 2], *zones[RUSH:])
        shown = self.looked_at if self.looker == seat else ()
        return hidden.difference(self.revealed, self.searched(seat), shown)

    def has_secrets(self, seat: int) -> bool:
        """Whether to ask a player even for a forced answer, lest not asking betray their hand."""
        return self.between_people and bool(self.zones[HAND + seat])

    def show(self, seat: int, cards: Sequence[int]) -> None:
        """Let one player look at cards for the rest of the ability in progress."""
        earlier = self.looked_at if self.looker == seat else ()
        self.looker, self.looked_at = seat, tuple(dict.fromkeys((*earlier, *cards)))

    def searched(self, seat: int) -> list[int]:
        """The cards of its deck through which a seat is looking."""
        if self.searching and self.searching[0] == seat:
            return self.zones[DECK + seat][-self.searching[1] :]
        return []

    def handle(self, seat: int, card: int) -> int:
        """The id by which a seat knows a card.

        A card that has been seen before could be recognised by its id, so the other side's
        face-down cards go by their position in the Base instead.
        """
        place = self.where[card]
        if self.form[card] != FACE_DOWN or place & 1 == seat:
            return card
        return len(self.keys) + 2 * self.zones[place].index(card) + (place & 1)

    def behind(self, handle: int) -> int:
        """The card that a handle stands for, or NOBODY."""
        if handle < len(self.keys):
            return max(handle, NOBODY)
        position, side = divmod(handle - len(self.keys), 2)
        base = self.zones[BASE + side]
        return base[position] if position < len(base) else NOBODY
