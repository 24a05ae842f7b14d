"""A pool's cards, each compiled when a game first needs it."""

from collections.abc import Callable
from typing import Any

from rules.core.cards import Card, Pool
from rules.core.wording import ZH, Refusal, Text
from rules.hero_rush.engine.flags import KEYWORDS
from rules.hero_rush.engine.printed import BLANK_RUSH_POINT, DUMMY, Ability, Printed
from rules.hero_rush.terms import CHARACTER
from rules.hero_rush.text import tree

UNKNOWN_CARD = Text("There is no card {key} in the catalogue.", "卡库中没有{key}。")
DUMMY_POWER = 1000
RESPONSE_ACTIVATE = "应对·起动"


class Library:
    """Get one with `pool.derived(Library)`."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._printed = {
            DUMMY: dummy(DUMMY_POWER),
            BLANK_RUSH_POINT: Printed(BLANK_RUSH_POINT, is_character=False),
        }
        self._abilities: dict[str, Ability] = {}
        self._clauses: dict[str, Callable[..., bool]] = {}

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

    def _compile(self, key: str, card: Card) -> Printed:
        program = tree.load(card.reading.program)
        text = card.text_in(ZH)
        manual = card.reading.manual is not None
        return Printed(
            key,
            text.name,
            *(_number(card.stats.get(stat)) for stat in ("level", "power", "range")),
            color=card.stats.get("color") or "",
            traits="/".join(text.traits),
            keywords=sum({KEYWORDS[keyword] for keyword in program.keywords}),
            is_character=card.kind == CHARACTER,
            manual=manual,
            responds_by_hand=manual and RESPONSE_ACTIVATE in text.text,
        )


def dummy(power: int) -> Printed:
    return Printed(DUMMY, DUMMY, level=1, power=power)


def _number(value: Any) -> int:
    """A stat of a card that a user made may be missing."""
    return max(value, 0) if isinstance(value, int) else 0
