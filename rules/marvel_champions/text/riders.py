"""Ties a sentence about an enemy's activation to the instruction that it depends on.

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
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.script import Ability

CHANGES: Final = (
    Alteration,
    DivertThreat,
    boosts.WithholdBoost,
    boosts.RaiseEachBoost,
    boosts.IgnoreBoosts,
)


def with_riders(node: Any) -> Any:
    if isinstance(node, Ability):
        node = _redirecting(node) if _interrupts_scheming(node) else node
        node = replace(node, effect=_hanging_on_cancelling(node.effect))
    if not _activates(node):
        return node
    node = node.mapped(with_riders)
    if not isinstance(node, Sentences):
        return node
    kept: list[Effect] = []
    for sentence in node.effects:
        causes = [n for n, earlier in enumerate(kept) if _activates(earlier)]
        if causes and _is_rider(sentence) and not _activates(sentence):
            cause = kept[causes[-1]]
            kept[causes[-1]] = _ridden(cause, sentence, _singled_out(cause, sentence))
        else:
            kept.append(sentence)
    return Sentences(tuple(kept)) if kept[1:] else kept[0]


def _hanging_on_cancelling(effect: Effect) -> Effect:
    """An ability that only cancels icons and counts them has nothing to do without any."""
    first, *rest = effect.effects if isinstance(effect, Sentences) else (effect,)
    counts = [boosts.CancelledIcons() in each.walk() for each in rest]
    if isinstance(first, boosts.CancelBoost) and counts and all(counts):
        return Following(first, "then", Sentences(tuple(rest)))
    return effect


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


def _singled_out(cause: Effect, rider: Effect) -> set[str]:
    """The activating enemies that the rider calls "it", where it has several to choose from."""
    meant = {node.refers_to for node in rider.walk() if isinstance(node, Pronoun)}
    return meant & {node.target.binding for node in cause.walk() if isinstance(node, Activate)}


def _ridden(node: Any, rider: Effect, only: set[str]) -> Any:
    if not isinstance(node, Activate):
        return node.mapped(lambda part: _ridden(part, rider, only))
    if only and node.target.binding not in only:
        return node
    return replace(node, riders=(*node.riders, rider))
