"""Damage, threat and statuses, and the attacks and thwarts that bring them."""

from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.tree.base import Effect


class Damage(Occurrence, kw_only=True):
    """`amount` is what is dealt."""

    WINDOWS = ("would be dealt", "would", "when")
    prevented: int = 0
    taken: int = 0
    excess: int = 0
    consequential: bool = False

    def gathers(self, part: Occurrence) -> bool:
        return True


class Healing(Occurrence, kw_only=True):
    pass


class Defeat(Occurrence, kw_only=True):
    """Of a character or a side scheme."""

    def gathers(self, part: Occurrence) -> bool:
        return True


class ThreatPlacing(Occurrence, kw_only=True):
    pass


class ThreatRemoval(Occurrence, kw_only=True):
    def gathers(self, part: Occurrence) -> bool:
        return True


class StatusGiving(Occurrence, kw_only=True):
    status: str


class StatusLoss(Occurrence, kw_only=True):
    status: str


class Attack(Occurrence, kw_only=True):
    """By a hero, an ally or an enemy, who is its `source`. `amount` adds to its damage."""

    effect: Effect | None = None  # what a labelled ability does
    basic: bool = False
    keywords: tuple[str, ...] = ()  # those that it has gained

    def gathers(self, part: Occurrence) -> bool:
        return True


class Thwarting(Occurrence, kw_only=True):
    effect: Effect | None = None
    basic: bool = False

    def gathers(self, part: Occurrence) -> bool:
        return True
