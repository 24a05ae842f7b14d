"""What enemies and the encounter deck do."""

from typing import TYPE_CHECKING

from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
    ThreatPlacing,
    Volley,
)
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect


class VillainStep(Occurrence, kw_only=True):
    """One of the numbered steps of the villain phase."""

    WINDOWS = ("when",)
    number: int


class Activation(Occurrence, kw_only=True):
    """The enemy `source` activates against `seat`. `amount` adds to its ATK or SCH."""

    # Only one base of a struct may hold fields, so each kind of activation declares these itself.
    if TYPE_CHECKING:
        boosts: tuple[int, ...] = ()  # the boost cards that have been turned up
        unboosted: bool = False  # it is given no boost card
        riders: tuple[Effect, ...] = ()  # what the text that causes it does as it begins
        added_icons: int = 0  # to each boost card
        ignores_boosts: bool = False
        by_form: bool = False  # the player's form decides which kind it is
        redecided: bool = False  # after a change of form, so that it is no new activation
        additional: int = 0  # as of any `Deed`


class EnemyAttack(Attack, Activation, kw_only=True):
    """`target` is the character who will be hit. A defender takes over both that and `seat`."""

    boosts: tuple[int, ...] = ()
    unboosted: bool = False
    riders: tuple[Effect, ...] = ()
    added_icons: int = 0
    ignores_boosts: bool = False
    by_form: bool = False
    redecided: bool = False
    defender: int = NOBODY
    basic_defense: bool = False  # so the defender's DEF counts
    added_defense: int = 0
    defense_met: int | None = None  # the DEF as it landed, with bonuses that end with it
    extension: bool = False  # of an attack that has had its interrupts

    @property
    def WINDOWS(self) -> tuple[str, ...]:  # type: ignore[override]
        return () if self.extension else Attack.WINDOWS

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Damage, Defending, Volley))


class Scheming(Deed, Activation, kw_only=True):
    """`target` is the scheme that gets the threat, if that is not the main scheme."""

    boosts: tuple[int, ...] = ()
    unboosted: bool = False
    riders: tuple[Effect, ...] = ()
    added_icons: int = 0
    ignores_boosts: bool = False
    by_form: bool = False
    redecided: bool = False
    threat_onto: tuple[int, ...] = ()  # a card for each threat that goes there instead
    removes: bool = False  # it takes threat off instead

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, ThreatPlacing)


class Defending(Occurrence, kw_only=True):
    """`source` becomes the defender against the enemy `target`. `amount` adds to its DEF."""

    WINDOWS = ("when",)
    attack: int = NOBODY
    basic: bool = False
    declared: bool = False  # by a card's text
    again: bool = False  # it was the defender already, through an ability


class BoostGiving(Occurrence, kw_only=True):
    """The card `target`, or else the top one, is laid face down on `host`."""

    WINDOWS = ()
    host: int


class BoostTurning(Occurrence, kw_only=True):
    """The boost card `target` of the enemy `source` is turned face up.

    `amount` is the boost icons that it gains.
    """

    activation: int
    icons_cancelled: bool = False
    text_cancelled: bool = False


class Boosting(Occurrence, kw_only=True):
    """The boost card `target` is resolved."""

    WINDOWS = ()
    turning: int


class BoostCounting(Occurrence, kw_only=True):
    """The boost icons on `target` are counted, and come to `amount`."""

    recount: int = NOBODY  # the counting of another card, which stands in for this one


class BoostCancelling(Occurrence, kw_only=True):
    """`amount` boost icons on `target` are cancelled."""

    WINDOWS = ()


class Revealing(Occurrence, kw_only=True):
    """`seat` reveals the encounter card `target`."""

    origin: str = ""  # the name of the zone that it came from
    text_cancelled: bool = False  # its When Revealed effects, incite and surge among them
    all_cancelled: bool = False
    surges: bool = False
    next_dealing: int = NOBODY  # by which its surge dealt a card

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, (Entering, Engaging)) and part.target == self.target


class Surging(Occurrence, kw_only=True):
    """The surge keyword of `target` is resolved."""


class Engaging(Occurrence, kw_only=True):
    """The minion `target` engages the player in `seat`."""

    arrives: bool = False  # as it enters play


class Dealing(Occurrence, kw_only=True):
    """An encounter card is dealt to `seat`: `target`, or else the top one."""


class Accelerating(Occurrence, kw_only=True):
    """An acceleration token is placed on `target`, or else on the main scheme."""
