"""The cards and the players, as plain values. What is under way is in `records`."""

from typing import Final

from msgspec import Struct, field

from rules.core.views import Outcome

NOBODY: Final = -1  # in place of a seat, a card or a record


class Piece(Struct, omit_defaults=True, eq=False, gc=False):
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
    damage: int = 0
    threat: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    statuses: dict[str, int] = field(default_factory=dict)
    used: dict[str, str] = field(default_factory=dict)  # uses of limited abilities, and until when
    paid: tuple[str, ...] = ()  # the resources that were paid to play it
    acts_as: str = ""  # a kind other than the printed one, whose text and numbers it then lacks
    area: int = 0  # its game area, where the scenario has several


class Player(Struct, omit_defaults=True):
    playing: bool = True  # False for an empty seat
    eliminated: bool = False
    flipped: bool = False  # the turn's one change of form is used
    area: int = 0
    used: dict[str, str] = field(default_factory=dict)  # as on a piece, for limits by player
    habits: dict[str, bool] = field(default_factory=dict)  # abilities used always, or never
    rescued: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)  # used up for the whole campaign


class State(Struct, kw_only=True):
    seed: int
    scenario: str  # empty for a goldfish game
    players: list[Player]
    pieces: list[Piece] = field(default_factory=list)
    zones: dict[str, list[int]] = field(default_factory=dict)  # a pile's top card is last
    expert: bool = False
    phase: str = "setup"
    round: int = 1
    last_round: int = 0  # of a goldfish game
    turn: int = 1
    first: int = 0
    active: int = 0
    active_villain: int = NOBODY  # where there are several
    has_areas: bool = False  # while the players are in separate game areas
    acceleration: int = 0
    decks: dict[str, str] = field(default_factory=dict)  # each extra deck's zone, by its name
    used: dict[str, str] = field(default_factory=dict)  # as on a piece, for limits on everyone
    tally: dict[str, int] = field(default_factory=dict)  # a goldfish's damage and thwarting
    entered: list[str] = field(default_factory=list)  # attachments that have been in play
    special_deck: str = ""  # the set that forms it, or the kind of card
    serial: int = 0  # the last number that a record was given
    began: dict[str, int] = field(default_factory=dict)  # the serial when each period began
    nothing_revealed: bool = False  # since the last answer, so that it can still be taken back
    outcome: Outcome | None = None
