"""Sample hands, and the exact chance of drawing a card."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import comb
from random import Random
from typing import NamedTuple, cast

from msgspec import Struct

from rules.core.cards import Pool
from rules.core.decks import Opening
from rules.core.game import Game
from rules.core.wording import Refusal, Text

NO_MULLIGAN = Text("This game has no mulligan.", "本游戏不能调整起始手牌。")
NOT_IN_HAND = Text("The hand has {size} cards, numbered from 0.", "手牌共{size}张，编号从 0 开始。")


class Hand(NamedTuple):
    opening: list[str]  # after any mulligan, with each new card in the place of an old one
    put_away: list[str]
    turns: list[list[str]]  # the cards drawn on each turn


class Row(Struct):
    label: Text
    values: list[float]  # one share, from 0 to 1, for each column
    card: str = ""


class Study(Struct):
    """A table of odds that only one game has."""

    key: str
    title: Text
    model: Text  # what the figures assume
    across: Text  # what the columns are
    columns: list[Text]
    rows: list[Row]


def studies(game: Game, opening: Opening, pool: Pool, first: bool) -> list[Study]:
    """A game that has tables of its own gives them from `odds.studies` in its package."""
    if not game.has_part("odds"):
        return []
    return cast(list[Study], game.part("odds", "studies")(opening, pool, first))


def drawn_by(opening: Opening, turn: int, first: bool) -> int:
    """How many cards follow the opening hand, up to this turn. Turn 0 is that hand alone."""
    if not turn:
        return 0
    start = opening.first_turn if first or not opening.has_turn_order else opening.per_turn
    return start + (turn - 1) * opening.per_turn


def deal(
    opening: Opening, seed: int, put_away: Collection[int] = (), turns: int = 0, first: bool = True
) -> Hand:
    """Shuffle, draw, and replace the cards at the places `put_away`. One seed is one shuffle."""
    rng, pile = Random(seed), sorted(opening.pile)
    rng.shuffle(pile)
    hand, pile = pile[: opening.hand], pile[opening.hand :]
    if put_away and not opening.mulligan:
        raise Refusal(NO_MULLIGAN)
    if any(place not in range(len(hand)) for place in put_away):
        raise Refusal(NOT_IN_HAND.format(size=len(hand)))
    places = sorted(set(put_away))[: len(pile)]
    away = [hand[place] for place in places]
    for place in places:
        hand[place] = pile.pop(0)
    if away and opening.mulligan_returns:
        pile += away
        rng.shuffle(pile)
    ends = [drawn_by(opening, turn, first) for turn in range(turns + 1)]
    return Hand(hand, away, [pile[ends[turn] : ends[turn + 1]] for turn in range(turns)])


def chance(
    opening: Opening,
    hits: int,
    turn: int,
    *,
    at_least: int = 1,
    first: bool = True,
    mulligan: bool = False,
) -> Fraction:
    """The chance of having drawn `at_least` of `hits` cards by a turn.

    With `mulligan`, a hand that has too few of them keeps those and puts the rest away.
    """
    size, draws = len(opening.pile), drawn_by(opening, turn, first)
    hand = min(opening.hand, size)
    rest, failing = size - hand, Fraction()
    for held, dealt in _too_few(size, hits, hand, at_least):
        away = min(hand - held, rest) if mulligan and opening.mulligan else 0
        pile = rest if opening.mulligan_returns else rest - away
        for found, redrawn in _too_few(rest, hits - held, away, at_least - held):
            later = _too_few(pile, hits - held - found, draws, at_least - held - found)
            failing += dealt * redrawn * sum(odds for _, odds in later)
    return 1 - failing


def _too_few(size: int, hits: int, draws: int, wanted: int) -> Iterator[tuple[int, Fraction]]:
    """Each number of hits below `wanted` that some draws can give, with its chance."""
    draws = min(draws, size)
    for found in range(min(wanted, draws + 1)):
        if ways := comb(hits, found) * comb(size - hits, draws - found):
            yield found, Fraction(ways, comb(size, draws))
