"""A card as the engine needs it: its tree laid out flat and indexed, once for each pool."""

from collections.abc import Iterator

import msgspec

from rules.core.cards import Card, Pool
from rules.core.effects import tree
from rules.core.effects.words import name_key
from rules.core.wording import EN


def program_of(card: Card) -> tree.Program:
    return msgspec.convert(card.reading.program or {}, tree.Program)


def words_of(card: Card, stat: str) -> list[str]:
    """A word stat's values, whether the card has none, one or a list."""
    value = card.stats.get(stat) or []
    return [name_key(str(item)) for item in (value if isinstance(value, list | tuple) else [value])]


def labels_of(card: Card) -> frozenset[str]:
    """The names by which text can single this card out."""
    return frozenset((*words_of(card, "faction"), *map(name_key, card.text_in(EN).traits)))


class Script:
    """One ability. Its steps are flat, so a number says how far it has got."""

    __slots__ = ("defense", "event", "index", "mode", "needs_combat", "price", "says_it", "steps")

    def __init__(self, index: int, ability: tree.Ability) -> None:
        self.index = index
        self.mode = ability.mode
        self.event = ability.event
        self.defense = ability.defense
        self.price = ability.price
        self.steps = tuple(_flatten(ability.steps))
        self.needs_combat = tree.refers_to(ability.steps, "attacker", "defender", "foe", "implied")
        self.says_it = tree.refers_to(ability.steps, "it")


def _flatten(steps: tuple[tree.Step, ...]) -> Iterator[tuple[tree.Step, int]]:
    """Each step, with the number of steps after it that depend on it."""
    for step in steps:
        inner = list(_flatten(step.then)) if isinstance(step, tree.If | tree.May) else []
        yield step, len(inner)
        yield from inner


class Definition:
    """What all copies of a card share. A game adds what its own rules ask about."""

    def __init__(self, card: Card) -> None:
        self.kind = card.kind
        self.manual = card.reading.manual is not None
        self.stats = {key: value for key, value in card.stats.items() if type(value) is int}
        self.labels = labels_of(card)
        flags = (key for key, value in card.stats.items() if value is True)
        self.words = frozenset((card.kind, *flags))
        self.program = program_of(card)
        self.scripts = tuple(Script(*numbered) for numbered in enumerate(self.program.abilities))
        self.constants = tuple(s for s in self.with_mode("passive") if not s.event)
        self.listeners: dict[str, list[Script]] = {}
        for script in self.scripts:
            if script.event:
                self.listeners.setdefault(script.event.name, []).append(script)

    def with_mode(self, *modes: str) -> tuple[Script, ...]:
        return tuple(script for script in self.scripts if script.mode in modes)


class Definitions(dict[str, Definition]):
    """A pool's definitions by key, each compiled when a match first needs it."""

    def __init__(self, pool: Pool, definition: type[Definition]) -> None:
        self.pool = pool
        self.definition = definition

    def __missing__(self, code: str) -> Definition:
        self[code] = self.definition(self.pool[code])
        return self[code]
