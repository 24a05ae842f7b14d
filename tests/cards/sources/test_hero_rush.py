import json
from collections import Counter

import pytest

from cards.sources.hero_rush import read
from rules.core.cards import Pool
from rules.core.wording import Refusal
from tests.catalogue import record, write_sources
from tests.pools import shared


@pytest.fixture(scope="module")
def real():
    return Pool(read(shared("data/hero-rush")).cards)


def test_the_real_list_has_its_287_characters(real):
    characters = [card for card in real if card.kind == "character"]
    assert len(characters) == 287
    assert len({p.code for card in characters for p in card.printings}) == 318
    assert len({p.code for p in real["SD01-019"].printings}) == 60


def test_bp01_matches_its_box(real):
    printings = [p for card in real for p in card.printings if p.set == "BP01"]
    plain = Counter(p.rarity for p in printings if not p.foil)
    assert plain == {"C": 30, "R": 52, "SR": 32, "GR": 24, "UR": 12, "MR": 40, "SEC": 8}
    assert Counter(p.rarity for p in printings if p.foil) == {"R": 52}


def test_values_are_the_printed_ones(real):
    for case in json.loads(shared("cases/hero-rush/printed-values.json").read_bytes()):
        stat = "range" if case["field"] == "r" else case["field"]
        assert real[case["card_no"].partition("（")[0]].stats[stat] == int(case["correct"])


@pytest.mark.parametrize(
    ("reprint", "original"),
    [("SD01-014", "BP01-018"), ("CB01-006", "SP01-042"), ("EB01-014", "SP01-065")],
)
def test_a_reprint_is_a_printing_of_its_original(real, reprint, original):
    assert real[reprint].code == original


def test_text_comes_from_the_file_that_has_it_right(real):
    assert "Lv" in real["BP01-001"].texts["zh-hans"].text
    assert "1000" in real["SD04-001"].texts["en"].text
    assert [p.serial for p in real["TB01-001"].printings] == [1, 2, 3]


def test_each_trait_has_one_english_name(real):
    pairs = {
        pair
        for card in real
        for pair in zip(card.texts["zh-hans"].traits, card.texts["en"].traits, strict=True)
    }
    assert len(pairs) == len(dict(pairs))
    assert {("赞恩拉", "Zenn-La"), ("机械", "Machine"), ("阿斯加德", "Asgard")} <= pairs


def test_a_newer_product_needs_no_change(tmp_path):
    english = [
        record("ZZ09-001", "en", name="「Odd」 Tester\n", attribute="蓝", environment="S2"),
        record("ZZ09-002", "en", attribute="Purple", feature="Gardener/ Human"),
        record("ZZ09-003", "en", attribute="orange", product_series=" ZZ09-A\n", level=4),
        record("ZZ09-004", "en", card_type="impact", attribute="-", level="", rarity="C"),
    ]
    chinese = [
        record("ZZ09-001", "zh-CN", effect="无效果"),
        record("ZZ09-002", "zh-CN", feature="人类/园丁"),
        record("ZZ09-005", "zh-CN", attribute="紫", feature="园丁"),
    ]
    pool = Pool(read(write_sources(tmp_path, english, chinese)).cards)
    colors = [pool[f"ZZ09-00{n}"].stats.get("color") for n in range(1, 6)]
    assert colors == ["blue", "purple", "orange", None, "purple"]
    assert pool["ZZ09-001"].texts["en"].name == "「Odd」Tester"
    assert pool["ZZ09-001"].texts["zh-hans"].text == ""
    assert pool["ZZ09-001"].printings[0].environment == "S2"
    assert pool["ZZ09-002"].texts["en"].traits == ("Human", "Gardener")
    assert pool["ZZ09-003"].printings[0].set == "ZZ09-A"
    assert pool["ZZ09-004"].kind == "rush-point"
    assert pool["ZZ09-005"].texts["en"].traits == ("Gardener",)


def test_only_a_special_rarity_is_printed_twice(tmp_path):
    rows = [
        record("ZZ09-001", "en", rarity=rarity, id=id_)
        for rarity, id_ in [("HR", "a"), ("HR", "a"), ("HR", "b"), ("UR", "c"), ("UR", "d")]
    ]
    (card,) = read(write_sources(tmp_path, rows, [])).cards
    assert [p.key for p in card.printings] == ["ZZ09-001@UR", "ZZ09-001@HR", "ZZ09-001@HR.2"]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([record("ZZ09-001", "en", power="")], "ZZ09-001: it lacks"),
        ([record(" ", "en")], "card_no"),
        ([{"name": "x"}], "publisher.en.json.*card_no"),
        ({"list": []}, "publisher.en.json"),
    ],
)
def test_a_broken_file_is_named(tmp_path, rows, reason):
    with pytest.raises(Refusal, match=reason):
        read(write_sources(tmp_path, rows, []))
