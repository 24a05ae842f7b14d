"""What players do, and the passing of time."""

from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.script import Ability


class Playing(Occurrence, kw_only=True):
    """`seat` plays the card `target`. It is priced, then paid for, and only then played.

    `amount` is its X.
    """

    WINDOWS = ("pricing", "paying", "when")
    from_hand: bool = True  # or as if from there
    ability: Ability | None = None  # the one that an event is played for
    trigger: int = NOBODY  # the occurrence which that answers
    discount: int = 0
    free: bool = False  # its resource cost is ignored
    host: int = NOBODY
    payment: int = NOBODY
    keywords: tuple[str, ...] = ()  # given to an event's attack by the text that plays it
    afterwards: tuple[tuple[int, Effect], ...] = ()  # each with its use

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, Entering) and part.target == self.target


class Payment(Occurrence, kw_only=True):
    """`seat` pays `amount` resources: for the card `target`, or else for an ability."""

    WINDOWS = ()
    needs: tuple[str, ...] = ()  # types that must be among them
    only: str = ""  # the one type that counts
    types: str = ""  # "same" or "different"
    most: int = 0  # where the player may go on past the amount
    otherwise: tuple[int, tuple[str, ...]] | None = None  # an amount and needs that will also do
    from_hand: bool = False  # no resource ability helps
    printed: bool = False  # only the icons that are printed on a card count
    keywords: tuple[str, ...] = ()  # that its sources give to the attack which is paid for
    rewards_surplus: bool = False
    variable: bool = False  # all that is paid counts, as X
    icons: tuple[str, ...] = ()  # generated so far
    sources: tuple[int, ...] = ()  # the card that each icon came from

    def gathers(self, part: Occurrence) -> bool:
        return isinstance(part, Spending)


class Spending(Occurrence, kw_only=True):
    """`seat` discards the card `target` towards a payment."""

    WINDOWS = ("when",)
    payment: int


class Generating(Occurrence, kw_only=True):
    """`seat` has generated `amount` resources."""

    WINDOWS = ()


class AbilityUse(Occurrence, kw_only=True):
    """`seat` has resolved an ability of the card `target`."""

    WINDOWS = ()
    ability: Ability
    caused: tuple[int, ...] = ()  # what it brought about


class FormChange(Occurrence, kw_only=True):
    """`target` is an identity, or an upgrade that shows a further form."""

    face: int = 0
    was: int = 0  # the face that it showed before


class Beginning(Occurrence, kw_only=True):
    period: str  # "round", "player phase", "villain phase", "turn", or "step 1" and so on


class Ending(Occurrence, kw_only=True):
    period: str
