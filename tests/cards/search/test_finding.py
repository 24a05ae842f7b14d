from contextlib import suppress
from random import Random

import pytest
from django.utils.translation import gettext_lazy
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards import extensions
from cards.search.finding import search
from cards.search.folding import fold
from cards.search.query import QueryError, parse
from rules.core.cards import CardSet, Pool, Printing, Reading
from rules.core.wording import Refusal
from tests.catalogue import HERO_RUSH, character
from tests.pools import practice_pool

POOL = Pool(
    [
        character(
            "AA01-001",
            "「Night Shift」Iron Wren",
            "「夜班」钢铁鸟",
            "Draw a card. Power+1000.",
            traits=[("S.W.A.N.", "天鹅局")],
            level=6,
            power=6000,
            printings=(
                Printing("AA01-001", "AA01", "UR"),
                Printing("AA01-001", "AA01", "MR"),
                Printing("BB01-009", "BB01-A", "R"),
            ),
        ),
        character("AA01-002", "Wren’s Café", "绿队长", "A card: draw. Power-1000.", color="blue"),
        character("AA01-003", "Owl", "猫头鹰", "Wake the Wren.", level=3, color="green", range=0),
        character(
            "BB01-001", "Wren", "鹪鹩", level=2, printings=(Printing("BB01-001", "BB01-A", "SEC"),)
        ),
        replace(
            character("PP01-001", "Practice Wren", "练习鸟"),
            practice=True,
            reading=Reading(literal="Rehearse"),
        ),
    ],
    [
        CardSet("AA01", {"en": "First Flight"}),
        CardSet("BB01-A", {"en": "Second"}),
        CardSet("PP01", {}),
    ],
)
IRON, CAFE, OWL, WREN, PRACTICE = (card.code for card in POOL)


def found(query, **options):
    return [card.code for card in search(HERO_RUSH, POOL, query, **options).cards()]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [IRON, CAFE, OWL, WREN]),
        ("wren", [WREN, IRON, CAFE, OWL]),  # the exact name, then names, then text
        ("WREN'S cafe", [CAFE]),
        ("wrens", [CAFE]),
        ("ｏｗｌ", [OWL]),
        ("鋼鐵", [IRON]),
        ("鸟", [IRON]),
        ("gangtieniao", [IRON]),
        ("gang tie niao", [IRON]),
        ("gtn", [IRON]),
        ("maotouy", [OWL]),
        ("lvduizhang", [CAFE]),
        ("luduizhang", [CAFE]),
        ("lvduichang", [CAFE]),  # 长 has two readings
        ("n:mty", [OWL]),
        ("S.W.A.N.", [IRON]),
        ("t:swan", [IRON]),
        ("t=天鹅局", [IRON]),
        ("t=天鹅", []),
        ("bb01-009", [IRON]),
        ("aa01001", [IRON]),
        ("AA01-001@mr", [IRON]),
        ("draw card", [IRON, CAFE]),
        ('"draw a card"', [IRON]),
        ("“a card: draw”", [CAFE]),
        ('o:"-1000"', [CAFE]),
        ("o:+1000", [IRON]),
        ('!"wren"', [WREN]),
        ("!鹪鹩", [WREN]),
        ("name=wren", [WREN]),
        ("wren -o:draw", [WREN, OWL]),
        ("--owl", [OWL]),
        ("owl OR cafe", [CAFE, OWL]),
        ("c:red lv>2 or c:g", [IRON, OWL]),
        ("-(c:red or c:blue) and wren", [OWL]),
        ("颜色：红 等级＞＝６", [IRON]),
        ("lv >= 3", [IRON, OWL]),
        ("colour!=red p<=1000", [CAFE, OWL]),
        ("range:0", [OWL]),
        ("type:rush-point", []),
        ("类型:角色 lv=2", [WREN]),
        ("s:bb01", [IRON, WREN]),
        ('set:"first flight" r:mr', [IRON]),
        ("set:bb01-a r:mr", []),  # no one printing is both
        ("set:aa01 set:bb01", [IRON]),
        ("-set:aa01", [WREN]),
        ("set!=aa01", [WREN]),
        ("set:none", []),
        ("art:2", [WREN]),
        ("r>=mr", [IRON, WREN]),
        ("is:reprint", [IRON]),
        ("is:practice", [PRACTICE]),
        ("set:pp01 rehearse", [PRACTICE]),
        ("-is:practice c:red", [IRON, WREN]),
        ("order:level", [CAFE, WREN, OWL, IRON]),
        ("order:-lv c:red", [IRON, WREN]),
        ("order:name direction:desc", [CAFE, WREN, OWL, IRON]),
        ("owl or cafe order:color", [CAFE, OWL]),
    ],
)
def test_query(query, expected):
    assert found(query) == expected


def test_a_hit_names_the_printing_that_matched():
    def keys(query):
        return [hit.key for hit in search(HERO_RUSH, POOL, query)]

    assert keys("iron unique:prints") == ["AA01-001", "AA01-001@MR", "BB01-009"]
    assert keys("iron -r:ur unique:prints") == ["AA01-001@MR", "BB01-009"]
    assert keys("art:1") == ["AA01-001@MR"]
    assert keys("BB01-009") == ["BB01-009"]


def test_the_builder_can_narrow_and_widen_a_search():
    assert found("n:wren", among=lambda card: card.stats["level"] < 2) == [CAFE]
    assert PRACTICE in found("wren", practice=True)


def test_a_flag_can_depend_on_the_user(monkeypatch):
    flag = extensions.UserFlag(gettext_lazy("Decks"), lambda user, game: user)
    monkeypatch.setitem(extensions.user_flags, "liked", flag)
    assert found("is:liked", user=["AA01-001@MR", "gone"]) == [IRON]
    assert found("not:卡组 c:red", user=[WREN]) == [IRON]


@pytest.mark.parametrize(
    ("query", "nearest"),
    [("AB01-003", OWL), ("Iron Wern", IRON), ("猫头英", OWL), ('!"Owll"', OWL)],
)
def test_a_search_that_finds_nothing_suggests(query, nearest):
    assert search(HERO_RUSH, POOL, query).suggestions()[0].code == nearest


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ('"draw', "quotation mark"),
        ("(owl", "bracket"),
        ("owl)", r"“\)” is out of place"),
        ("()", "out of place"),
        ("owl or", "ends too soon"),
        ("lv>=", "needs a value"),
        ("t: bird", "needs a value"),
        ("levle:3", "no field “levle”. Try level"),
        ("lv:high", "takes a number"),
        ("c:mauve", "no “mauve”. Try red"),
        ("name>a", "not >"),
        ("is:tall", "no “tall”"),
        ("order:text", "no “text”"),
        ("unique:owls", "no “owls”"),
        ("a" * 501, "at most 500"),
        ("(" * 21 + "a" + ")" * 21, "at most 20"),
    ],
)
def test_a_malformed_query_says_what_is_wrong(query, reason):
    with pytest.raises(QueryError, match=reason):
        found(query)


def test_input_at_the_limits_is_taken():
    assert found("-(" * 20 + "owl" + ")" * 20) == [OWL]
    assert found("-" * 496 + "owl") == [OWL]


PIECES = [
    *'()"-!:=<> @',
    " or ",
    "and ",
    "lv",
    "c",
    "is",
    "order",
    "set",
    "r",
    "3",
    "red",
    "鸟",
    "ﷺ",
]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join))
def test_any_query_is_answered_or_refused(query):
    try:
        results = search(HERO_RUSH, POOL, query)
    except QueryError as refusal:
        assert refusal.text.en and refusal.text.zh
    else:
        assert len(results[:]) == len(results)
        assert not (results.suggestions() and len(results))


def _text(card):
    return [fold(text) for text in (*(t.text for t in card.texts.values()), card.reading.literal)]


@st.composite
def _queries(draw, depth=2):
    """A query, and a plain test for what it should match."""
    kind = draw(st.sampled_from(["text", "level", "rarity", *["not", "and", "or"] * bool(depth)]))
    if kind == "text":
        card = draw(st.sampled_from(practice_pool("hero-rush").cards))
        line = draw(st.sampled_from("\n".join(_text(card)).split("\n")))
        start = draw(st.integers(0, len(line)))
        piece = line[start : start + draw(st.integers(1, 12))].replace('"', "").strip() or "a"
        return f'o:"{piece}"', lambda card: any(piece in " ".join(t.split()) for t in _text(card))
    if kind == "level":
        level = draw(st.integers(0, 7))
        return f"lv<{level}", lambda card: card.stats.get("level", 99) < level
    if kind == "rarity":
        code = draw(st.sampled_from(["R", "MR", "SEC"]))
        return f"(-r:{code})", lambda card: all(p.rarity != code for p in card.printings)
    (left, first), (right, second) = draw(_queries(depth - 1)), draw(_queries(depth - 1))
    return {
        "not": (f"-({left})", lambda card: not first(card)),
        "and": (f"({left} {right})", lambda card: first(card) and second(card)),
        "or": (f"({left} or {right})", lambda card: first(card) or second(card)),
    }[kind]


def test_the_index_agrees_with_reading_every_card():
    pool = practice_pool("hero-rush")

    @given(_queries(), st.integers(0, 90))
    def agrees(case, start):
        query, holds = case
        results, expected = search(HERO_RUSH, pool, query), [card for card in pool if holds(card)]
        assert results.cards() == expected
        assert [hit.card for hit in results[start : start + 7]] == expected[start : start + 7]

    agrees()


def test_bare_words_mean_what_the_grammar_says():
    chance, words = Random(1), ["or", "and", "或", "orc", "andy", "hulk", "浩克", "或者", "2", "x9"]
    for _ in range(300):
        typed = " ".join(chance.choices(words, k=chance.randint(1, 3)))
        with suppress(Refusal):
            assert parse(typed) == parse(f"({typed} )"), typed
