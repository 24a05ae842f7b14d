"""A pool's cards, each compiled when a game first needs it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules.core.cards import Card, Pool
from rules.core.wording import ZH, Refusal, Text
from rules.hero_rush.engine.abilities import Ability, ClauseTest
from rules.hero_rush.engine.effects.compiling import compile_ability
from rules.hero_rush.engine.flags import KEYWORDS
from rules.hero_rush.engine.index import Index, wakes_of
from rules.hero_rush.engine.records import BLANK_RUSH_POINT, DUMMY
from rules.hero_rush.glossary import KIND_NAMES
from rules.hero_rush.terms import CHARACTER
from rules.hero_rush.text import tree

UNKNOWN_CARD = Text("There is no card {key} in the catalogue.", "卡库中没有{key}。")
DUMMY_POWER = 1000


@dataclass(slots=True, eq=False)
class Definition:
    key: str
    name: str = ""  # names and traits are in Chinese, as card text tests them
    level: int = 0
    power: int = 0
    range: int = 0
    color: str = ""
    traits: str = ""
    keywords: int = 0
    abilities: tuple[Ability, ...] = ()
    is_character: bool = True
    manual: bool = False  # the player carries out its text
    manual_kinds: frozenset[str] = frozenset()  # the kinds of ability in that text
    places: frozenset[int] = frozenset()  # where any of its abilities works
    wakes: tuple[int, ...] = wakes_of(())


class Definitions:
    """Get one with `pool.derived(Definitions)`."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._by_key = {
            DUMMY: _dummy(DUMMY_POWER),
            BLANK_RUSH_POINT: Definition(BLANK_RUSH_POINT, is_character=False),
        }
        self.abilities: dict[str, Ability] = {}
        self.clauses: dict[str, ClauseTest] = {}
        self.index = lru_cache(maxsize=8)(self._index)  # a table is loaded again for every move

    def of(self, key: str) -> Definition:
        if key not in self._by_key:
            card = self.pool.get(key)
            if card is None:
                raise Refusal(UNKNOWN_CARD.format(key=key))
            self._by_key[key] = self._compile(key, card)
        return self._by_key[key]

    def _index(self, keys: tuple[str, ...], wall: int) -> Index:
        for key in set(keys).difference(self._by_key):
            self.of(key)
        known = {**self._by_key, DUMMY: _dummy(wall)} if wall else self._by_key
        return Index(list(map(known.__getitem__, keys)))

    def _compile(self, key: str, card: Card) -> Definition:
        program = tree.load(card.reading.program)
        text = card.text_in(ZH)
        manual = card.reading.manual is not None
        abilities = [
            compile_ability(f"{key}/{line}", node) for line, node in enumerate(program.abilities, 1)
        ]
        for ability in abilities:
            self.abilities[ability.name] = ability
            self.clauses |= ability.clauses
        return Definition(
            key,
            text.name,
            level=_number(card.stats.get("level")),
            power=_number(card.stats.get("power")),
            range=_number(card.stats.get("range")),
            color=card.stats.get("color") or "",
            traits="/".join(text.traits),
            keywords=sum({KEYWORDS[keyword] for keyword in program.keywords}),
            is_character=card.kind == CHARACTER,
            manual=manual,
            abilities=tuple(abilities),
            places=frozenset().union(*(ability.places for ability in abilities)),
            wakes=wakes_of(abilities),
            manual_kinds=_kinds(text.text) if manual else frozenset(),
        )


def _dummy(power: int) -> Definition:
    return Definition(DUMMY, DUMMY, level=1, power=power)


def _kinds(text: str) -> frozenset[str]:
    """A line's first word can be read even where the rest of it cannot."""
    lines = text.split()
    return frozenset(k for k, name in KIND_NAMES.items() for n in lines if n.startswith(name.zh))


def _number(value: Any) -> int:
    """A stat of a card that a user made may be missing."""
    return max(value, 0) if isinstance(value, int) else 0
