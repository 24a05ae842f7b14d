"""Cards, filters, quantities and conditions: the nodes that read the game. They nest freely."""

from __future__ import annotations

from typing import Literal

import msgspec

from rules.hero_rush.text.tree.nodes import (
    AbilityKind,
    ActVerb,
    Attribute,
    Node,
    Noun,
    Operator,
    Phase,
    PutVerb,
    Side,
    StatName,
    Zone,
)

# Cards


class Place(Node, frozen=True):
    side: Side
    zone: Zone


class This(Node, frozen=True):
    """The card with the ability. With `zone`, no card at all unless it is there now."""

    zone: Zone | None = None


class Ref(Node, frozen=True):
    """The cards last bound to `name`, wherever they are now; none if nothing was bound.

    One that has left the field shows its last values there; a face-down one, its printed face.
    """

    name: str


class Area(Node, frozen=True):
    """The cards in these places. A deck end lists its cards from that end inwards."""

    places: tuple[Place, ...]


class HostOf(Node, frozen=True):
    """The characters to which these cards are attached now."""

    cards: Cards


class AttachmentsOf(Node, frozen=True):
    cards: Cards


class Affected(Node, frozen=True):
    """The cards to which this resolution has done `verb` so far.

    "retreat" includes a card that it brought to 0 power, but not attachments that followed.
    """

    verb: ActVerb | PutVerb | Literal["attach", "draw"]


class Payment(Node, frozen=True):
    """The cards that were retreated to summon `newcomer`."""

    newcomer: This | Ref = This()


class Budget(Node, frozen=True):
    """The sum of a stat over the chosen cards must be `op` `value`."""

    stat: StatName
    op: Operator
    value: Quantity
    printed: bool = False


class Pick(Node, frozen=True):
    """A choice of `count` cards (None: any number). From a deck end: the first `count`, unasked.

    With too few to choose from, those that there are are taken and the action is not done in
    full. With `up_to` or no count, it is done in full if at least one is taken.
    """

    count: Quantity | None = 1
    up_to: bool = False
    per_side: bool = False  # `count` from each player's cards
    same: Attribute | None = None  # all the chosen cards agree in this
    different: Attribute | None = None  # no two of them agree in this
    random: bool = False
    chooser: Side = "you"  # "own": each player chooses among their own cards
    budget: Budget | None = None  # only choices that can meet it are offered


class Select(Node, frozen=True):
    """The cards of `source` that are a `noun` and pass every filter: all of them, or a `pick`.

    `bind` names the result for later `Ref`s, each time that it is worked out. In an event it
    names the card that matched. `Is` binds its cards whether or not they pass its test.
    """

    source: Area | HostOf | AttachmentsOf | Affected | Payment | Ref
    noun: Noun = "character"
    filters: tuple[Filter, ...] = ()
    pick: Pick | None = None
    bind: str = ""


class Together(Node, frozen=True):
    """All of these, chosen in order and never the same card twice, before any is acted on."""

    parts: tuple[Cards, ...]


Cards = This | Ref | Select | Together


# Filters: tests of one card. An unrevealed face-down card has no values, name, colour or traits.


class StatIs(Node, frozen=True):
    stat: StatName
    op: Operator
    value: Quantity
    printed: bool = False


class StatParity(Node, frozen=True):
    stat: StatName
    odd: bool
    printed: bool = False


class Has(Node, frozen=True):
    """A colour or keyword by its key; a name or trait that contains the Chinese `value`."""

    what: Literal["color", "name", "trait", "keyword"]
    value: str


class HasAbility(Node, frozen=True):
    """Has an ability of this kind, or any. Keywords count; a Response-Activate is an Activate."""

    kind: AbilityKind | None = None


class Carries(Node, frozen=True):
    """The number of its attachments that pass `filters` is `op` `count`."""

    op: Operator
    count: Quantity
    filters: tuple[Filter, ...] = ()
    distinct: Attribute | None = None  # count their different values of this instead


class Matches(Node, frozen=True):
    """Its `attribute` equals (or is unlike) that of one of `cards`. False if there are none."""

    attribute: Attribute
    cards: Cards
    same: bool = True
    printed: bool = False


class Among(Node, frozen=True):
    cards: Cards


class State(Node, frozen=True):
    """What a card is doing, or has done this turn."""

    state: Literal[
        "attacking",  # the attacker of the battle in progress
        "targeted",  # the target of the battle in progress
        "foe",  # the character that this card is fighting, as attacker or as target
        "prey",  # the target of this card's attack
        "victor",  # it won the battle that raised this trigger
        "wounded",
        "has_attacked",
        "was_attacked",
        "has_entered",  # it entered the field this turn
        "has_moved",  # it made a battle-base move or a battle move this turn
        "has_base_moved",
    ]


class Located(Node, frozen=True):
    place: Place


class OwnedBy(Node, frozen=True):
    side: Side


class IsA(Node, frozen=True):
    noun: Noun


class Extreme(Node, frozen=True):
    """No card that passes the selection's other filters has a higher (or lower) `stat`."""

    stat: StatName
    highest: bool
    printed: bool = False


class Unless(Node, frozen=True):
    """Fails at least one of `filters`."""

    filters: tuple[Filter, ...]


class AnyOf(Node, frozen=True):
    """Passes every filter of at least one option."""

    options: tuple[tuple[Filter, ...], ...]


Filter = (
    StatIs | StatParity | Has | HasAbility | Carries | Matches | Among | State | Located | OwnedBy
    | IsA | Extreme | Unless | AnyOf
)  # fmt: skip


# Quantities


class Count(Node, frozen=True):
    """How many cards (Rush Points, in a Timeline), or how many `distinct` values among them."""

    cards: Cards
    distinct: Attribute | None = None


class Total(Node, frozen=True):
    """The sum of a stat over the cards, so one card's own value; 0 for none."""

    cards: Cards
    stat: StatName | Literal["keywords"]
    printed: bool = False


class Peak(Node, frozen=True):
    """The highest (or lowest) value of a stat among the cards; 0 for none."""

    cards: Cards
    stat: StatName
    highest: bool = True
    printed: bool = False


class LargestGroup(Node, frozen=True):
    """The greatest number of the cards that agree in `attribute`."""

    cards: Cards
    attribute: Attribute
    printed: bool = False


class Sum(Node, frozen=True):
    """Two numbers added, or with `minus` the second taken from the first. Never below 0."""

    left: Quantity
    right: Quantity
    minus: bool = False


class Change(Node, frozen=True):
    """The size, never negative, of the change that raised this `StatChanges` trigger."""


class Scaled(Node, frozen=True):
    """`value // per * times + plus`."""

    value: Quantity
    times: int = 1
    per: int = 1
    plus: int = 0


class Difference(Node, frozen=True):
    """How far apart two numbers are, so never negative."""

    left: Quantity
    right: Quantity


class Depending(Node, frozen=True):
    condition: Condition
    then: Quantity
    otherwise: Quantity


class X(Node, frozen=True):
    """Worked out at its first use in a resolution and then kept, under `name`.

    A continuous ability keeps nothing, and `ForEach` forgets it from one card to the next.
    """

    value: Quantity
    name: str = "X"


Quantity = (
    int | Count | Total | Peak | LargestGroup | Sum | Change | Scaled | Difference | Depending | X
)


# Conditions


class Exists(Node, frozen=True):
    """The number of `cards` is `op` `count`."""

    cards: Cards
    op: Operator = ">="
    count: Quantity = 1


class Is(Node, frozen=True):
    """There is at least one of `cards`, and every one passes `filters`."""

    cards: Cards
    filters: tuple[Filter, ...]
    only: bool = False  # worded as "there are only"; it plays the same


class Alike(Node, frozen=True):
    """There are two or more `cards`, and all agree (or no two agree) in `attribute`."""

    cards: Cards
    attribute: Attribute
    same: bool = True
    printed: bool = False


class Compare(Node, frozen=True):
    left: Quantity
    op: Operator
    right: Quantity


class Parity(Node, frozen=True):
    value: Quantity
    odd: bool


class Openings(Node, frozen=True):
    """The number of empty battle slots in `place` is `op` `count`."""

    place: Place
    op: Operator = ">="
    count: Quantity = 1


class During(Node, frozen=True):
    """It is this player's turn ("both": anyone's) and, if one is named, this phase."""

    side: Side = "both"
    phase: Phase | None = None


class Did(Node, frozen=True):
    """The player has done this during the present turn."""

    side: Side
    what: Literal["summon", "deploy", "attack"] = msgspec.field(name="deed")


class AttackOnOpening(Node, frozen=True):
    """The battle in progress has an Opening in `place` as its target."""

    place: Place = Place("both", "battle")


class CausedBy(Node, frozen=True):
    """The event that raised this trigger had one of these causes."""

    causes: tuple[Cause, ...]


class Not(Node, frozen=True):
    condition: Condition


class And(Node, frozen=True):
    conditions: tuple[Condition, ...]


class Or(Node, frozen=True):
    conditions: tuple[Condition, ...]


class Cause(Node, frozen=True):
    """Why something happened. The last three fields narrow "effect" and "discard"."""

    kind: Literal[
        "summon",  # as the newcomer if it entered the field, as payment if it went to Retreat
        "response_summon",  # the same, in a response window only
        "action_summon",  # the same, in the action phase only
        "effect",
        "discard",  # discarded by an effect
        "defeat",  # it lost a battle, mutual defeats included
        "tie",  # a mutual defeat
        "attack",  # it was the attacker
        "follow",  # as an attachment that followed its host
    ]
    side: Side = "both"  # whose effect
    noun: Noun = "card"
    filters: tuple[Filter, ...] = ()  # on the card whose effect it was


Condition = (
    Exists | Is | Alike | Compare | Parity | Openings | During | Did | AttackOnOpening
    | CausedBy | Not | And | Or
)  # fmt: skip


def is_single(select: Select) -> bool:
    """Whether at most one card can fit: a host, the attacker, whoever holds a single slot."""
    fighters = (State("attacking"), State("targeted"), State("foe"), State("prey"), State("victor"))
    roles = (*fighters, Among(This()))
    if isinstance(select.source, HostOf) or any(role in select.filters for role in roles):
        return True
    match select.source:
        case Area(places=(Place(side=side, zone="vanguard" | "rearguard"),)):
            return side != "both" and select.noun == "character"
    return False
