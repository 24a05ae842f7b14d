"""Sparing the player a choice that is made only for an X which another value replaces."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.scope import refers_to

Conditions = tuple[t.Condition, ...]


def without_idle_choices(body: t.Action) -> t.Action:
    """The body, with each `Choose` under the condition on which its card is looked at."""

    def guard(node: t.Node) -> t.Node:
        return _guarded(node, body) if isinstance(node, t.Steps) else node

    spared: t.Action = t.rewrite(body, guard)
    return spared


def _guarded(steps: t.Steps, body: t.Action) -> t.Steps:
    done: list[t.Action] = []
    rest = list(steps.actions)
    while rest:
        action = rest.pop(0)
        if isinstance(action, t.Choose) and (needed := _when_needed(action, body)):
            awaited = {name for name in _names(rest) - _names([needed]) if refers_to(needed, name)}
            if awaited and (target := _choice_of(rest[0], awaited)):
                done.append(t.Choose(target))  # the condition asks about it, so it comes first
                rest[0], awaited = replace(rest[0], cards=t.Ref(target.bind)), set()
            if not awaited:
                action = t.If(needed, action)
        done.append(action)
    return t.Steps(tuple(done))


def _when_needed(choice: t.Choose, body: t.Action) -> t.Condition | None:
    """None if it always is."""
    paths = dict.fromkeys(_paths_to(t.Ref(getattr(choice.cards, "bind", "")), body, ()))
    if not paths or () in paths:
        return None
    cases = tuple(path[0] if len(path) == 1 else t.And(path) for path in paths)
    return cases[0] if len(cases) == 1 else t.Or(cases)


def _paths_to(ref: t.Ref, part: object, path: Conditions) -> Iterator[Conditions]:
    """For each use of some cards, the conditions under which a number gets as far as that."""
    if part == ref:
        yield path
    elif isinstance(part, t.Depending):
        is_true = part.condition
        is_false = is_true.condition if isinstance(is_true, t.Not) else t.Not(is_true)
        if refers_to(is_true, ref.name):
            yield path
        else:
            yield from _paths_to(ref, part.then, (*path, is_true))
            yield from _paths_to(ref, part.otherwise, (*path, is_false))
    elif isinstance(part, t.Node | tuple):
        for child in astuple(part) if isinstance(part, t.Node) else part:
            yield from _paths_to(ref, child, path)


def _names(parts: list[t.Action] | list[t.Condition]) -> set[str]:
    return {node.bind for node in t.walk(tuple(parts)) if isinstance(node, t.Select)}


def _choice_of(action: t.Action, names: set[str]) -> t.Select | None:
    """The cards that an action works on, if they have these names and can be chosen without X."""
    if isinstance(action, t.Act | t.Put | t.Give) and isinstance(cards := action.cards, t.Select):
        needs_x = any(isinstance(node, t.X) for node in t.walk(cards))
        return cards if names == {cards.bind} and not needs_x else None
    return None
