"""The trees that the engine cannot play, so that the reader can mark their cards manual."""

from typing import Final

from rules.hero_rush.text import tree

_CONTINUOUS_ACTIONS: Final = (
    tree.Steps | tree.If | tree.ForEach | tree.AsPlayer | tree.Give | tree.Forbid
)


def unsupported(ability: tree.Ability) -> str | None:
    """The name of a construct that makes no sense in this ability, if it has one."""
    if ability.kind == "trigger" and not ability.events:
        return "a trigger without an event"
    if ability.kind == "continuous":
        for node in tree.walk(ability.body):
            is_action = isinstance(node, tree.Action)
            if isinstance(node, tree.Pick) or (
                is_action and not isinstance(node, _CONTINUOUS_ACTIONS)
            ):
                return f"{type(node).__name__} in a continuous ability"
    return None
