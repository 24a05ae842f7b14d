"""Published decks, and the faults that other tools have, on the real cards."""

import json

import pytest

from decks.formats.reading import read_list
from rules.core.decks import Deck, is_legal
from rules.marvel_champions import GAME
from rules.marvel_champions.library import library
from tests.pools import ROOT, read_deck, real_pool, shared

CASES = shared("cases/marvel-champions")
RULES = GAME.construction


@pytest.fixture(scope="module")
def pool():
    return real_pool(GAME.slug)


def faults(pool, hero, cards, aspects=("leadership",)):
    main = library(pool).kit(hero).required | cards
    deck = Deck(game=GAME.slug, options={"hero": hero, "aspects": [*aspects]})
    deck.sections["main"] = main
    found = [p for p in RULES.problems(deck, pool) if p.code != "too_few_cards"]
    return {problem.code: problem for problem in found}, RULES.offers(deck, pool)


@pytest.mark.parametrize("path", sorted(CASES.glob("decks-*.json")), ids=lambda path: path.stem)
def test_every_deck_gets_its_verdict(pool, path):
    for case in json.loads(path.read_bytes()):
        problems, expected = (
            read_list(json.dumps(case["deck"]), GAME, pool).problems,
            case["expected"],
        )
        errors = [problem for problem in problems if problem.severity == "error"]
        assert {
            "legal": is_legal(problems),
            "errors": {error.code for error in errors},
            "cards": {pool[key].code for error in errors for key in error.cards},
            "warnings": {problem.code for problem in problems if problem not in errors},
        } == {
            "legal": expected["legal"],
            "errors": {error["code"] for error in expected["errors"]},
            "cards": {code for error in expected["errors"] for code in error["cards"]},
            "warnings": set(expected["warnings"]),
        }, case["deck"]["id"]


@pytest.mark.parametrize("name", ["hawkeye", "spider-woman"])
def test_the_shipped_starters_are_legal(pool, name):
    deck = read_deck(ROOT / f"fixtures/marvel-champions/decks/starter-{name}.json")
    assert RULES.problems(deck, pool) == []


def test_five_aspects_are_too_many_for_adam_warlock(pool):
    fifth = next(c.code for c in pool if c.stats["aspect"] == "pool" and c.kind == "event")
    four = dict.fromkeys(("01052", "01060", "01069", "01077"), 1)
    assert not faults(pool, "21031a", four)[0]
    assert [*faults(pool, "21031a", four | {fifth: 1})[0]] == ["warlock_aspects_unequal"]


def test_maria_hills_single_supports_are_named(pool):
    supports = [
        card.code
        for card in pool
        if card.kind == "support"
        and "S.H.I.E.L.D." in card.texts["en"].traits
        and card.stats["aspect"] in ("aggression", "justice", "protection")
    ][:6]
    problem = faults(pool, "50001a", dict.fromkeys(supports, 1))[0]["maria_hill_supports"]
    assert [*problem.cards] == supports and len(supports) == 6
    assert "exactly 3 titles" in problem.message.en


@pytest.mark.parametrize(
    ("code", "fault"),
    [("04035", "other_hero_card"), ("01101", "encounter_card"), ("53034", "linked_card")],
)
def test_barred_cards_are_illegal_and_not_offered(pool, code, fault):
    found, offered = faults(pool, "03001a", {code: 1}, ["aggression"])
    assert [*found] == [fault] and not offered(pool[code])


def test_a_limit_for_each_player_is_no_limit_on_the_deck(pool):
    assert not faults(pool, "03001a", {"40053": 3}, [pool["40053"].stats["aspect"]])[0]


def test_heroes_go_by_number(pool):
    kit = library(pool).kit("51001a")
    assert kit.alter_ego.code == "51001b" and "51002" in kit.required
    assert [*faults(pool, "51001a", {"23012": 1})[0]] == ["unique_match"]
    assert len({term.label for term in library(pool).heroes}) == len(library(pool).heroes) == 65


@pytest.mark.parametrize(
    ("form", "hero"), [("12001c", "12001a"), ("29003a", "29001a"), ("31002a", "31001a")]
)
def test_any_form_names_its_hero(pool, form, hero):
    assert library(pool).kit(form).hero.code == hero


def test_both_identity_cards_of_spdr_are_shown(pool):
    (_, identity), *_ = RULES.companions(Deck(game=GAME.slug, options={"hero": "31001a"}), pool)
    assert [*identity] == ["31001a", "31002a"]


def test_every_hero_has_an_obligation_and_a_nemesis(pool):
    kits = [library(pool).kit(term.key) for term in library(pool).heroes]
    assert all(kit.obligations and kit.nemesis for kit in kits)
    assert sum(len(kit.side_decks) for kit in kits) == 5


def test_equality_with_pool_may_count_the_heros_own_cards(pool):
    pink = next(c.code for c in pool if c.stats["aspect"] == "pool" and c.data["deck_limit"] == 3)
    found, _ = faults(pool, "04031a", {pink: 3, "01060": 1}, ["pool", "justice"])
    assert [problem.severity for problem in found.values()] == ["warning"]
