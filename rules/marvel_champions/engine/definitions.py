"""Each face of a card in the form that the engine looks at, worked out once for a pool."""

from copy import copy
from typing import Any, Final

from rules.core.cards import Card, Face, Pool
from rules.core.wording import EN, ZH, Text
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.memo import Memo
from rules.marvel_champions.terms import ENCOUNTER, VILLAIN, plain_name
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.script import Ability, Script, Trigger
from rules.marvel_champions.tree.storing import scripts_of
from rules.marvel_champions.uniqueness import title_of

UNREAD: Final = Script((Ability(timing="constant"),))

Moment = tuple[type, str]  # a kind of occurrence, and one of its windows


def moments_of(trigger: Trigger) -> set[Moment]:
    return {
        (kind, "after" if trigger.timing == "after" else event.window())
        for event in trigger.events
        for kind in handlers.EVENTS[type(event)][0]
    }


class Definition:
    __slots__ = (
        *("__weakref__", "_other_kinds", "by_hand", "code", "data", "faction", "group"),
        *("is_encounter", "keywords", "kind", "name", "node_kinds", "nodes", "recalled"),
        *("resources", "script", "short_name", "stats", "subtitle", "title", "traits"),
    )

    def __init__(self, card: Card, face: Card | Face, script: Script) -> None:
        english = face.texts.get(EN) or next(iter(face.texts.values()))
        self.code = face.code
        self.kind = VILLAIN if face.kind == "leader" else face.kind  # in every respect
        self.name = plain_name(english.name)
        self.short_name = plain_name(english.name.partition(" (")[0])  # as other cards call it
        self.subtitle = Text(english.subname, face.texts.get(ZH, english).subname)
        self.traits = frozenset(map(plain_name, english.traits))
        self.stats: dict[str, Any] = face.stats
        self.data: dict[str, Any] = face.data
        self.resources: tuple[str, ...] = tuple(face.stats.get("resource", ()))
        self.faction: str = card.stats.get("aspect", "")
        self.group: str = card.stats.get("group", "")
        self.is_encounter = self.faction == ENCOUNTER
        self.title = title_of(card) if card.stats.get("unique") or card.kind == "hero" else None
        self._take_text(script)

    def _take_text(self, script: Script) -> None:
        self.script, self.by_hand = script, script.by_hand
        self.nodes = script.walk()
        self.node_kinds = frozenset(map(type, self.nodes))
        self.keywords = {rule.word: rule for rule in script.rules if isinstance(rule, Keyword)}
        if self.data.get("permanent"):
            self.keywords["permanent"] = Keyword("permanent")
        self.recalled = Memo(self)
        self._other_kinds: dict[tuple[str, bool], Definition] = {}

    def number(self, key: str) -> int:
        """A printed number. A dash is 0, and so is an X, which the card's text defines."""
        value = self.stats.get(key, self.data.get(key))
        return value if isinstance(value, int) else 0

    def with_text(self, script: Script) -> "Definition":
        other = copy(self)
        other._take_text(script)
        return other

    def acting_as(self, kind: str, down: bool) -> "Definition":
        """The face as a card of another kind: blank and, face down, nameless as well."""
        if (kind, down) not in self._other_kinds:
            other = self._other_kinds[kind, down] = self.with_text(Script())
            other.kind = kind
            if down:
                other.name = other.short_name = other.faction = other.group = ""
                other.traits, other.resources, other.title = frozenset(), (), None
                other.stats, other.data, other.keywords = {}, {}, {}
        return self._other_kinds[kind, down]


class Definitions(dict[str, tuple[Definition, ...]]):
    """A card's faces, front first, by any of its keys."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    def __missing__(self, key: str) -> tuple[Definition, ...]:
        card = self.pool[key]
        sides = card.sides
        program = card.reading.program
        scripts = scripts_of(program) if program else [UNREAD] * len(sides)
        self[key] = tuple(Definition(card, *pair) for pair in zip(sides, scripts, strict=True))
        return self[key]

    def face_named(self, key: str) -> int:
        codes = [face.code for face in self[key]]
        return codes.index(key) if key in codes else 0
