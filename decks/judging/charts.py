"""A deck's curve and its splits, counted from whichever stats its game charts."""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from cards.drawing.frames import color_of
from cards.drawing.wording import term_of
from longbox.web.language import in_both_languages
from rules.core.cards import Card, Pool
from rules.core.decks import Deck, Entry
from rules.core.game import Game
from rules.core.vocabulary import Stat, Term
from rules.core.wording import Text

KIND = "kind"
CURVE_STEPS = 12  # a curve shows its empty steps only if it has no more than these


class Bar(NamedTuple):
    term: Term
    copies: int
    percent: int  # of the longest bar

    @property
    def color(self) -> str:
        return color_of(self.term)


class Chart(NamedTuple):
    label: Text
    bars: list[Bar]
    is_curve: bool
    average: str


@cache
def stat_named(game: Game, key: str) -> Stat:
    """A card's kind is charted and grouped by as if it were a stat."""
    if key == KIND:
        return Stat(KIND, in_both_languages(_("Type")), "word", values=game.kinds)
    return next(stat for stat in game.stats if stat.key == key)


def cost_stat(game: Game) -> str | None:
    return next((stat.key for stat in game.stats if stat.corner == "cost"), None)


def values_of(card: Card, key: str) -> list[Any]:
    value = card.kind if key == KIND else card.stats.get(key)
    if isinstance(value, dict):
        return list(Counter(value).elements())
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def term_for(stat: Stat, value: Any) -> Term:
    return term_of(stat.values, str(value))


def rank(stat: Stat, value: Any) -> tuple[int, int, str]:
    """Numbers in order, then the known words in the game's order, then the rest."""
    if isinstance(value, int):
        return 0, value, ""
    keys = [term.key for term in stat.values]
    return (1, keys.index(value), "") if value in keys else (2, 0, str(value))


def charts_of(game: Game, deck: Deck, pool: Pool) -> list[Chart]:
    entries = list(deck.entries(game.construction.sections[0].key, pool))
    return [_chart(stat_named(game, key), entries) for key in game.construction.charts]


def _chart(stat: Stat, entries: list[Entry]) -> Chart:
    counts: Counter[Any] = Counter()
    for entry in entries:
        for value in values_of(entry.card, stat.key):
            counts[value] += entry.copies
    numbers = {value: copies for value, copies in counts.items() if isinstance(value, int)}
    is_curve = stat.type == "number"
    if is_curve:
        span = [*numbers, 1, 5]
        if max(span) - min(span) < CURVE_STEPS:
            counts.update(dict.fromkeys(range(min(span), max(span) + 1), 0))
    longest = max(counts.values(), default=0) or 1
    bars = [
        Bar(term_for(stat, value), counts[value], round(100 * counts[value] / longest))
        for value in sorted(counts, key=lambda value: rank(stat, value))
    ]
    total = sum(value * copies for value, copies in numbers.items())
    return Chart(
        stat.label, bars, is_curve, f"{total / sum(numbers.values()):.2f}" if numbers else ""
    )
