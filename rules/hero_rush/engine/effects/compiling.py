"""One line of a card's text, compiled."""

from functools import reduce
from operator import or_

from rules.core.wording import Text
from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.effects import actions, conditions, events, grants, places
from rules.hero_rush.engine.flags import EVERYTHING, MODIFIERS, TIME
from rules.hero_rush.engine.records import NOBODY, Scope
from rules.hero_rush.engine.values import STATS
from rules.hero_rush.engine.zones import HAND, KEYS, SEATS
from rules.hero_rush.text import tree

_ABOUT_ATTACHMENTS = tree.HostOf | tree.AttachmentsOf | tree.Carries


def compile_ability(name: str, node: tree.Ability) -> Ability:
    clauses = grants.Clauses(name)
    ability = Ability(
        name,
        node.kind,
        places.either_side(node.zone),
        node.limit,
        Text(node.english or node.text, node.text),
        node,
        conditions.condition(node.during) if node.during else None,
        clauses.tests,
    )
    parts = list(tree.walk(node))
    if node.kind == "continuous":
        body = tree.If(node.during, node.body) if node.during else node.body
        ability.emit = grants.emitter(body, clauses)
        by_seat = [reduce(or_, (_watched(part, seat) for part in parts)) for seat in SEATS]
        # A change in its own card's place may be one to that card's host or attachments.
        own = any(isinstance(part, _ABOUT_ATTACHMENTS) for part in parts)
        ability.watches = tuple(by_seat[place & 1] | own << place for place in range(len(KEYS)))
        return ability
    layout = actions.Layout(clauses)
    outlook = layout.action(node.body)
    ability.steps = tuple(layout.steps)
    ability.optional = node.kind != "trigger" or _begins_with_may(node.body)
    ability.private = HAND in ability.places or (ability.optional and places.names_a_hand(node))
    ability.reads_event = any(
        isinstance(part, tree.Change | tree.CausedBy) or part == tree.State("victor")
        for part in parts
    )
    extent = actions.Extent.WORTHWHILE if ability.optional else actions.Extent.SOME
    ability.able = outlook(extent)
    ability.listeners = tuple(each for event in node.events for each in events.listeners(event))
    return ability


def _begins_with_may(node: tree.Action) -> bool:
    match node:
        case tree.If(then=inner, otherwise=None) | tree.IfDone(first=inner, otherwise=None):
            return _begins_with_may(inner)
    return isinstance(node, tree.May)


def _watched(node: tree.Node, seat: int) -> int:
    """The changes that may alter a node's worth."""
    match node:
        case tree.Place(side, zone):
            named = tree.Place("both" if side == "that" else side, zone)
            return sum(1 << place for place in places.places([named])(Scope(NOBODY, seat)))
        case tree.During():
            return TIME
        case tree.State() | tree.Did() | tree.AttackOnOpening() | tree.Extreme():
            return EVERYTHING
        # What a modifier can change
        case tree.StatIs() | tree.StatParity() | tree.Total() | tree.Peak() if not node.printed:
            return MODIFIERS
        case tree.Matches() | tree.Alike() | tree.LargestGroup() if not node.printed:
            return MODIFIERS if node.attribute in STATS else 0
        case tree.Count() | tree.Carries() if node.distinct in STATS:
            return MODIFIERS
        case tree.Has("keyword") | tree.HasAbility():
            return MODIFIERS
    return 0
