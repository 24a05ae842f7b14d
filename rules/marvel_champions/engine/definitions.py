"""Each face of a card in the form that the engine looks at, worked out once for a pool."""

from typing import Any

import msgspec

from rules.core.cards import Card, Face, Pool
from rules.core.wording import EN, ZH, Text
from rules.marvel_champions.terms import ENCOUNTER
from rules.marvel_champions.text.phrases import plain_name
from rules.marvel_champions.text.script import Script
from rules.marvel_champions.uniqueness import title_of


class Definition:
    def __init__(self, card: Card, face: Card | Face, script: Script) -> None:
        english = face.texts.get(EN) or next(iter(face.texts.values()))
        self.code = face.code
        self.kind = face.kind
        self.name = plain_name(english.name)
        self.short_name = plain_name(english.name.partition(" (")[0])  # as other cards call it
        self.subtitle = Text(english.subname, face.texts.get(ZH, english).subname)
        self.traits = frozenset(map(plain_name, english.traits))
        self.stats: dict[str, Any] = face.stats
        self.data: dict[str, Any] = face.data
        self.script = script
        self.by_hand = script.by_hand
        # It has rules that apply without the engine knowing when.
        self.needs_watching = bool(script.unread) or any(
            ability.forced and not ability.trigger for ability in script.abilities
        )
        self.resources: tuple[str, ...] = tuple(face.stats.get("resource", ()))
        self.faction: str = card.stats.get("aspect", "")
        self.group: str = card.stats.get("group", "")
        self.is_encounter = self.faction == ENCOUNTER
        self.permanent = bool(face.data.get("permanent")) or "permanent" in script.keywords
        self.title = title_of(card) if card.stats.get("unique") or card.kind == "hero" else None
        self.triggered = [
            (index, ability) for index, ability in enumerate(script.abilities) if ability.trigger
        ]

    def number(self, key: str) -> int:
        """A printed number. A dash is 0, and so is an X, which the card's text defines."""
        value = self.stats.get(key, self.data.get(key))
        return value if isinstance(value, int) else 0


class Definitions(dict[str, tuple[Definition, ...]]):
    """A card's faces, front first, by any of its keys."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    def __missing__(self, key: str) -> tuple[Definition, ...]:
        card = self.pool[key]
        sides: list[Card | Face] = [card, *card.faces]
        program = card.reading.program or [{"unread": 1}] * len(sides)
        scripts = msgspec.convert(program, list[Script])
        self[key] = tuple(Definition(card, *pair) for pair in zip(sides, scripts, strict=True))
        return self[key]

    def face_named(self, key: str) -> int:
        return next(
            (index for index, definition in enumerate(self[key]) if definition.code == key), 0
        )
