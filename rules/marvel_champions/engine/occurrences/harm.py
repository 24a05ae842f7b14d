"""Damage, threat and statuses, and the attacks and thwarts that bring them."""

from typing import Final

from rules.marvel_champions.engine.records import Guise, Occurrence
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect

CONSIDERED: Final = 0  # in place of the number of an attack or a thwart that has not begun


class Damage(Occurrence, kw_only=True):
    """`amount` is what is dealt."""

    WINDOWS = ("would be dealt", "would", "when")
    prevented: int = 0
    taken: int = 0
    excess: int = 0
    attack: int = NOBODY  # the one that deals it
    consequential: bool = False
    after: int = NOBODY  # the attack or thwart of which it is the consequence
    lessened_by: tuple[int, ...] = ()  # cards whose lasting text prevented some
    indirect: bool = False
    additional: bool = False  # to other damage, which has had the bonuses
    keywords: tuple[str, ...] = ()  # those of that attack
    ignores_tough: bool = False
    overkill: bool = False
    must_take: bool = False  # it falls short if any is prevented
    defeated: bool = False
    in_volley: bool = False  # so the defeat that it brings waits for the rest

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Damage, Defeat))

    @property
    def suffered(self) -> int:
        """What was taken or, while it is pending, would be."""
        return self.taken or max(0, self.amount - self.prevented)


class Volley(Occurrence, kw_only=True):
    """Damage that lands on several characters at once, before any defeat or response."""

    WINDOWS = ()
    hits: tuple[int, ...]

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Damage, Defeat))


class Healing(Occurrence, kw_only=True):
    pass


class Resetting(Occurrence, kw_only=True):
    """The hit points of `target` become `amount`. This is no healing."""

    WINDOWS = ()


class Defeat(Occurrence, kw_only=True):
    """Of a character or a side scheme."""

    blow: int = NOBODY  # the damage or the removal of threat that did it
    # The card as it last was in play, which is how responses know it.
    zone: str = ""
    face: int = 0
    controller: int = NOBODY
    acted_as: str = ""
    statuses: tuple[str, ...] = ()
    attached: tuple[int, ...] = ()
    guise: Guise | None = None

    def gathers(self, part: Occurrence) -> bool:
        return part.target == self.target and not isinstance(part, Downfall)


class Downfall(Occurrence, kw_only=True):
    """The defeated villain `target` makes way for its next stage."""

    WINDOWS = ()


class ThreatPlacing(Occurrence, kw_only=True):
    pass


class ThreatRemoval(Occurrence, kw_only=True):
    """Once it has happened, `amount` is what came off."""

    thwart: int = NOBODY  # the one that removes it
    ignores: tuple[str, ...] = ()
    cleared: bool = False  # it took the last threat
    defeated: bool = False

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Defeat, Ignoring))


class StatusGiving(Occurrence, kw_only=True):
    status: str


class StatusLoss(Occurrence, kw_only=True):
    WINDOWS = ()
    status: str


class Deed(Occurrence, kw_only=True):
    """An attack, a thwart or a recovery by the character `source`. `amount` adds to it."""

    effect: Effect | None = None  # what a labelled ability does
    basic: bool = False
    keywords: tuple[str, ...] = ()  # those that it has gained, and what it ignores
    reached: tuple[int, ...] = ()  # the characters attacked, or the schemes thwarted
    hits: tuple[int, ...] = ()  # its damage, or its removals of threat
    extras: tuple[tuple[int, int], ...] = ()  # more damage, by the card that it is for
    prevented: int = 0  # of the damage that it has yet to deal
    consequences: int = 0  # the consequential damage that an ally is to take
    others: tuple[int, ...] = ()  # whom a basic attack hits besides its target
    diverted: int = NOBODY  # the card that its damage goes to instead
    power: str = ""  # the stat that a basic one used
    additional: int = 0  # as much of its `amount` as adds to its outcome, and not to the stat

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Damage, ThreatRemoval, Deed, Ignoring, Volley))


class Attack(Deed, kw_only=True):
    """By a hero, an ally or an enemy. A labelled ability's has no `target` at first."""


class Thwarting(Deed, kw_only=True):
    pass


class Recovery(Deed, kw_only=True):
    pass


class Aiming(Occurrence, kw_only=True):
    """A labelled ability's attack or thwart turns on `target`."""

    WINDOWS = ("when",)
    deed: int


class Ignoring(Occurrence, kw_only=True):
    """`source` gets past the guard, patrol or crisis icon of `target`."""

    WINDOWS = ()
    obstacle: str
