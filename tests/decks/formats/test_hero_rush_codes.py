import base64
import json
from urllib.parse import quote

import pytest

from decks.formats.registry import format_named, write_deck
from rules.core.decks import Deck
from rules.core.wording import Refusal
from tests.deck_tools import GAME, ONE, read
from tests.pools import practice_pool, real_pool, shared

LINKS = {
    "deck-lab": ["https://lab.example/#d={}"],
    "hk-builder": ["https://builder.example/?deck={}"],
    "hk-legacy": [],
    "hero-rush-app": ["https://app.example/#deck={}", "https://app.example/builder?code={}"],
}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def written(key, main):
    deck = Deck(game=GAME.slug, name="A", sections={"main": main})
    return write_deck(format_named(GAME, key), deck, GAME, practice_pool(GAME.slug), "en").decode()


def test_every_real_code_and_its_links_decode_to_their_deck():
    for case in json.loads(shared("cases/hero-rush/deck-codes.json").read_bytes()):
        links = [link.format(quote(case["code"], safe="")) for link in LINKS[case["format"]]]
        for text in (case["code"], *links):
            result = read(text, real_pool(GAME.slug))
            assert (result.format.key, result.deck.name) == (case["format"], case["name"] or "")
            assert result.deck.sections["main"] == case["main"]
            assert (result.deck.size("rush"), result.unread) == (9, [])


@pytest.mark.parametrize(
    ("code", "main"),
    [
        ("1.QQ.B0063", {"PB01-006": 3}),
        ("1|A|B0063", {"SD01-006": 3}),
        ("1%7CA%7CB0063", {"SD01-006": 3}),
        ("D001v22D0143", {"SD03-001": 2, "SD03-014": 3}),
        ("```\nA0012\n```", {"BP01-001": 2}),
        ("A001v", {"BP01-001": 31}),
        ("A0011A001v22", {"BP01-001": 3}),
        ("1.QQ.A0011A0012", {"BP01-001": 2}),
        (encoded('[["BP01-001-V2",1],["BP01-001",2]]'), {"BP01-001": 3}),
        (
            encoded("A|B|BP01-001:0,BP01-002,BP01-003:2"),
            {"BP01-001": 1, "BP01-002": 1, "BP01-003": 2},
        ),
        (f"https://app.example/#deck={encoded('~~~???|BP01-001:2')}", {"BP01-001": 2}),
    ],
)
def test_each_site_is_read_by_its_own_rules(code, main):
    assert read(code).deck.sections["main"] == main


@pytest.mark.parametrize("key", ["deck-lab", "hk-builder"])
def test_a_link_that_we_write_reads_back(key):
    link = format_named(GAME, key).link(written(key, {"SD01-006": 2}))
    assert read(link).deck.sections["main"] == {"SD01-006": 2}


def test_lost_art_is_mentioned():
    assert "art was not kept" in read("D001v22").notes[0].en


def test_an_unknown_set_letter_and_a_cut_off_token_are_reported():
    result = read("1.QQ.A0013M0012A00")
    assert sorted(line.text for line in result.unread) == ["A00", "M0012"]
    assert "letter M" in result.notes[0].en


@pytest.mark.parametrize(
    ("code", "cause"),
    [("2.QQ.A0013", "version 2"), ("1|A|A0013A01", "A01"), ("W1siQlAw", "broken")],
)
def test_a_damaged_code_is_refused(code, cause):
    with pytest.raises(Refusal, match=cause):
        read(code)


def test_codes_are_written_as_the_sites_write_them():
    main = {"SD01-006": 2, "SD01-006@MR": 1}
    assert written("deck-lab", main) == "1.QQ.E0063"
    assert written("hk-builder", main) == "1|A|B0063"
    assert written("hk-legacy", main) == encoded('[["SD01-006",3]]')
    assert written("hero-rush-app", main) == encoded("A|SD01-006:3")


@pytest.mark.parametrize("key", ["deck-lab", "hk-builder"])
def test_a_card_that_a_code_cannot_hold_is_refused_by_name(key):
    with pytest.raises(Refusal) as refused:
        written(key, {ONE: 1, "BP01-001": 36, "BP01-002": 1})
    assert "Cinderheart" in refused.value.text.en
    assert "BP01-001" in refused.value.text.en
    assert "BP01-002" not in refused.value.text.en


def test_the_table_is_read_in_any_of_the_sites_languages():
    result = read(
        "=== MHR DECK LAB ===\nDeck: Merah\nTotal: 3 kartu  |  Merah 3  |  Rata-rata Lv 6.00\n\n"
        f"--- MERAH (3) ---\nJML NOMOR      LV  NAMA KARTU\n3x  {ONE}   Lv6 Another spelling\n"
        "2x  ???\n\nDibuat dengan MHR Deck Lab — https://lab.example/"
    )
    assert (result.deck.name, result.deck.sections["main"]) == ("Merah", {ONE: 3})
    assert [line.number for line in result.unread] == [8]
