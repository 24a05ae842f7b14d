"""The deck rules, on the practice cards and variations of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.core.cards import CardSet, CardText, Pool, Printing
from rules.core.decks import Deck
from rules.core.wording import Refusal
from rules.marvel_champions.construction import CONSTRUCTION
from rules.marvel_champions.uniqueness import Title
from tests.pools import practice_decks, practice_pool

POOL = practice_pool("marvel-champions")
LAMPLIGHTER, TIDEWRIGHT = practice_decks("marvel-champions")
HERO = "P0001a"


def deck_with(cards=None, base=LAMPLIGHTER, **options):
    main = base.sections["main"] | (cards or {})
    return replace(base, options=base.options | options, sections={"main": main})


def pool_with(*cards, **hero_rules):
    hero = replace(POOL[HERO], data=POOL[HERO].data | hero_rules)
    return Pool((*(c for c in POOL if c.code != HERO), hero, *cards), (), POOL.tables)


def variant(of, code, name=None, subname="", text="", **stats):
    card = POOL[of]
    words = CardText(name or card.texts["en"].name, text, subname=subname)
    printings = (Printing(code, "practice"),)
    return replace(
        card, code=code, texts={"en": words}, printings=printings, stats=card.stats | stats
    )


def codes(deck, pool=POOL):
    return sorted(problem.code for problem in CONSTRUCTION.problems(deck, pool))


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ({}, []),
        ({"P0082": 2}, ["too_few_cards"]),
        ({"P0082": 14}, ["too_many_cards", "too_many_copies"]),
        ({"P0003": 4}, ["hero_set_mismatch"]),
        ({"P0042": 1}, ["off_aspect"]),
        ({"P0085": 2}, ["too_many_copies"]),
        ({"P0051": 2}, ["too_many_copies"]),
        ({"P0024": 9}, ["other_hero_card"]),
        ({"P0107": 1}, ["encounter_card"]),
        ({"P0010": 1}, ["encounter_card"]),
        ({HERO: 1}, ["bad_identity"]),
        ({"P0001b": 1}, ["own_side_card_ignored"]),
        ({"P0082": 2, "99999": 1}, ["unknown_card"]),
        ({"P0042": 0}, []),
    ],
)
def test_each_fault_has_its_code(cards, expected):
    assert codes(deck_with(cards)) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"hero": None}, ["bad_identity"]),
        ({"hero": "P0002"}, ["bad_identity"]),
        ({"aspects": []}, ["aspect_inferred"]),
        ({"aspects": ["justice", "pool"]}, ["bad_aspects"]),
        ({"aspects": ["purple"]}, ["bad_aspects"]),
        ({"environment": "future"}, ["outside_environment"]),
    ],
)
def test_options_are_checked(options, expected):
    assert codes(deck_with(**options)) == expected


def test_a_permanent_card_is_required_but_neither_counted_nor_drawn():
    assert CONSTRUCTION.size(TIDEWRIGHT, "main", POOL) == TIDEWRIGHT.size("main") - 1
    assert codes(deck_with({"P0022": 0}, TIDEWRIGHT)) == ["hero_set_mismatch"]
    opening = CONSTRUCTION.opening(TIDEWRIGHT, POOL)
    assert (len(opening.pile), opening.hand, "P0022" in opening.pile) == (40, 6, False)


def test_copies_are_counted_by_title_across_numbers():
    pool = pool_with(variant("P0082", "X1"))
    (problem,) = CONSTRUCTION.problems(deck_with({"X1": 1}), pool)
    assert (problem.code, problem.cards) == ("too_many_copies", ("P0082", "X1"))


@pytest.mark.parametrize(
    ("name", "subname", "expected"),
    [
        ("Lamplighter", "Odile Varga", ["unique_matches_identity"]),
        ("Odile Varga", "", ["unique_matches_identity"]),
        ("Lamplighter", "Somebody Else", []),
        ("Lamplighter", "", ["same_title_as_hero"]),
        ("Taper", "TOMAS VARGA", ["unique_match"]),
        ("Wick", "Tomas Varga", ["unique_match"]),
        ("Inkwell", "Priya Nair", ["too_many_copies"]),
        ("Inkwell", "", ["same_title_one_subtitle"]),
    ],
)
def test_unique_cards_match_by_person(name, subname, expected):
    pool = pool_with(variant("P0081", "X1", name, subname))
    assert codes(deck_with({"X1": 1}), pool) == expected
    is_offered = CONSTRUCTION.offers(LAMPLIGHTER, pool)(pool["X1"])
    assert is_offered == (not any(code.startswith("unique") for code in expected))


@given(*[st.builds(Title, st.sampled_from("abc"), st.sampled_from(["", *"abc"]))] * 2)
def test_matching_is_mutual(first, second):
    assert first.matches(second) == second.matches(first)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Team-Up (Odile Varga and Kite). Max 1 per deck.", []),
        ("Team-Up (Kite and Lamplighter/Odile Varga).", []),
        ("Team-Up (Kite and Lamplighter/Somebody Else).", ["team_up"]),
        ("Linked (Kite).", ["linked_card"]),
    ],
)
def test_keywords_that_limit_decks(text, expected):
    pool = pool_with(variant("P0082", "X1", "Duet", text=text))
    assert codes(deck_with({"X1": 1}), pool) == expected


@pytest.mark.parametrize(
    ("option", "cards", "expected"),
    [
        ({"type": ["event"], "trait": ["attack"], "limit": 3}, {"P0042": 3}, []),
        ({"trait": ["attack"], "limit": 3}, {"P0042": 3, "P0073": 1}, ["gamora_over_6"]),
        ({"type": ["event"], "trait": ["attack"]}, {"P0043": 1}, ["off_aspect"]),
        ({"resource": ["energy"]}, {"P0043": 1}, []),
        ({"resource": ["energy"]}, {"P0042": 1}, ["off_aspect"]),
        ({"name_limit": 2, "use_deck_limit": True}, {"P0045": 3, "P0066": 1}, []),
        ({"name_limit": 2, "use_deck_limit": True}, {"P0045": 3}, ["maria_hill_supports"]),
    ],
)
def test_a_heros_permissions_come_from_the_card(option, cards, expected):
    assert codes(deck_with(cards), pool_with(deck_options=[option])) == expected


def test_an_unknown_permission_is_refused_loudly():
    with pytest.raises(Refusal, match="level"):
        codes(LAMPLIGHTER, pool_with(deck_options=[{"level": 3}]))


def test_two_aspects_must_differ_and_be_equal():
    pool = pool_with(deck_requirements=[{"aspects": 2}])
    both = {"aspects": ["justice", "aggression"]}
    equal = {"P0055": 0, "P0056": 0, "P0041": 1, "P0042": 3, "P0043": 3, "P0044": 3}
    assert codes(deck_with(equal, **both), pool) == []
    assert codes(deck_with(equal | {"P0055": 1}, **both), pool) == ["spider_woman_unequal"]
    assert codes(deck_with(equal, aspects=["justice", "justice"]), pool) == ["bad_aspects"]


def test_four_aspects_of_single_copies():
    pool = pool_with(deck_requirements=[{"aspects": 4, "limit": 1}])

    def faults(*cards):
        main = {code: cards.count(code) for code in cards}
        found = codes(Deck(game="", options={"hero": HERO}, sections={"main": main}), pool)
        return set(found) - {"too_few_cards", "hero_set_mismatch"}

    assert faults("P0042", "P0052", "P0063", "P0072") == set()
    assert faults("P0042", "P0052", "P0063") == {"warlock_aspects_unequal"}
    assert faults(*["P0082"] * 4) == {"warlock_singleton", "warlock_no_aspect_cards"}


def test_environments_judge_a_card_by_any_of_its_printings():
    def printed(code, *packs):
        printings = tuple(Printing(f"{code}{pack}", pack) for pack in packs)
        return replace(variant("P0082", code, code), printings=printings, practice=False)

    cards = [*(printed(f"X{n}", f"box{n}") for n in range(4)), printed("Y", "box0", "core")]
    sets = [CardSet("hercules", {}, "2026-02-20"), CardSet("box1", {}, "2026-09-01")]
    pool = Pool((*POOL, *cards, printed("Z", "box3", "box0")), sets, POOL.tables)

    def fits(environment, *added):
        return not codes(deck_with(dict.fromkeys(added, 1), environment=environment), pool)

    assert fits("current", "Y", "X1") and not fits("current", "X0")
    assert fits("limited", "X0", "X1", "X2", "Z") and not fits("limited", "X0", "X1", "X2", "X3")


def test_a_campaign_grants_and_strikes():
    tech = variant("P0044", "04155", "Granted Gadget", aspect="campaign")
    captive = variant("P0081", "04097", "Old Ferryman", "Bram Tull", aspect="encounter")
    pool, granted = pool_with(tech, captive), {"granted": ["04155"]}
    assert codes(deck_with({"04155": 1}), pool) == ["campaign_card"]
    assert codes(deck_with({"04155": 1}, campaign=granted), pool) == []
    assert codes(deck_with({"04155": 2}, campaign=granted), pool) == ["campaign_card"]
    assert codes(deck_with(campaign=granted), pool) == ["granted_card_missing"]
    assert codes(deck_with({"04155": 1, "P0082": 2}, campaign=granted), pool) == ["too_few_cards"]
    assert codes(deck_with(campaign={"struck": ["P0002"]}), pool) == ["struck_card"]
    assert codes(deck_with({"P0002": 0}, campaign={"struck": ["P0002"]})) == ["too_few_cards"]
    assert codes(deck_with(campaign={"hero": "P0021a"})) == ["bad_identity"]
    assert codes(deck_with({"P0107": 1}, campaign={"granted": ["P0107"]})) == ["encounter_card"]
    clash = deck_with({"04097": 1}, campaign={"granted": ["04097"]})
    assert [p.cards for p in CONSTRUCTION.problems(clash, pool)] == [("P0081",)]


def test_changing_the_hero_swaps_the_heros_cards():
    filled, _ = CONSTRUCTION.fill(deck_with(hero="P0021a"), POOL, LAMPLIGHTER)
    assert codes(filled) == []
    assert CONSTRUCTION.fill(LAMPLIGHTER, POOL, LAMPLIGHTER) == (LAMPLIGHTER, [])


def test_ticking_another_aspect_replaces_the_old_one():
    filled, _ = CONSTRUCTION.fill(deck_with(aspects=["justice", "pool"]), POOL, LAMPLIGHTER)
    assert filled.options["aspects"] == ["pool"]


def test_a_list_tells_its_hero_and_a_gap_is_offered_as_a_repair():
    filled, _ = CONSTRUCTION.fill(replace(deck_with({"P0002": 0}), options={}), POOL)
    assert filled.options == {"hero": HERO}
    assert [wanted for _, wanted in CONSTRUCTION.repairs(filled, POOL)] == [{"main": {"P0002": 1}}]


def test_companions_and_identity():
    groups = {label.en: [*cards] for label, cards in CONSTRUCTION.companions(LAMPLIGHTER, POOL)}
    assert groups == {
        "Identity": [HERO, "P0001b"],
        "Obligation": ["P0010"],
        "Nemesis": ["P0011", "P0012", "P0013"],
    }
    assert [term.key for term in CONSTRUCTION.identity(LAMPLIGHTER, POOL)] == [HERO, "justice"]


def test_exactly_the_cards_that_can_be_legal_are_offered():
    offered = CONSTRUCTION.offers(LAMPLIGHTER, POOL)
    for card in POOL:
        deck = deck_with({card.code: LAMPLIGHTER.sections["main"].get(card.code, 1)})
        assert offered(card) == (codes(deck) == []), card.code


KEYS = st.sampled_from([*(card.code for card in POOL), "P0001b", "nothing"])
VALUES = st.recursive(
    st.none() | st.integers() | KEYS | st.sampled_from(["justice", "pool", "limited", "current"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["granted", "struck"]), inner),
    max_leaves=4,
)


@given(
    st.dictionaries(KEYS, st.integers(0, 5)),
    st.dictionaries(st.sampled_from(["hero", "aspects", "environment", "campaign"]), VALUES),
)
def test_any_deck_can_be_judged_and_described(cards, options):
    deck = Deck(game="marvel-champions", options=options, sections={"main": cards})
    assert all(p.message.en and p.message.zh for p in CONSTRUCTION.problems(deck, POOL))
    assert len(CONSTRUCTION.opening(deck, POOL).pile) <= deck.size("main")
    assert len(CONSTRUCTION.identity(deck, POOL)) <= 3
    filled, _ = CONSTRUCTION.fill(deck, POOL)
    assert CONSTRUCTION.fill(filled, POOL)[0] == filled
