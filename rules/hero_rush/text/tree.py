"""The typed tree that card text compiles to, and what each node means.

A tree is unambiguous: "that character" is a `Ref` to a name that an earlier `Select` binds, and
every X carries its definition. Only a `Pick` asks a player to choose cards, and picks occur only
in the cards that an action works on, never inside a filter, a quantity, a condition or an event.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec
from msgspec.structs import astuple

# "you" controls the ability's card. "own" is each moved card's own side: its controller on the
# field, its owner off it. "that" is the player whom the enclosing `AsPlayer` singled out.
Side = Literal["you", "enemy", "both", "own", "that"]
# "field" is the battle zone and the Base. "anywhere" occurs only in events.
Zone = Literal[
    "field", "battle", "vanguard", "flank", "rearguard", "base",
    "hand", "deck", "deck_top", "deck_bottom", "retreat", "void", "timeline", "anywhere",
]  # fmt: skip
# On the field a "character" is face up and holds a place, while a "card" may also be face down
# or an attachment (which is in its host's zone). Off the field the two words mean the same.
Noun = Literal["character", "card", "face_down", "attachment"]
StatName = Literal["level", "power", "range"]
Attribute = Literal["level", "power", "range", "name", "color"]
Operator = Literal["==", "!=", "<", "<=", ">", ">="]
Keyword = Literal[
    "response", "intercept", "double_strike", "assault",
    "air_raid", "unique", "quick_attack", "onslaught",
]  # fmt: skip
AbilityKind = Literal["trigger", "continuous", "activate", "response_activate"]
Phase = Literal["action", "battle", "response"]
ActVerb = Literal[
    "retreat", "trim", "discard", "reveal", "look", "cover", "flip", "turn_over",
    "base_move", "battle_move",
]  # fmt: skip
PutVerb = Literal["place", "set", "move", "detach", "return"]


class Node(msgspec.Struct, frozen=True, tag=True, tag_field="is", omit_defaults=True):
    """Any part of a tree."""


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
    deed: Literal["summon", "deploy", "attack"]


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


Condition = (
    Exists | Is | Alike | Compare | Parity | Openings | During | Did | AttackOnOpening
    | CausedBy | Not | And | Or
)  # fmt: skip


# Events. A subject is a test of the card concerned. `causes` lists alternatives; empty is any.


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


# Grants: what `Give` puts on a card


class Add(Node, frozen=True):
    stat: StatName
    amount: Quantity  # negative for a reduction


class Become(Node, frozen=True):
    stat: StatName
    value: Quantity


class Gain(Node, frozen=True):
    keyword: Keyword


class Lose(Node, frozen=True):
    """Loses one keyword, or with None all its effects."""

    keyword: Keyword | None = None


class Borrow(Node, frozen=True):
    """Has the printed abilities and keywords of `cards` (which may hold a pick) as its own."""

    cards: Cards


class SecondAttack(Node, frozen=True):
    """Has a second attack chance, which `only` may limit."""

    only: AttackOnly | None = None


class AttackOnly(Node, frozen=True):
    """Can attack only characters among `cards` and Openings in `openings`.

    Here "you" and "enemy" are seen from the ability's card, as everywhere.
    """

    cards: Cards | None = None
    openings: tuple[Place, ...] = ()


class Cannot(Node, frozen=True):
    deed: Literal[
        "attack", "attack_opening", "be_attacked", "move", "base_move", "battle_move",
        "be_attached", "activate",
    ]  # fmt: skip


class Stays(Node, frozen=True):
    """`verb` is not done to it by any of these causes. "return" is to a hand or deck."""

    causes: tuple[Cause, ...]
    verb: Literal["retreat", "trim", "cover", "return", "move", "swap"] = "retreat"


class Immune(Node, frozen=True):
    """Is not affected by the effects that `to` describes."""

    to: Cause


class Distance(Node, frozen=True):
    """The distance between it and each of `cards` is `value`."""

    cards: Cards
    value: Quantity


class Rescale(Node, frozen=True):
    """Each reduction (or with `up`, increase) of its `stat` has size `size * times + plus`."""

    stat: StatName
    up: bool = False
    times: int = 1
    plus: Quantity = 0  # negative to shrink it, never past 0


Grant = (
    Add | Become | Gain | Lose | Borrow | SecondAttack | AttackOnly | Cannot | Stays | Immune
    | Distance | Rescale
)  # fmt: skip
# "while": as long as the continuous ability works. "lasting": until the card leaves the field.
Duration = Literal["turn", "while", "lasting"]


# Actions. Each is done in full or not, which `IfDone` asks. One that finds no card is not.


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
    deed: Literal["pay", "summon", "response_summon", "deploy", "place"]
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


class Ability(Node, frozen=True):
    """One line of text.

    A continuous body holds only Steps, If, ForEach, Give and Forbid, and no pick. A trigger is
    optional when its body is a May, or an If around one.
    """

    kind: AbilityKind
    zone: Zone  # where its card must be; for an attachment, where the host must be
    body: Action
    events: tuple[Event, ...] = ()  # a trigger fires on any of them
    during: During | None = None  # outside this time it does not fire, work or activate
    limit: int | None = None  # uses in a turn
    text: str = ""  # the line as printed, for prompts
    english: str = ""


class Program(Node, frozen=True):
    """All of one card's text."""

    keywords: tuple[Keyword, ...] = ()
    abilities: tuple[Ability, ...] = ()


def load(stored: Any) -> Program:
    """The tree behind a `Reading.program`. A manual card keeps its keywords and nothing else."""
    return msgspec.convert(stored or {}, Program)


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


def is_increase(add: Add) -> bool:
    size = add.amount.times if isinstance(add.amount, Scaled) else add.amount
    return not isinstance(size, int) or size >= 0


def walk(part: object) -> Iterator[Node]:
    """Every node in a tree, parents first."""
    if isinstance(part, Node):
        yield part
        part = astuple(part)
    if isinstance(part, tuple):
        for child in part:
            yield from walk(child)


def rewrite(part: Any, change: Callable[[Node], Node]) -> Any:
    """A copy of a tree in which `change` has had every node, children first."""
    if isinstance(part, Node):
        return change(type(part)(*rewrite(astuple(part), change)))
    if isinstance(part, tuple):
        return tuple(rewrite(child, change) for child in part)
    return part
