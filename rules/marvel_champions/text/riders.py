"""Moves a sentence that changes an enemy's activation into the instruction that causes it.

In "The villain attacks you. That attack gains overkill", the second sentence would come too late.
"""

from typing import Any, Final

from msgspec.structs import replace

from rules.marvel_champions.tree.base import Effect, Node
from rules.marvel_champions.tree.constants.spans import During
from rules.marvel_champions.tree.enemies import boosts
from rules.marvel_champions.tree.enemies.activations import (
    Activate,
    Activates,
    DivertThreat,
    RedirectScheming,
)
from rules.marvel_champions.tree.harm.changes import Alteration
from rules.marvel_champions.tree.harm.effects import PlaceThreat
from rules.marvel_champions.tree.harm.results import ThatMuch
from rules.marvel_champions.tree.logic.flow import Following, Sentences
from rules.marvel_champions.tree.script import Ability

CHANGES: Final = (
    Alteration,
    DivertThreat,
    boosts.WithholdBoost,
    boosts.RaiseEachBoost,
    boosts.IgnoreBoosts,
)


def with_riders(node: Any) -> Any:
    if isinstance(node, Ability) and _interrupts_scheming(node):
        node = _redirecting(node)
    if isinstance(node, Ability) and _counts_what_it_cancels(node.effect):
        first, *rest = node.effect.parts()
        return replace(node, effect=Following(first, "then", Sentences(tuple(rest))))
    if not _activates(node):
        return node
    node = node.mapped(with_riders)
    if not isinstance(node, Sentences):
        return node
    kept: list[Effect] = []
    for sentence in node.effects:
        causes = [n for n, earlier in enumerate(kept) if _activates(earlier)]
        if causes and _is_rider(sentence) and not _activates(sentence):
            kept[causes[-1]] = _ridden(kept[causes[-1]], sentence)
        else:
            kept.append(sentence)
    return Sentences(tuple(kept)) if kept[1:] else kept[0]


def _counts_what_it_cancels(effect: Effect) -> bool:
    """With no icons to cancel, such an ability has nothing at all to do."""
    if not isinstance(effect, Sentences) or not isinstance(effect.effects[0], boosts.CancelBoost):
        return False
    return all(boosts.CancelledIcons() in each.walk() for each in effect.effects[1:])


def _interrupts_scheming(ability: Ability) -> bool:
    events = ability.trigger.events if ability.trigger and ability.trigger.timing == "when" else ()
    return any(isinstance(event, Activates) for event in events)


def _redirecting(node: Any) -> Any:
    """ "When he schemes, place that threat here" says where it goes: there is none as yet."""
    if isinstance(node, PlaceThreat) and isinstance(node.amount, ThatMuch):
        return RedirectScheming(node.target)
    return node.mapped(_redirecting)


def _activates(node: Node) -> bool:
    return any(isinstance(each, Activate) for each in node.walk())


def _is_rider(sentence: Effect) -> bool:
    return any(
        isinstance(node, CHANGES)
        or (isinstance(node, boosts.GiveBoost) and node.now)
        or (isinstance(node, During) and node.kind in ("attack", "activation"))
        for node in sentence.walk()
    )


def _ridden(node: Any, rider: Effect) -> Any:
    if isinstance(node, Activate):
        return replace(node, riders=(*node.riders, rider))
    return node.mapped(lambda part: _ridden(part, rider))
