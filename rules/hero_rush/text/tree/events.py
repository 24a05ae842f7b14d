"""What a trigger waits for. A subject tests the card concerned; with no `causes`, any will do."""

from typing import Literal

from rules.hero_rush.text.tree.expressions import Cards, Cause, Place
from rules.hero_rush.text.tree.nodes import Node, Noun, Side, StatName


class Arrives(Node, frozen=True):
    """A card came into zone `to` from outside it. "deck" is either end.

    The subject's place, or the zone of `This`, is where it came FROM, and it is tested as it
    was there. But when `to` is on the field, the subject is tested as it has arrived, and only
    an entry from off the field counts.
    """

    subject: Cards
    to: Place
    causes: tuple[Cause, ...] = ()


class Happens(Node, frozen=True):
    """The subject did or underwent something. `other` tests the second card, if there is one."""

    kind: Literal[
        "attacks",  # other: its target
        "attacks_opening",  # the same moment, when the target is an Opening
        "attacked",  # other: the attacker
        "wins",  # other, for these three: the character that it fought
        "loses",
        "ties",
        "scores",  # it succeeded against an Opening
        "base_move",
        "battle_move",
        "attaches",  # other: its new host
        "receives",  # other: its new attachment
        "detached",
        "covered",
        "flipped",
        "swapped",
    ]
    subject: Cards
    other: Cards | None = None
    causes: tuple[Cause, ...] = ()


class StatChanges(Node, frozen=True):
    subject: Cards
    stats: tuple[StatName, ...]
    up: bool
    causes: tuple[Cause, ...] = ()


class OpeningAttacked(Node, frozen=True):
    place: Place


class Grows(Node, frozen=True):
    """A card came into this place from anywhere else (a Rush Point, into a Timeline).

    With another `noun`, only a card that arrives as one counts.
    """

    place: Place
    noun: Noun = "card"


class Draws(Node, frozen=True):
    """The player drew, however many cards at once."""

    side: Side


class Moment(Node, frozen=True):
    moment: Literal["turn_start", "turn_end", "battle_start", "battle_end"]
    side: Side = "both"  # whose turn


Event = Arrives | Happens | StatChanges | OpeningAttacked | Grows | Draws | Moment
