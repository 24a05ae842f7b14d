"""What an effect does: in full or not, which `IfDone` asks. One that finds no card is not."""

from __future__ import annotations

from typing import Literal

import msgspec

from rules.hero_rush.text.tree.expressions import Cards, Condition, Place, Quantity
from rules.hero_rush.text.tree.grants import Duration, Grant
from rules.hero_rush.text.tree.nodes import ActVerb, Node, Phase, PutVerb, Side

Forbidden = Literal["pay", "summon", "response_summon", "deploy", "place"]


class Act(Node, frozen=True):
    """Do to the cards something that needs no destination in the text."""

    verb: ActVerb
    cards: Cards


class Put(Node, frozen=True):
    """Send the cards to a place. Where that is several slots, `chooser` picks a free one.

    "place" is face up and "set" face down; "move" and "detach" stay on the field; "return" goes
    to a hand or deck, and to plain "deck" shuffles it.
    """

    verb: PutVerb
    cards: Cards
    to: Place
    ordered: bool = False  # the text lets the player choose their order
    chooser: Side = "you"


class Attach(Node, frozen=True):
    cards: Cards
    host: Cards


class Swap(Node, frozen=True):
    """`first` is chosen first, and `second` may depend on it."""

    first: Cards
    second: Cards


class Draw(Node, frozen=True):
    side: Side
    count: Quantity
    bind: str = ""


class Give(Node, frozen=True):
    """Choose the cards, then work out the grants' amounts. A one-shot fixes both for good."""

    cards: Cards
    grants: tuple[Grant, ...]
    duration: Duration


class Forbid(Node, frozen=True):
    """A player cannot summon, or pay for a summon with, whatever `cards` is at that time.

    With "place", that player's effects cannot bring those cards onto the field face up.
    """

    side: Side
    what: Forbidden = msgspec.field(name="deed")
    cards: Cards | None  # None: any
    duration: Duration


class Redirect(Node, frozen=True):
    """Change the attack target of `attacker` to `to`, or to another legal one of a choice."""

    attacker: Cards
    to: Cards | None = None
    chooser: Side = "you"


class Skip(Node, frozen=True):
    """The player skips this phase of the present turn."""

    side: Side
    phase: Phase


class Shuffle(Node, frozen=True):
    side: Side


class Score(Node, frozen=True):
    """The player's top Rush Points go to their Timeline."""

    side: Side
    count: Quantity = 1


class MoreSummons(Node, frozen=True):
    """The player, if it is their turn, may summon this many more times in its action phase."""

    side: Side
    count: Quantity = 1


class MoreUses(Node, frozen=True):
    """This card may use this ability so many more times than its limit, this turn."""

    count: int = 1


class Win(Node, frozen=True):
    side: Side


class Choose(Node, frozen=True):
    """Only pick and bind, for a later quantity or action."""

    cards: Cards


class Steps(Node, frozen=True):
    """Each in turn, whatever became of the last. Done in full if all were.

    An `If` whose condition fails, with no `otherwise`, is left out of that reckoning.
    """

    actions: tuple[Action, ...]


class IfDone(Node, frozen=True):
    first: Action
    then: Action
    otherwise: Action | None = None  # if `first` was not done in full


class If(Node, frozen=True):
    condition: Condition
    then: Action
    otherwise: Action | None = None


class May(Node, frozen=True):
    action: Action
    chooser: Side = "you"


class OneOf(Node, frozen=True):
    """You choose one of the options that can be done."""

    options: tuple[Action, ...]


class ForEach(Node, frozen=True):
    """`action` once for each of the cards, with that one card bound to `name`."""

    cards: Cards
    name: str
    action: Action


class AsPlayer(Node, frozen=True):
    """`action`, with "that" as the player whose number is higher (or lower). Nothing on a tie."""

    yours: Quantity
    theirs: Quantity
    higher: bool
    action: Action


Action = (
    Act | Put | Attach | Swap | Draw | Give | Forbid | Redirect | Skip | Shuffle | Score | Win
    | MoreSummons | MoreUses | Choose | Steps | IfDone | If | May | OneOf | ForEach | AsPlayer
)  # fmt: skip
