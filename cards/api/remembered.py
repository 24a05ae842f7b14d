"""Describing a page of cards takes longer than finding them, so each description is kept."""

from cards.api.shapes import CardAnswer, card_answer
from cards.search.finding import Results, search
from longbox.web.vocabulary import vocabulary
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import EN

MOST = 5_000  # for each pool, about 6 MB


def described(
    game: Game, pool: Pool, results: Results, part: slice, language: str
) -> list[CardAnswer]:
    prints, kept = results.lists_printings, pool.derived(_kept)
    if sum(map(len, [*kept.values()])) > MOST:
        kept.clear()
    made = kept.setdefault((language, vocabulary(), prints), {})
    return [
        made.get(row) or made.setdefault(row, card_answer(game, results.hit(row), language, prints))
        for row in results.rows(part)
    ]


def warm(game: Game, pool: Pool) -> None:
    """Made in one go they also lie together in memory, and are encoded in half the time."""
    described(game, pool, search(game, pool, ""), slice(MOST), EN)


def _kept(pool: Pool) -> dict[tuple[str, str, bool], dict[int, CardAnswer]]:
    """By language, vocabulary and whether printings are listed; then by the index's row."""
    return {}
