"""Cards as the rules see them, and the pool in which they are looked up."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import lru_cache, partial
from typing import Any, TypeVar, TypeVarTuple, cast

from msgspec import Struct, field, json

from rules.core.wording import EN, Text

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

FORMER_KEYS = "former_keys"  # a table: each key of a card that gave way, and the key that it became


class Plain(Struct, frozen=True, omit_defaults=True, gc=False):
    """Data that holds no cycle, so the collector need not walk a whole catalogue of it."""


class Printing(Plain, frozen=True):
    """One physical version of a card."""

    code: str
    set: str
    rarity: str = ""
    foil: bool = False
    serial: int = 1  # 2 for the second printing of one number and rarity
    environment: str = ""
    quantity: int = 1  # copies in its product
    image: str = ""  # the stored picture's name; empty until it is downloaded
    data: dict[str, Any] = field(default_factory=dict)  # facts that only one game has

    @property
    def key(self) -> str:
        """How deck files and collections name exactly this printing: `BP01-001@HR.2`."""
        if not self.rarity:
            return self.code
        serial = f".{self.serial}" if self.serial > 1 else ""
        return f"{self.code}@{self.rarity}{serial}{'.foil' if self.foil else ''}"


class CardText(Plain, frozen=True):
    """What one face says in one language."""

    name: str
    text: str = ""
    traits: tuple[str, ...] = ()  # in the same order in every language
    subname: str = ""
    flavor: str = ""
    origin: str = "official"  # or community, machine, literal, user


class Face(Plain, frozen=True):
    """A further side of a card that has several."""

    code: str
    kind: str
    texts: dict[str, CardText]
    stats: dict[str, Any] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)


class Reworded(Plain, frozen=True):
    why: Text
    words: str  # our own, in English


class Reading(Plain, frozen=True):
    """What a game made of a card's printed text. Worked out once and stored with the card."""

    manual: Text | None = None  # why the engine leaves the text to the player
    program: Any = None  # the syntax trees, as JSON values or as one string of JSON
    literal: str = ""  # the trees, rendered as English
    literal_traits: tuple[str, ...] = ()  # in English, for a card that has none
    tags: dict[str, tuple[str, ...]] = field(default_factory=dict)  # values of Game.tags
    notices: tuple[Text, ...] = ()  # where a translation plays differently
    reworded: tuple[Reworded, ...] = ()  # where it plays from other words than its print

    @property
    def trees(self) -> Any:
        """The program as JSON values."""
        return json.decode(self.program) if isinstance(self.program, str) else self.program


class Card(Plain, frozen=True):
    """What the rules count as one card, whatever its number or art."""

    code: str
    kind: str
    texts: dict[str, CardText]  # by language
    stats: dict[str, Any] = field(default_factory=dict)  # values of Game.stats
    data: dict[str, Any] = field(default_factory=dict)  # facts for the rules alone
    printings: tuple[Printing, ...] = ()  # the first is the usual one
    faces: tuple[Face, ...] = ()  # the sides after the front
    practice: bool = False
    reading: Reading = Reading()

    @property
    def sides(self) -> "tuple[Card | Face, ...]":
        return (self, *self.faces)

    def text_in(self, language: str) -> CardText:
        return self.texts.get(language) or self.texts.get(EN) or next(iter(self.texts.values()))


class CardSet(Plain, frozen=True):
    """A product."""

    code: str
    names: dict[str, str]  # by language
    released: str = ""  # an ISO date


class CardList(Struct, omit_defaults=True):
    """Everything that one source gives: what a fixture holds and an importer returns."""

    sets: list[CardSet]
    cards: list[Card]
    tables: dict[str, Any] = field(default_factory=dict)  # the game's other reference data


class Pool:
    """A fixed collection of one game's cards, found by any number or printing key."""

    def __init__(
        self,
        cards: Iterable[Card],
        sets: Iterable[CardSet] = (),
        tables: dict[str, Any] | None = None,
    ) -> None:
        self.cards = tuple(cards)
        self.sets = {card_set.code: card_set for card_set in sets}
        self.tables = tables or {}
        self._derived: dict[tuple[object, ...], object] = {}
        self._by_key = {face.code: card for card in self.cards for face in card.faces}
        self._printings: dict[str, Printing] = {}
        for card in self.cards:
            self._by_key[card.code] = card
            for printing in card.printings:
                self._by_key[printing.code] = self._by_key[printing.key] = card
                self._printings[printing.key] = printing
                self._printings.setdefault(printing.code, printing)
        for former, key in self.tables.get(FORMER_KEYS, {}).items():
            if former not in self._by_key and key in self._printings:
                self._by_key[former] = self._by_key[key]
                self._printings[former] = self._printings[key]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

    def __getitem__(self, key: str) -> Card:
        return self._by_key[key]

    def get(self, key: str) -> Card | None:
        return self._by_key.get(key)

    def printing(self, key: str) -> Printing | None:
        """The printing that a key names; for a bare number, the first with that number."""
        return self._printings.get(key)

    def say(self, text: Text, language: str) -> str:
        """A sentence as plain text, with this pool's names for the cards that it mentions."""

        def name_of(key: str) -> str:
            if not (card := self.get(key)):
                return key
            side = next((face for face in card.faces if face.code == key), card)
            return (side.texts.get(language) or side.texts.get(EN) or card.text_in(language)).name

        return text.spoken(language, name_of)

    def derived(self, build: Callable[["Pool", *Ts], T], *arguments: *Ts) -> T:
        """`build(pool, *arguments)`, worked out once. A pool never changes, so it stays true."""
        key = (build, *arguments)
        if key not in self._derived:
            self._derived[key] = build(self, *arguments)
        return cast(T, self._derived[key])

    def afresh(self) -> "Pool":
        """The same cards, for work that is done once: what is derived goes when the copy does."""
        other = copy(self)
        other._derived = {}
        return other

    def remembering(self, build: Callable[["Pool", *Ts], T], most: int) -> Callable[[*Ts], T]:
        """The same for arguments that have no end, such as a user's: only the latest are kept."""
        return cast(Callable[[*Ts], T], self.derived(_remembering, build, most))


def _remembering(pool: Pool, build: Callable[..., T], most: int) -> Callable[..., T]:
    return lru_cache(most)(partial(build, pool))
