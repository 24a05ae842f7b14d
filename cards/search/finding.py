"""The search itself, as the pages, the API, the builder and the command call it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cards.catalogue import has_real_cards
from cards.search.bits import rows_in
from cards.search.index import Index
from cards.search.matching import Matcher
from cards.search.names import suggest
from cards.search.ordering import in_order
from cards.search.query import parse
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.wording import EN

SUGGESTIONS = 6


class Hit(NamedTuple):
    card: Card
    printing: Printing  # the first that matched

    @property
    def key(self) -> str:
        """How a deck would name it: by number alone, unless the search chose another art."""
        usual = next((p for p in self.card.printings if p.code == self.printing.code), None)
        return self.printing.code if usual in (self.printing, None) else self.printing.key


class Results:
    """The hits in order. Only those that are asked for are ever listed."""

    def __init__(self, matcher: Matcher, tiers: list[int], ordered: list[int] | None) -> None:
        self._index = matcher.index
        self._words = " ".join(matcher.words)
        self._tiers = tiers  # sets of rows, the best matches first
        self._ordered = ordered
        self._count = sum(map(int.bit_count, tiers))
        self.lists_printings = matcher.prints

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Hit]:
        return iter(self[:])

    def __getitem__(self, part: slice) -> list[Hit]:
        return [*map(self.hit, self.rows(part))]

    def hit(self, row: int) -> Hit:
        return Hit(*self._index.layout.rows[row])

    def rows(self, part: slice) -> list[int]:
        """The hits as rows of the pool's index, by which callers may cache what they make."""
        if self._ordered is not None:
            return self._ordered[part]
        start, stop, _ = part.indices(len(self))
        rows = []
        for tier in self._tiers:
            size = tier.bit_count()
            if start < size and stop > 0:
                rows += rows_in(tier, max(start, 0), stop)
            start, stop = start - size, stop - size
        return rows

    def cards(self) -> list[Card]:
        return [hit.card for hit in self]

    def suggestions(self) -> list[Card]:
        """Cards with a name or number near to the words of a search that found nothing."""
        return [] if len(self) else suggest(self._index.pool, self._words, SUGGESTIONS)


def search(
    game: Game,
    pool: Pool,
    query: str,
    *,
    user: Any = None,
    among: Callable[[Card], bool] | None = None,
    practice: bool = False,
    language: str = EN,
) -> Results:
    """Run a query, or raise a Refusal that says what is wrong with it.

    `user` is looked at only by terms such as `is:owned`, and `language` only by `order:name`.
    """
    index = pool.derived(Index)
    layout = index.layout
    matcher = Matcher(game, index, user)
    found = matcher.run(parse(query))
    if has_real_cards(pool) and not (practice or matcher.wants_practice):
        found &= ~index.practice
    if index.retired and not matcher.wants_retired:
        found &= ~index.retired
    if not matcher.prints:
        found = layout.one_for_each_card(found)
    if among:
        found = layout.of_rows(row for row in rows_in(found) if among(layout.rows[row][0]))
    if matcher.order:
        ordered = in_order(game, index, found, matcher.order, matcher.descending, language)
        return Results(matcher, [found], ordered)
    return Results(matcher, _by_relevance(index, found, matcher.words), None)


def _by_relevance(index: Index, found: int, words: list[str]) -> list[int]:
    """Cards of exactly that name, then those with the words in their name, then the rest."""
    if not words or found.bit_count() < 2:
        return [found]
    exact = found & index.exactly_named(" ".join(words))
    in_name = found ^ exact
    for word in words:
        in_name &= index.names.containing(word) | index.pinyin.surely(word)
    return [exact, in_name, found ^ exact ^ in_name]
