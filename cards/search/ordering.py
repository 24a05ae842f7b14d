"""What `order:` does."""

from collections.abc import Callable
from typing import Any

from cards.search.bits import rows_in
from cards.search.fields import (
    NameField,
    SearchField,
    SetField,
    ValueField,
    WordField,
    field_names,
    fields_of,
    shown,
    unknown_value,
)
from cards.search.folding import name_key, romanised
from cards.search.index import Index
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.wording import same

ORDER = ("order", "sort", "排序")
Rank = Callable[[Card, Printing], Any]  # None where the card has no such value


def orders_of(game: Game) -> list[SearchField]:
    fields = fields_of(game).values()
    return [f for f in fields if isinstance(f, NameField | ValueField) or f.key == "number"]


def in_order(
    game: Game, index: Index, found: int, name: str, descending: bool, language: str
) -> list[int]:
    """The rows, sorted. Cards without the value come last in either direction."""
    field, orders = field_names(game).get(name_key(name)), orders_of(game)
    if field is None or field not in orders:
        raise unknown_value(shown(ORDER[0], same(ORDER[-1])), name, (o.name for o in orders))
    places = index.pool.derived(_places, game, field.key, descending, language)
    return sorted(rows_in(found), key=places.__getitem__)


def _places(pool: Pool, game: Game, key: str, descending: bool, language: str) -> dict[int, int]:
    """Each row's place in one order."""
    index = pool.derived(Index)
    rank = _rank(fields_of(game)[key], index, language)
    ranks = {row: rank(*printing) for row, printing in index.layout.rows.items()}
    ranked = [row for row in ranks if ranks[row] is not None]
    ranked.sort(key=ranks.__getitem__, reverse=descending)
    ranked += [row for row in ranks if ranks[row] is None]
    return {row: place for place, row in enumerate(ranked)}


def _rank(field: SearchField, index: Index, language: str) -> Rank:
    if isinstance(field, NameField):
        return lambda card, _: romanised(card.text_in(language).name)
    if not isinstance(field, ValueField):
        return lambda _, printing: printing.code
    if isinstance(field, SetField):
        order = list(index.pool.sets)
    elif isinstance(field, WordField):
        order = [term.key for term in field.choices(index)]
    else:
        order = sorted(value for value in field.groups(index) if not isinstance(value, str))
    places = {value: place for place, value in enumerate(order)}
    return lambda card, printing: next(
        (places[value] for value in field.values(card, printing) if value in places), None
    )
