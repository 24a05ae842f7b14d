"""All that a match is but its agenda, as plain values that save to JSON at any prompt."""

from typing import Final

from msgspec import Struct, field

from rules.core.views import Outcome
from rules.marvel_champions.text.script import Step

NOBODY: Final = -1  # in place of a seat or a card


class Modifier(Struct, frozen=True, array_like=True):
    key: str  # a stat, a keyword or `trait:NAME`
    amount: int
    until: str  # the end of the "phase", the "round" or the "game"


class Piece(Struct, omit_defaults=True):
    """One physical card."""

    id: int
    code: str
    zone: str
    home: str  # the pile to which it is discarded
    owner: int = NOBODY
    seat: int = NOBODY  # who controls it or is engaged with it
    face: int = 0
    host: int = NOBODY  # what it is attached to, lies under or boosts
    down: bool = False
    exhausted: bool = False
    cancelled: bool = False  # its When Revealed text is to be skipped
    damage: int = 0
    threat: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    statuses: dict[str, int] = field(default_factory=dict)
    modifiers: list[Modifier] = field(default_factory=list, name="changes")
    used: dict[str, str] = field(default_factory=dict)  # limited abilities, and until when


class Activation(Struct, omit_defaults=True):
    """An enemy's attack or scheme, while it is under way."""

    enemy: int
    seat: int
    kind: str
    defender: int = NOBODY
    defended: bool = False  # by a defender, or by a card labelled as a defense
    bonus: int = 0
    prevented: int = 0
    keywords: list[str] = field(default_factory=list)
    boosts: list[int] = field(default_factory=list)  # turned face up so far


class Player(Struct, omit_defaults=True):
    playing: bool = True  # False for an empty seat
    eliminated: bool = False
    flipped: bool = False  # the turn's one change of form is used
    discounts: list[Step] = field(default_factory=list)  # for the next card played this phase
    surging: list[int] = field(default_factory=list)  # dealt cards that do not wait their turn
    rescued: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)  # used up for the whole campaign


class State(Struct, kw_only=True):
    seed: int
    scenario: str  # empty for a goldfish game
    players: list[Player]
    pieces: list[Piece] = field(default_factory=list)
    zones: dict[str, list[int]] = field(default_factory=dict)  # a pile's top card is last
    activations: list[Activation] = field(default_factory=list)
    phase: str = "setup"
    round: int = 1
    last_round: int = 0  # of a goldfish game
    turn: int = 1
    first: int = 0
    active: int = 0
    acceleration: int = 0
    tally: dict[str, int] = field(default_factory=dict)  # a goldfish's damage and thwarting
    paid: tuple[str, ...] = ()  # the resources of the latest payment
    entered: list[str] = field(default_factory=list)  # attachments that have been in play
    special_deck: str = ""  # the set that forms it, or the kind of card
    nothing_revealed: bool = False  # since the last answer, so that it can still be taken back
    outcome: Outcome | None = None
