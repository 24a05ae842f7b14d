"""Which cards a card's text can pick, and whose text can pick it."""

from collections.abc import Callable

from rules.core.cards import Card, Pool
from rules.core.game import Game

Test = Callable[[Card], bool]


def picks(game: Game, pool: Pool, card: Card) -> list[Card]:
    test = pool.derived(_tests, game).get(card.code)
    return [other for other in pool if _are_peers(card, other) and test(other)] if test else []


def picked_by(game: Game, pool: Pool, card: Card) -> list[Card]:
    pickers = ((pool[code], test) for code, test in pool.derived(_tests, game).items())
    return [other for other, test in pickers if _are_peers(card, other) and test(card)]


def _are_peers(card: Card, other: Card) -> bool:
    return other.practice == card.practice and other is not card


def _tests(pool: Pool, game: Game) -> dict[str, Test]:
    return {card.code: test for card in pool if (test := game.reader.picks(card))}
