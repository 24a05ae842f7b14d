"""The small values that a state is made of. Each is saved as JSON just as it is declared here."""

from typing import Final, Literal

from msgspec import Struct

from rules.core.wording import Text
from rules.hero_rush.engine.flags import BY_ACTION_SUMMON, BY_FOLLOWING, BY_RESPONSE_SUMMON

NOBODY: Final = -1  # in place of a card or a seat

# The three forms of a card on the field. Off the field every card is a CHARACTER.
CHARACTER: Final = 0
FACE_DOWN: Final = 1
ATTACHMENT: Final = 2

# Stand-ins, which no catalogue has.
DUMMY: Final = "dummy"
BLANK_RUSH_POINT: Final = "rush-point"
STAND_INS: Final = {DUMMY: Text("Dummy", "假人"), BLANK_RUSH_POINT: Text("Rush Point", "冲击卡")}

# What an attack is aimed at: a character's id, or the key of a slot attacked as an Opening.
Target = int | str


class Cause(Struct, frozen=True, omit_defaults=True, gc=False):
    kinds: int = 0
    seat: int = NOBODY  # whose effect it was
    source: int = NOBODY  # the card with that effect, or the winner of a battle


RULE: Final = Cause()
ACTION_SUMMON: Final = Cause(BY_ACTION_SUMMON)
RESPONSE_SUMMON: Final = Cause(BY_RESPONSE_SUMMON)
FOLLOWING: Final = Cause(BY_FOLLOWING)


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that a trigger may be waiting for."""

    kind: str
    card: int
    origin: int  # the card's place before, and
    place: int  # after
    form: int = CHARACTER  # as it left the field, or as it is
    cause: Cause = RULE
    other: int = NOBODY
    amount: int = 0


class Clause(Struct, frozen=True, omit_defaults=True):
    """The part of a modifier that is not a number: a compiled test, and the names that it uses."""

    name: str
    bound: dict[str, tuple[int, ...]] = {}


class Modifier(Struct, frozen=True, omit_defaults=True, gc=False):
    """What an effect has put on a card, or with NOBODY as the card, on the seat in `value`."""

    card: int
    how: Literal[
        "add", "set", "gain", "lose", "borrow", "attack_only", "second_attack", "stays", "immune",
        "distance", "resize", "multiply", "pay", "summon", "response_summon", "deploy", "place",
    ]  # fmt: skip
    stat: str
    value: int
    source: int
    seat: int  # whose effect it is
    clause: Clause | None = None
    lasting: bool = False  # it outlives the turn


class Scope(Struct, omit_defaults=True, gc=False):
    """Whose text is being read, and what its "that character" and X stand for."""

    source: int
    seat: int
    event: Event | None = None
    bound: dict[str, tuple[int, ...]] = {}
    numbers: dict[str, int] = {}
    gone: int = NOBODY  # the event's card, if it has changed zones since and so is a new object


class Frame(Scope, omit_defaults=True):
    """An ability in the middle of resolving."""

    ability: str = ""
    step: int = 0
    begun: bool = False  # it has been announced, and has counted against its limit
    picked: tuple[int, ...] = ()  # the cards that the present step has chosen so far
    queue: tuple[int, ...] = ()  # or those that it has yet to move
    failed: int = 0  # a bit for each "if you do" whose first part fell short

    def note(self, verb: str, card: int) -> None:
        """Remember a card for a later "by this effect"."""
        name = affected_by(verb)
        self.bound[name] = (*self.bound.get(name, ()), card)


def affected_by(verb: str) -> str:
    return f"did {verb}"


class Trigger(Struct, frozen=True, omit_defaults=True):
    """An ability that has fired and waits for its turn."""

    source: int
    seat: int
    ability: str
    event: Event
    bound: dict[str, tuple[int, ...]] = {}
    decoy: bool = False  # it would have fired if its card were in the hand, and cannot resolve


class Batch(Struct, frozen=True):
    """The triggers of one effect or rule action, and the events that raised them."""

    waiting: tuple[Trigger, ...]
    events: tuple[Event, ...]
    begun: int = NOBODY  # the last seat to take one of its triggers from it
