"""What the game keeps about things under way, and about effects that outlast their ability.

Records are saved under their classes' names, like tasks. Their sequences are tuples, and a dict
in them is replaced and never changed, so that a shallow copy is a whole one.
"""

from functools import cache
from typing import ClassVar

from msgspec import Struct

from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Rule


class Record(Struct, kw_only=True, tag_field="record", omit_defaults=True, eq=False, gc=False):
    id: int = NOBODY


class Use(Record, kw_only=True):
    """One use of an ability: what its words refer to, and what has come of it so far."""

    seat: int  # "you"
    card: int  # whose text it is
    timing: str = ""
    labels: tuple[str, ...] = ()
    trigger: int = NOBODY  # the occurrence that set it off
    bound: dict[str, tuple[int, ...]] = {}  # cards or seats, by a phrase's binding
    noted: dict[str, int | str] = {}  # such as X, or a card type that the player named
    paid: tuple[str, ...] = ()  # resources spent on it
    caused: tuple[int, ...] = ()  # the occurrences that "this way" looks through
    done: int = 0  # instructions that did something
    missed: int = 0  # instructions that did not happen in full


class Guise(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a card in play differed from its print."""

    acts_as: str = ""
    down: bool = False
    gained: tuple[str, ...] = ()  # traits
    lost: tuple[str, ...] = ()


class Occurrence(Record, kw_only=True):
    """Something that happens. While it is pending, interrupts may change any of this."""

    WINDOWS: ClassVar[tuple[str, ...]] = ("would", "when")

    seat: int = NOBODY  # the player who does it, or whom it concerns
    source: int = NOBODY  # who does it. A player's events and upgrades act as their identity
    target: int = NOBODY
    amount: int = 0
    card: int = NOBODY  # whose text caused it
    use: int = NOBODY
    within: int = NOBODY  # the occurrence during which it came about
    stage: str = ""  # one of the windows, then "under way", then "after"
    cancelled: bool = False  # or replaced, or it came to nothing: nothing more may answer it
    short: bool = False  # it happened, but not in full
    parts: tuple[int, ...] = ()  # occurrences whose responses wait for this one's

    def gathers(self, part: "Occurrence") -> bool:
        """Whether something that happens as part of this shares its window for responses."""
        return False

    @property
    def happened(self) -> bool:
        return self.stage == "after" and not self.cancelled


@cache
def kinds_among(*kinds: type) -> frozenset[type]:
    """These kinds of occurrence, and all that are special cases of them."""
    special: list[type] = []
    for kind in kinds:
        special += kind.__subclasses__()
    return frozenset(kinds).union(kinds_among(*special) if special else ())


class Lasting(Record, kw_only=True):
    """A rule that an effect put in force. It belongs to the game, and outlives its source."""

    rule: Rule
    use: Use  # as it stood, so that "that ally" keeps its meaning
    actor: int
    until: str = ""  # a period such as "phase"; empty for the rest of the game
    during: int = NOBODY  # the occurrence with which it ends
    tied_to: tuple[int, ...] = ()  # it ends when all of these cards have left play
    once: bool = False  # it ends when it has first applied
