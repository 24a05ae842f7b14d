from collections import Counter
from random import Random

import pytest

from rules.core.cards import Card, CardText, Pool, Printing
from rules.core.decks import Deck
from rules.hero_rush.construction import CONSTRUCTION
from rules.hero_rush.table import TABLE
from tests.pools import practice_decks, practice_pool, read_deck, real_pool, shared


def character(code, color, name=None, printings=()):
    texts = {"zh-hans": CardText(name or code)}
    return Card(code, "character", texts, {"color": color}, printings=printings)


ALTERNATES = (Printing("A0", "A", "R"), Printing("A0", "A", "MR"), Printing("B0", "B", "R"))
POOL = Pool(
    [
        character("A0", "red", "「晨」灯", ALTERNATES),
        character("A1", "red", "「夜」灯"),
        *(character(f"A{n}", "red") for n in range(2, 17)),
        character("blue", "blue"),
        character("green", "green"),
        Card("point", "rush-point", {"zh-hans": CardText("冲击")}),
    ]
)
LEGAL = {f"A{n}": 3 for n in range(16)} | {"A16": 2}


def problems(changes, rush=9):
    deck = Deck(game="hero-rush", sections={"main": LEGAL | changes, "rush": {"point": rush}})
    return {problem.code: problem.cards for problem in CONSTRUCTION.problems(deck, POOL)}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, {}),
        ({"A16": 1, "blue": 1}, {}),
        ({"A16": 1}, {"too_few_cards": ()}),
        ({"A16": 3}, {"too_many_cards": ()}),
        ({"A16": 0, "A15": 2, "blue": 2, "green": 1}, {"too_many_colors": ("green",)}),
        ({"A16": 1, "A0@MR": 1}, {"too_many_copies": ("A0", "A0@MR")}),
        ({"A16": 1, "B0": 1}, {"too_many_copies": ("A0", "B0")}),
        ({"A16": 1, "point": 1}, {"wrong_section": ("point",)}),
        ({"A16": 1, "Z9": 1}, {"unknown_card": ("Z9",)}),
    ],
)
def test_each_rule_names_its_cards(changes, expected):
    assert problems(changes) == expected


def test_every_problem_is_reported_together():
    found = problems({"A0": 4, "blue": 1, "green": 1}, rush=8)
    assert found.keys() == {
        "too_many_cards",
        "too_many_copies",
        "too_many_colors",
        "rush_deck_size",
    }


@pytest.mark.parametrize(
    ("main", "too_many"),
    [
        ({"BP01-018": 3, "SD01-014": 3}, True),
        ({"BP01-001": 3, "BP01-001@MR": 1}, True),
        ({"SP01-042": 3, "CB01-006": 1}, True),
        ({"BP01-001": 3, "SD01-001": 3}, False),
    ],
)
def test_the_copy_limit_goes_by_full_name_on_real_cards(main, too_many):
    deck = Deck(game="hero-rush", sections={"main": main})
    codes = [problem.code for problem in CONSTRUCTION.problems(deck, real_pool("hero-rush"))]
    assert ("too_many_copies" in codes) == too_many


def test_published_decks_are_legal():
    paths = sorted(shared("cases/hero-rush/decks").glob("*.json"))
    assert len(paths) > 30
    for path in paths:
        assert CONSTRUCTION.problems(read_deck(path), real_pool("hero-rush")) == [], path.name


def test_about_half_of_all_opening_hands_hold_a_duplicate():
    deck = Deck(game="hero-rush", sections={"main": LEGAL})
    pile = CONSTRUCTION.opening(deck, POOL).pile
    sampled = [Random(seed).sample(pile, 6) for seed in range(400)]
    matches = (TABLE.start(POOL, [deck, None], {}, seed, first=0) for seed in range(400))
    dealt = [[card.code for card in match.position().zones["p1.hand"]] for match in matches]
    for hands in (sampled, dealt):
        assert 160 < sum(max(Counter(hand).values()) > 1 for hand in hands) < 240


def test_a_list_without_rush_points_is_given_nine():
    main = practice_decks("hero-rush")[0].sections["main"]
    deck = Deck(game="hero-rush", sections={"main": main})
    filled, notes = CONSTRUCTION.fill(deck, practice_pool("hero-rush"))
    assert (filled.size("rush"), len(notes)) == (9, 1)
