"""The typed tree into which one face's text is read. The engine runs nothing else."""

from typing import Final

from msgspec import Struct, field

STATUSES: Final = ("stunned", "confused", "tough")


class Unread(Exception):
    """Wording outside the language. It is left to the player, never guessed at."""


class Pick(Struct, frozen=True, omit_defaults=True):
    """A noun phrase: which cards it can mean."""

    who: str = ""  # self, you, host, it or attacker; empty searches by the other fields
    kinds: tuple[str, ...] = ()
    name: str = ""  # as `plain_name` gives it
    trait: str = ""
    lacks: str = ""  # a trait
    faction: str = ""  # "aspect" is any of the five
    yours: bool = False  # controlled by you, or engaged with you
    other: bool = False  # not the card last spoken of
    each: bool = False


class Amount(Struct, frozen=True, omit_defaults=True):
    n: int = 0
    per_hero: bool = False
    each: Pick | None = None  # times the number of such cards in play
    tally: str = ""  # times a counter on the main scheme, "boosts" discarded or "attachments"
    every: int = 1  # the tally counts in groups of this size


class Test(Struct, frozen=True, omit_defaults=True):
    op: str
    target: Pick | None = None
    words: tuple[str, ...] = ()
    n: int = 0
    negated: bool = False


class Step(Struct, frozen=True, omit_defaults=True):
    """One instruction. `engine.effects` has a function for each `op`."""

    op: str
    target: Pick | None = None
    amount: Amount = Amount()
    words: tuple[str, ...] = ()
    test: Test | None = None
    steps: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()


BY_HAND: Final = Step("manual")


class Trigger(Struct, frozen=True, omit_defaults=True):
    events: tuple[str, ...]
    subject: Pick | None = None
    yours: bool = False  # it happens to, or is done by, the card's controller


class Ability(Struct, frozen=True, omit_defaults=True):
    timing: str  # action, resource, interrupt, response, revealed, defeated, boost, setup...
    effects: tuple[Step, ...] = (BY_HAND,)
    costs: tuple[Step, ...] = ()
    form: str = ""  # hero or alter-ego
    forced: bool = False
    labels: tuple[str, ...] = ()  # attack, thwart, defense
    trigger: Trigger | None = None  # None: the player says when it applies
    limit: str = ""  # once in each round or phase
    per_aspect: bool = False  # the limit counts for each aspect of the card played

    @property
    def by_hand(self) -> bool:
        waits = self.timing in ("interrupt", "response") and self.trigger is None
        return waits or self.timing == "special" or _has_manual(self.effects)


def _has_manual(steps: tuple[Step, ...]) -> bool:
    return any(step.op == "manual" or _has_manual(step.steps + step.otherwise) for step in steps)


class Static(Struct, frozen=True, omit_defaults=True):
    """A lasting change: `key` is a stat, a keyword or `trait:NAME`."""

    target: Pick
    key: str
    amount: Amount = Amount(1)
    test: Test | None = None
    through: str = ""  # only for attacks made with a card of this trait
    most: int = 0


class Script(Struct, omit_defaults=True):
    """Everything read from one face."""

    keywords: dict[str, Amount] = field(default_factory=dict)
    details: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a keyword's brackets
    abilities: list[Ability] = field(default_factory=list)
    statics: list[Static] = field(default_factory=list)
    hosts: list[Pick] = field(default_factory=list)  # what it attaches to, best first
    doubles_for: Pick | None = None
    play_if: Test | None = None
    unread: int = 0  # lasting sentences that are left to the player

    @property
    def by_hand(self) -> bool:
        return bool(self.unread) or any(ability.by_hand for ability in self.abilities)
