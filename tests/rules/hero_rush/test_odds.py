from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest

from rules.core.cards import Pool
from rules.core.decks import Opening
from rules.hero_rush.odds import Payments, studies
from tests.catalogue import character


def without(cards, *gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def payments(field, level):
    if level <= 3:
        return {()}
    sizes = range(1, len(field) + 1)
    return {paid for size in sizes for paid in combinations(field, size) if sum(paid) == level}


@cache
def can_pay(level, hand, field, summons, deployed, coming):
    """Tries every line of play. `coming` is this turn's deployment draw, then each later turn."""
    (extra, *later) = coming
    if not later and summons and payments(field, level):
        return True
    lines = []
    if not deployed:
        lines += [(without(hand + extra, card), (*field, 1), summons, True) for card in set(hand)]
    if summons:
        lines += [
            (without(hand, card), (*without(field, *paid), card), summons - 1, deployed)
            for card in set(hand)
            for paid in payments(field, card)
        ]
    if any(can_pay(level, h, tuple(sorted(f)), s, d, coming) for h, f, s, d in lines):
        return True
    return bool(later) and can_pay(level, without(hand + later[0]), field, 3, False, (*later[1:],))


def deals(deck, sizes):
    """Each way to draw groups of these sizes, with the number of its orders."""
    if not sizes:
        yield (), 1
        return
    for group, ways in Counter(combinations(deck, sizes[0])).items():
        for rest, more in deals(without(deck, *group), sizes[1:]):
            yield (group, *rest), ways * more


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    "deck",
    [
        (1, 1, 1, 2, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6),
        (1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6),
        (1, 1, 1, 1, 1, 4, 5, 5, 5, 5, 5, 5, 6),
    ],
)
def test_paying_agrees_with_trying_every_line_of_play(deck, first):
    exact = Payments(Opening(deck, 6, 2, 2, mulligan=True), Counter(deck), first)
    for turn, sizes in ((1, (8, 1)), (2, (8, 1, 2, 1))):
        for level in (4, 5, 6):
            total = paying = holding = 0
            for (hand, *coming), ways in deals(deck, sizes):
                pays = can_pay(level, hand, (), 1 if first else 3, False, tuple(coming))
                total += ways
                paying += ways * pays
                holding += ways * pays * any(level in group for group in (hand, *coming))
            assert exact.chance(level, turn) == Fraction(paying, total)
            assert exact.chance_holding(deck.count(level), level, turn) == Fraction(holding, total)


def tables(*cards):
    opening = Opening([card.code for card in cards], 6, 2, 2, mulligan=True)
    return {s.key: [row.values for row in s.rows] for s in studies(opening, Pool(cards), True)}


def test_reach_counts_the_attackers_own_row():
    cards = [character(f"T-{reach}", "Scout", "斥候", range=reach) for reach in (0, 1, 3, 5)]
    assert tables(*cards) == {"reach": [[0.75, 0.5, 0.5], [0.5, 0.5, 0.25], [0.5, 0.25, 0.25]]}


def test_a_deck_smaller_than_a_hand_or_with_odd_stats_still_has_tables():
    odd = character("T-2", "Blank", "空白", level="X", range=None)
    assert set(tables(character("T-1", "Giant", "巨人", level=6), odd)) == {
        "paying",
        "summoning",
        "reach",
    }
    assert tables() == {}
