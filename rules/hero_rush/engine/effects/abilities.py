"""One line of a card's text, compiled."""

from rules.core.wording import Text
from rules.hero_rush.engine.effects import actions, conditions, events, grants, places
from rules.hero_rush.engine.printed import Ability
from rules.hero_rush.engine.values import STATS
from rules.hero_rush.text import tree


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
    if node.kind == "continuous":
        parts = list(tree.walk(node))
        ability.emit = grants.emitter(node.body, clauses)
        ability.reads_values = any(map(_reads_values, parts))
        ability.watches_battle = any(
            isinstance(part, tree.State | tree.Did | tree.AttackOnOpening) for part in parts
        )
        ability.watches_time = ability.watches_battle or any(
            isinstance(p, tree.During) for p in parts
        )
        return ability
    layout = actions.Layout(clauses)
    outlook = layout.action(node.body)
    ability.steps = tuple(layout.steps)
    ability.optional = node.kind != "trigger" or _begins_with_may(node.body)
    extent = actions.Extent.WORTHWHILE if ability.optional else actions.Extent.SOME
    ability.able = actions.check(outlook, extent)
    ability.listeners = tuple(each for event in node.events for each in events.listeners(event))
    return ability


def _begins_with_may(node: tree.Action) -> bool:
    match node:
        case tree.If(then=inner, otherwise=None) | tree.IfDone(first=inner):
            return _begins_with_may(inner)
    return isinstance(node, tree.May)


def _reads_values(node: tree.Node) -> bool:
    """Whether a node looks at something that a continuous effect can change."""
    match node:
        case tree.StatIs() | tree.Total() | tree.Extreme():
            return not node.printed
        case tree.Matches() | tree.Alike():
            return node.attribute in STATS and not node.printed
        case tree.Count():
            return node.distinct in STATS
        case tree.Has("keyword") | tree.HasAbility() | tree.State("wounded"):
            return True
    return False
