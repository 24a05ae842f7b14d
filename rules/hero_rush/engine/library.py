"""A pool's cards, each compiled when a game first needs it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rules.core.cards import Card, Pool
from rules.core.wording import ZH, Refusal, Text
from rules.hero_rush.engine.effects.abilities import compile_ability
from rules.hero_rush.engine.flags import KEYWORDS
from rules.hero_rush.engine.printed import BLANK_RUSH_POINT, DUMMY, Ability, Index, Printed
from rules.hero_rush.terms import CHARACTER
from rules.hero_rush.text import tree

UNKNOWN_CARD = Text("There is no card {key} in the catalogue.", "卡库中没有{key}。")
DUMMY_POWER = 1000
# How a line of each kind begins, which can be read even where the rest of it cannot.
HEADINGS = {
    "触发": "trigger",
    "常驻": "continuous",
    "起动": "activate",
    "应对·起动": "response_activate",
}


class Library:
    """Get one with `pool.derived(Library)`."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._printed = {
            DUMMY: _dummy(DUMMY_POWER),
            BLANK_RUSH_POINT: Printed(BLANK_RUSH_POINT, is_character=False),
        }
        self._abilities: dict[str, Ability] = {}
        self._clauses: dict[str, Callable[..., bool]] = {}
        self.index = lru_cache(maxsize=8)(self._index)  # a table is loaded again for every move

    def printed(self, key: str) -> Printed:
        if key not in self._printed:
            card = self.pool.get(key)
            if card is None:
                raise Refusal(UNKNOWN_CARD.format(key=key))
            self._printed[key] = self._compile(key, card)
        return self._printed[key]

    def ability(self, name: str) -> Ability:
        return self._abilities[name]

    def clause(self, name: str) -> Callable[..., bool]:
        return self._clauses[name]

    def _index(self, keys: tuple[str, ...], wall: int) -> Index:
        known = {key: self.printed(key) for key in set(keys)}
        if wall:
            known[DUMMY] = _dummy(wall)
        return Index([known[key] for key in keys])

    def _compile(self, key: str, card: Card) -> Printed:
        program = tree.load(card.reading.program)
        text = card.text_in(ZH)
        manual = card.reading.manual is not None
        abilities = [
            compile_ability(f"{key}/{line}", node) for line, node in enumerate(program.abilities, 1)
        ]
        for ability in abilities:
            self._abilities[ability.name] = ability
            self._clauses |= ability.clauses
        return Printed(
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
            manual_kinds=_kinds(text.text) if manual else frozenset(),
        )


def _dummy(power: int) -> Printed:
    return Printed(DUMMY, DUMMY, level=1, power=power)


def _kinds(text: str) -> frozenset[str]:
    lines = text.split()
    return frozenset(
        kind for words, kind in HEADINGS.items() if any(line.startswith(words) for line in lines)
    )


def _number(value: Any) -> int:
    """A stat of a card that a user made may be missing."""
    return max(value, 0) if isinstance(value, int) else 0
