"""What a card's text means. Stored in `Reading.program`, so names here are a stored format."""

from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

ENDLESS: Final = 1_000_000
NEXT_ATTACK: Final = "next attack"  # the power that a player's next attack will gain


class Node(Struct, frozen=True, omit_defaults=True):
    pass


class Bound(Node, frozen=True):
    """A range of numbers, both ends included."""

    low: int = 0
    high: int = ENDLESS

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high


class Cards(Node, frozen=True):
    """The cards that a phrase such as "up to 2 enemy Heroes" stands for."""

    ref: str = ""  # self, it, bearer, attacker, defender, foe or implied; then nothing else selects
    words: tuple[str, ...] = ()  # kinds and states that must all be true of the card
    labels: tuple[str, ...] = ()  # and so must these Factions and traits
    side: str = ""  # own or enemy
    zone: str = "play"  # or hand, discard, deck
    pick: str = "all"  # or choose, random, strongest, weakest (by `stat`, if there is one)
    count: int = 1
    up_to: bool = False
    other: bool = False  # not the card whose text this is
    stat: str = ""
    bound: Bound = Bound()  # on that stat
    any_of: tuple[str, ...] = ()  # kinds, of which one must be true


class Amount(Node, frozen=True):
    """`number`, times how many cards `each` finds, or times their total of `stat`."""

    number: int = 1
    each: Cards | None = None
    stat: str = ""


class Condition(Node, frozen=True):
    test: str  # did, otherwise, count, life or is
    cards: Cards = Cards()
    like: Cards = Cards()  # what `is` compares them with
    who: str = "you"
    bound: Bound = Bound(low=1)


class Trigger(Node, frozen=True):
    name: str
    cards: Cards | None = None  # what it must happen to
    side: str = ""  # or whom
    in_combat: bool = False


class Action(Node, frozen=True, tag=True):
    """`who` is you, opponent, opponents, everyone, anyone, that, attacker or defender."""


class Draw(Action, frozen=True):
    who: str
    amount: Amount


class Discard(Action, frozen=True):
    who: str
    amount: Amount
    random: bool = False


class Mill(Action, frozen=True):
    who: str
    amount: Amount


class Gain(Action, frozen=True):
    """Change one of a player's counters: life, moves, attacks, NEXT_ATTACK or a Faction's mana."""

    who: str
    amount: Amount
    counter: str
    label: str = ""


class Act(Action, frozen=True):
    verb: str
    cards: Cards
    amount: Amount = Amount()


class Change(Action, frozen=True):
    cards: Cards
    stats: tuple[tuple[str, int], ...]
    times: Amount = Amount()
    becomes: bool = False  # the numbers are new values, not differences
    lasts: str = ""  # action, turn, round or always; empty leaves it to the game


class HandLimit(Action, frozen=True):
    size: int


class Cancel(Action, frozen=True):
    what: str  # attack, spell, trap, skill, or it for whichever is under way


class If(Action, frozen=True):
    condition: Condition
    then: tuple["Step", ...]


class May(Action, frozen=True):
    then: tuple["Step", ...]


class Either(May, frozen=True):
    """The first of two options. The step after it is the second, under the test `otherwise`."""


Step = Draw | Discard | Mill | Gain | Act | Change | HandLimit | Cancel | If | May | Either


class Ability(Node, frozen=True):
    mode: str = ""  # its heading: trigger, instant, passive, activated...
    steps: tuple[Step, ...] = ()
    event: Trigger | None = None
    defense: bool = False  # works only from a defense position
    price: tuple[str, ...] = ()  # one Faction for each Mana


class Program(Node, frozen=True):
    abilities: tuple[Ability, ...] = ()
    copy_limit: int | None = None


BRANCHES: Final = (Node, tuple)


def walk(node: Node | tuple[object, ...]) -> list[Node]:
    """A node and all that is inside it, in reading order."""
    found, parts = ([], node) if isinstance(node, tuple) else ([node], astuple(node))
    for part in parts:
        if part and isinstance(part, BRANCHES):
            found += walk(part)
    return found


def refers_to(node: Node | tuple[object, ...], *refs: str) -> bool:
    return any(isinstance(part, Cards) and part.ref in refs for part in walk(node))
