"""The places in an effect that hold cards or players, worked out once from its words.

An effect's class may name fields in `UNCHOSEN`, which it sees to itself, and in `FETCHES`, whose
cards are brought from out of play although the text does not say from where.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.marvel_champions.engine.nouns.picking import total_of
from rules.marvel_champions.engine.nouns.prompting import references_in
from rules.marvel_champions.tree.base import Cards, Effect, Node, Place, Players
from rules.marvel_champions.tree.nouns.cards import (
    Choose,
    Described,
    EndOfPile,
    Identity,
    TheVillain,
    Together,
    is_chosen,
)
from rules.marvel_champions.tree.nouns.filters import Combined
from rules.marvel_champions.tree.nouns.pronouns import Implied


class Slot(Struct, frozen=True, gc=False, kw_only=True):
    """A phrase that is one of an effect's fields, or a part of one."""

    field: str
    phrase: Any
    is_players: bool
    is_several: bool  # "an X and a Y"
    is_the_villain: bool
    is_chosen: bool
    may_be_none: bool
    looks_back: bool
    fetches: bool
    total: Combined | None
    changers: tuple[Effect, ...]  # the parts of the ability for which a target may be valid


class Plan(Struct, frozen=True, gc=False):
    """How an effect is carried out."""

    effect: Effect  # with a binding on each phrase that is to be chosen
    steps: tuple[Slot, ...]  # the phrases to settle, each after those on which it depends
    slots: tuple[Slot, ...]


@lru_cache(maxsize=8192)
def plan_for(effect: Effect) -> Plan:
    named = []
    for field, phrase in _fields(effect):
        if is_chosen(phrase) and not phrase.binding:  # the engine's own phrase, not a card's
            phrase = replace(phrase, binding=field)
            effect = replace(effect, **{field: phrase})
        named += [(field, each) for each in _named_in(phrase)]
    return Plan(effect, tuple(slot_for(effect, *pair) for pair in named), slots_of(effect))


@lru_cache(maxsize=8192)
def slots_of(effect: Effect) -> tuple[Slot, ...]:
    fields = (pair for pair in _fields(effect) if not isinstance(pair[1], Place))
    return tuple(slot_for(effect, *pair) for pair in fields)


@lru_cache(maxsize=8192)
def slot_for(effect: Effect, field: str, phrase: Cards | Players) -> Slot:
    later = phrase.later if isinstance(phrase, Described) else ()
    return Slot(
        field=field,
        phrase=phrase,
        is_players=isinstance(phrase, Players),
        is_several=isinstance(phrase, Together),
        is_the_villain=isinstance(phrase, TheVillain),
        is_chosen=is_chosen(phrase),
        may_be_none=_may_be_none(phrase),
        looks_back=bool(references_in(phrase)),
        fetches=field in getattr(effect, "FETCHES", ()),
        total=total_of(phrase),
        changers=later if later and isinstance(effect, Choose) else (effect, *later),
    )


def _fields(effect: Effect) -> list[tuple[str, Any]]:
    unchosen = getattr(effect, "UNCHOSEN", ())
    values = zip(effect.__struct_fields__, astuple(effect), strict=True)
    return [
        (name, value)
        for name, value in values
        if value
        and isinstance(value, (Cards, Players, Place))
        and name not in unchosen
        and not isinstance(value, Implied)
    ]


def _named_in(phrase: Node) -> Iterator[Any]:
    if isinstance(phrase, Together | Identity | EndOfPile | Place):
        for part in phrase.parts():
            yield from _named_in(part)
    if isinstance(phrase, Cards | Players) and phrase.binding:
        yield phrase


def _may_be_none(phrase: Node) -> bool:
    if not isinstance(phrase, Described):
        return False
    return phrase.quantity in ("up to", "any number of") and not phrase.at_least_one
