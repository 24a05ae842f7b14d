"""A deck, what can be wrong with one, and the construction rules that a game provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from msgspec import Struct, field

from rules.core.boosters import Booster
from rules.core.cards import Card, Pool
from rules.core.vocabulary import Setting, Term
from rules.core.wording import Refusal, Text, listed, mention

MAYBE: Final = "maybe"  # the section that no rule counts
MAX_PLAYED_CARDS: Final = 500  # in a deck on a table or in the lab
MOST_NAMED: Final = 20  # cards in one refusal

UNKNOWN_CARD = Text("Not in the catalogue: {cards}.", "卡库中没有：{cards}。")
UNKNOWN_SECTION = Text("This game has no section called “{name}”.", "本游戏没有“{name}”区。")
WRONG_SECTION = Text("{cards} cannot be in the {section}.", "{cards}不能放入{section}。")


class Deck(Struct, kw_only=True):
    """The deck file. Each section maps a card number or printing key to its copies."""

    format: int = 1
    game: str
    name: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    sections: dict[str, dict[str, int]] = field(default_factory=dict)

    def size(self, section: str) -> int:
        return sum(self.sections.get(section, {}).values())

    def entries(self, section: str, pool: Pool) -> Iterator["Entry"]:
        """The lines of a section whose cards are known."""
        for key, count in self.sections.get(section, {}).items():
            if count > 0 and (card := pool.get(key)):
                yield Entry(key, card, count)

    def leaders(self, pool: Pool) -> list[str]:
        """The keys of the cards that its options name, such as a hero."""
        return [key for key in self.options.values() if isinstance(key, str) and key in pool]

    def lines(self) -> list[tuple[str, int]]:
        """Each key with its copies, outside the Maybe section."""
        sections = (cards for name, cards in self.sections.items() if name != MAYBE)
        return [line for cards in sections for line in cards.items()]

    def stacked(self, section: str) -> list[tuple[str, int]]:
        """A section's lines as they lie before a shuffle, whatever their order in the file."""
        return sorted(self.sections.get(section, {}).items())

    def unknown_cards(self, pool: Pool) -> list[str]:
        """The keys that the catalogue lacks, outside the Maybe section."""
        keys = (key for key, count in self.lines() if count)
        return [key for key in dict.fromkeys(keys) if key not in pool]

    def check_known(self, pool: Pool) -> None:
        """Refuse a deck from which cards would silently go missing."""
        if unknown := self.unknown_cards(pool):
            raise Refusal(UNKNOWN_CARD.format(cards=listed(unknown[:MOST_NAMED])))


class Entry(NamedTuple):
    key: str
    card: Card
    copies: int


class Difference(Struct):
    """The copies of one card in two versions of a deck."""

    section: str
    card: str
    before: int
    after: int

    @property
    def by(self) -> int:
        return self.after - self.before


class Problem(NamedTuple):
    code: str
    message: Text
    cards: tuple[str, ...] = ()  # keys, as the deck has them
    severity: Literal["error", "warning"] = "error"


def is_legal(problems: Sequence[Problem]) -> bool:
    return all(problem.severity != "error" for problem in problems)


@dataclass(frozen=True)
class Section:
    key: str
    label: Text
    kinds: tuple[str, ...] = ()  # what belongs here; empty leaves that to the game's checks
    target: int | None = None  # the size that the builder counts toward


@dataclass(frozen=True)
class Opening:
    """How a player comes by cards, for sample hands and odds."""

    pile: Sequence[str]  # one key for each physical card that is shuffled
    hand: int
    per_turn: int
    first_turn: int  # cards that the first player draws on turn one
    mulligan: bool  # once, any number; the cards put away cannot be redrawn by it
    mulligan_returns: bool = True  # whether those cards are then shuffled back
    has_turn_order: bool = True  # False where nobody goes second
    note: Text | None = None  # what `per_turn` takes for granted


class Construction(ABC):
    """How a game's decks are built. A game exposes one as `construction.CONSTRUCTION`."""

    sections: tuple[Section, ...]
    options: tuple[Setting, ...] = ()
    charts: tuple[str, ...] = ()  # stats (or "kind") to chart in the builder; the curve first

    @abstractmethod
    def check(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        """Every breach of this game's own rules."""

    @abstractmethod
    def opening(self, deck: Deck, pool: Pool) -> Opening: ...

    def problems(self, deck: Deck, pool: Pool) -> list[Problem]:
        """The validator: the checks that all games share, then the game's own."""
        return [*self._strays(deck, pool), *self.check(deck, pool)]

    def size(self, deck: Deck, section: str, pool: Pool) -> int:
        """How many of a section's cards count toward its target."""
        return deck.size(section)

    def repairs(self, deck: Deck, pool: Pool) -> list[tuple[Text, dict[str, dict[str, int]]]]:
        """Mends that need no choice: a label, and the copies wanted of cards in each section."""
        return []

    def section_for(self, card: Card) -> str:
        """Where a card goes when nobody said."""
        return next((s for s in self.sections if card.kind in s.kinds), self.sections[0]).key

    @property
    def booster(self) -> Booster:
        return Booster({self.sections[0].key: 10}, usual=10)

    def is_supplied(self, card: Card, pool: Pool) -> bool:
        """Whether a card comes with any deck that needs it, in any format or sealed pool."""
        return False

    def can_be_in_main_deck(self, card: Card) -> bool:
        return card.kind in self.sections[0].kinds

    def offers(self, deck: Deck, pool: Pool) -> Callable[[Card], bool]:
        """A test for the cards that the builder's search shows for this deck."""
        return lambda card: True

    def fill(self, deck: Deck, pool: Pool, before: Deck | None = None) -> tuple[Deck, list[Text]]:
        """The deck with the cards that go without saying, and a note for each addition.

        It runs on a new deck, on a list that was not a deck file, and when options change,
        in which case `before` is the deck with its old options.
        """
        return deck, []

    def companions(self, deck: Deck, pool: Pool) -> list[tuple[Text, dict[str, int]]]:
        """Labelled groups of cards that come with the deck but are not in its list."""
        return []

    def brought(self, deck: Deck, pool: Pool) -> list[Card]:
        """Each different card that the deck brings to the table."""
        further = (key for _, cards in self.companions(deck, pool) for key in cards)
        found = map(pool.get, [*dict(deck.lines()), *further])
        return list({card.code: card for card in found if card}.values())

    def identity(self, deck: Deck, pool: Pool) -> list[Term]:
        """What players would call the deck by, such as its colours or its hero."""
        return []

    def _strays(self, deck: Deck, pool: Pool) -> Iterator[Problem]:
        if unknown := deck.unknown_cards(pool):
            yield Problem("unknown_card", UNKNOWN_CARD.format(cards=listed(unknown)), (*unknown,))
        known = {section.key: section for section in self.sections}
        for name, cards in deck.sections.items():
            section = known.get(name)
            if section is None and name != MAYBE and cards:
                yield Problem("wrong_section", UNKNOWN_SECTION.format(name=name), (*cards,))
            elif section and section.kinds:
                strays = [
                    e.key for e in deck.entries(name, pool) if e.card.kind not in section.kinds
                ]
                if strays:
                    names = listed(map(mention, strays))
                    message = WRONG_SECTION.format(cards=names, section=section.label)
                    yield Problem("wrong_section", message, (*strays,))
