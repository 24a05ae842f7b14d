"""Builds what an alias of the grammar names, from the meanings of an alternative's parts.

`-> deal_damage` calls the function of that name in `meaning/`, or else the node `DealDamage`.
Each meaning goes to the first free parameter whose annotation takes it, and a tuple takes many.
A plain word goes to a Literal that lists it, or sets the flag of that name. `-> stunned_` is the
plain word "stunned". What no parameter takes makes no sense, as does a function's None.
"""

import inspect
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from rules.core.parsing.chart import Builder, Meanings, constant
from rules.marvel_champions.text import meaning
from rules.marvel_champions.tree.storing import import_all, node_kinds

F = TypeVar("F", bound=Callable[..., Any])

_functions: dict[str, Callable[..., Any]] = {}


def means(function: F) -> F:
    """It returns a meaning, a tuple of several, or None."""
    if _functions.setdefault(function.__name__, function) is not function:
        raise TypeError(f"Two meanings are called {function.__name__}.")
    return function


class _Slot(NamedTuple):
    name: str
    classes: tuple[type, ...]
    words: dict[str, Any]  # each plain word that it takes, and the value that this gives it
    many: bool


def builder(alias: str) -> Builder:
    if alias.endswith("_"):
        return constant(alias[:-1])
    if not (make := _makers().get(alias.replace("_", ""))):
        raise NameError(f"The grammar's alias {alias} names no function and no node.")
    return _builder(make)


@cache
def _makers() -> dict[str, Callable[..., Any]]:
    import_all(meaning)
    nodes = {name.lower(): kind for name, kind in node_kinds().items()}
    return nodes | {name.replace("_", ""): make for name, make in _functions.items()}


@cache
def _builder(make: Callable[..., Any]) -> Builder:
    hints, parameters = get_type_hints(make), inspect.signature(make).parameters
    slots = [_slot(name, hints[name]) for name in parameters if name != "binding"]
    required = {name for name, each in parameters.items() if each.default is each.empty}

    def build(parts: Meanings) -> Meanings | None:
        given: dict[str, Any] = {}
        for part in parts:
            if not _place(part, slots, given):
                return None
        built = make(**given) if required <= given.keys() else None
        return built if built is None or type(built) is tuple else (built,)

    return build


def _place(part: Any, slots: list[_Slot], given: dict[str, Any]) -> bool:
    # A slot that names a word has it before one that takes any word.
    named = [slot for slot in slots if part in slot.words] if type(part) is str else None
    for name, classes, words, many in named or slots:
        if (named or isinstance(part, classes)) and (many or name not in given):
            value = words[part] if named else part
            given[name] = (*given.get(name, ()), value) if many else value
            return True
    return False


def _slot(name: str, hint: Any) -> _Slot:
    if hint is bool:
        return _Slot(name, (), {name: True, name.replace("_", " "): True}, many=False)
    many = get_origin(hint) is tuple
    hint = get_args(hint)[0] if many else hint
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    literals = [word for each in options if get_origin(each) is Literal for word in get_args(each)]
    words = {spelled: word for word in literals for spelled in (word, word.replace("_", " "))}
    return _Slot(name, tuple(each for each in options if isinstance(each, type)), words, many)
