import pytest
from django.utils.translation import override

from cards.search.fields import WordField, fields_of
from cards.search.finding import search
from cards.search.flags import flags_of
from cards.search.refining import Refinement
from cards.search.spelling import written
from rules.core.cards import Pool, Printing
from rules.core.wording import Refusal
from rules.games import all_games
from tests.catalogue import HERO_RUSH, character
from tests.pools import practice_pool


@pytest.mark.parametrize(
    ("query", "field", "value", "expected"),
    [
        ("", "color", "red", "color:red"),
        ("wren 颜色：红", "color", "blue", "wren (color:red or color:blue)"),
        ("(c:r or c:blue) -lv:3", "color", "red", "-lv:3 color:blue"),
        ('"a  (b" color:red', "color", "red", '"a  (b"'),
        ("owl or wren", "level", "3", "(owl or wren) level:3"),
        ("is:foil", "is", "manual", "is:foil is:manual"),
        ("(is:foil or is:manual)", "level", "1", "(is:foil or is:manual) level:1"),
        ('o:"a b" o:c', "level", "1", 'o:c text:"a b" level:1'),
    ],
)
def test_a_filter_edits_the_query(query, field, value, expected):
    refinement = Refinement(HERO_RUSH, query)
    refinement.toggle(field, value)
    assert str(refinement) == expected


def test_a_menu_replaces_its_field():
    refinement = Refinement(HERO_RUSH, "s:aa01 wren order:name")
    refinement.choose("set", "bb01")
    refinement.choose("order", "")
    assert str(refinement) == "wren set:bb01"


def test_in_chinese_filters_and_messages_are_chinese():
    with override("zh-hans"):
        refinement = Refinement(HERO_RUSH, "类型:角色 颜色:红 是:闪卡 排序:-战力")
        refinement.toggle("color", "green")
        assert str(refinement) == "类型:角色 (颜色:红 或 颜色:绿) 是:闪卡 排序:-战力"
        assert (refinement.chosen["is"], refinement.chosen["order"]) == (["foil"], ["-power"])
        for query in ("类型:英雄", "是:某某", "排序:某某", "某某:红", "等级:高"):
            with pytest.raises(Refusal) as refusal:
                search(HERO_RUSH, practice_pool("hero-rush"), query)
            assert not any(c.isascii() and c.isalpha() for c in str(refusal.value))


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_term_written_in_chinese_finds_what_its_keys_find(game):
    fields = [field for field in fields_of(game).values() if isinstance(field, WordField)]
    terms = [(field.key, term.key) for field in fields for term in field.terms]
    terms += [("is", flag) for flag in flags_of(game)] + [("order", "-name")]
    pool = practice_pool(game.slug)
    for field, value in terms:
        with override("zh-hans"):
            chinese = written(game, field, value)
        assert not chinese.partition(":")[0].isascii()
        assert list(search(game, pool, chinese)) == list(search(game, pool, f'{field}:"{value}"'))


def test_a_rarity_beside_a_number_picks_the_printing():
    printings = [Printing("ZZ01-001", "ZZ01", *how) for how in (["R"], ["R", True], ["MR"])]
    pool = Pool([character("ZZ01-001", "Wren", "鹪鹩", printings=tuple(printings))])
    for words, printing in zip(("r", "R foil", "MR"), printings, strict=True):
        assert [hit.printing for hit in search(HERO_RUSH, pool, f"ZZ01-001 {words}")] == [printing]
    assert not len(search(HERO_RUSH, pool, "ZZ01-001 SEC"))
