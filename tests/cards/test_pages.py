import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.drawing.markup import to_html
from cards.drawing.tiles import mini, tile
from cards.drawing.wording import spoken, text_of
from cards.glossary import pieces
from cards.models import Source
from cards.search.fields import fields_of
from cards.search.flags import flags_of
from cards.storing import store
from rules.core.cards import CardList, CardSet, Pool, Printing, Reading
from rules.core.wording import Text, mention
from rules.games import all_games, game_named
from tests.catalogue import HERO_RUSH, character

each_game = pytest.mark.parametrize("game", all_games().values(), ids=all_games())
WREN = character("ZZ01-001", "Wren", "鹪鹩", power=2000)
HOSTILE = '<img src=x onerror="alert(1)">'


@each_game
@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_page_opens(client, db, game, language):
    pool = pool_of(game)
    one_of_each_kind = {card.kind: card.code for card in pool}.values()
    paths = ["cards/", "cards/?view=list", "sets/", "how-to-play/", "search-help/"]
    paths += [f"sets/{code}/" for code in pool.sets] + [f"cards/{c}/" for c in one_of_each_kind]
    for path in paths:
        response = client.get(f"/{game.slug}/{path}", headers={"accept-language": language})
        assert response.status_code == 200, path


def test_only_staff_see_the_sync_button(client, owner):
    assert "Get the real cards" not in client.get("/").text
    client.force_login(owner)
    assert client.get("/").text.count("Get the real cards") == 2


def test_filters_work_without_scripts(client, db):
    response = client.get("/hero-rush/cards/", {"q": "lv>2", "toggle": "color:red", "view": "list"})
    assert response["Location"] == "/hero-rush/cards/?q=lv%3E2+color:red&view=list"


def test_a_bad_query_stays_in_the_box_with_its_reason(client, db):
    page = client.get("/hero-rush/cards/", {"q": "lv:high"}).text
    assert 'value="lv:high"' in page
    assert "takes a number" in page


def test_a_card_lists_what_it_picks_and_what_picks_it(api):
    cards = (api.get(f"/api/v1/hero-rush/cards/{card.code}/").json() for card in pool_of(HERO_RUSH))
    picker = next(card for card in cards if card["picks"])
    picked = api.get(f"/api/v1/hero-rush/cards/{picker['picks'][0]}/").json()
    assert picker["code"] in picked["picked_by"]
    assert f"/cards/{picked['code']}/" in api.get(f"/hero-rush/cards/{picker['code']}/").text


def test_markup_in_a_cards_data_stays_text(client, db):
    printing = Printing("ZZ01-001", "ZZ01", HOSTILE, environment=HOSTILE)
    card = character(
        "ZZ01-001", HOSTILE, f"「{HOSTILE}」名", f"{HOSTILE}: {HOSTILE} <b>", color=HOSTILE,
        traits=[(HOSTILE, HOSTILE)], printings=(printing,),
    )  # fmt: skip
    store(HERO_RUSH, CardList([CardSet("ZZ01", {"en": HOSTILE})], [card]), Source.SYNC)
    client.cookies["card_language"] = "both"
    for path in ("cards/", "cards/?view=list", "cards/ZZ01-001/", "sets/", "sets/ZZ01/"):
        page = client.get(f"/hero-rush/{path}").text
        assert "&lt;img" in page
        assert "<img src=x" not in page.lower()
    assert "<img src=x" not in client.get("/hero-rush/cards/", {"q": HOSTILE}).text


def test_text_is_drawn_with_its_icons_and_balanced_tags():
    html = to_html(game_named("marvel-champions"), "<b>Act: [wild] [odd]\n<hr>\n[[Spy]] & co")
    assert html.count("<b>") == html.count("</b>")
    assert 'aria-label="Wild"' in html
    assert "[odd]" in html
    assert "<hr><p><b><i>Spy</i></b>" in html


def test_a_tile_says_its_colour_and_can_show_both_languages():
    html = tile(HERO_RUSH, Pool([WREN]), "ZZ01-001", "both")
    assert all(words in html for words in ("frame-red", "Red Character", "Wren", "鹪鹩", "2000"))
    assert "Unknown card" in tile(HERO_RUSH, Pool([]), "ZZ01-001", "en")


def test_a_small_card_marks_changed_values():
    html = mini(HERO_RUSH, Pool([WREN]), "ZZ01-001", "en", {"power": 500, "range": 2})
    assert '"main down"><i>Power </i>500' in html
    assert '"second up"' in html


def test_the_literal_translation_stands_in_for_missing_english():
    card = replace(WREN, reading=Reading(literal="Draw 1 card."))
    assert (text_of(card, "en").text, text_of(card, "en").origin) == ("Draw 1 card.", "literal")


def test_a_mention_becomes_a_name_in_the_card_language():
    text = Text(f"{mention('ZZ01-001')} and {mention('gone')}", "")
    assert spoken(Pool([WREN]), text, "zh-hans") == "鹪鹩 and gone"


def test_glossary_terms_are_told_from_ordinary_words():
    text = "Pruned cards move back to BACK, then 应对·起动 a basement."
    found = list(pieces(HERO_RUSH, text))
    assert "".join(words for words, _ in found) == text
    assert [term.key for _, term in found if term] == ["trim", "rearguard", "response-activate"]


@each_game
def test_every_field_and_flag_is_documented(game):
    manual = (Path(__file__).parents[2] / "docs" / "search.md").read_text(encoding="utf-8")
    assert [key for key in (*fields_of(game), *flags_of(game)) if f"`{key}`" not in manual] == []


def test_a_lone_result_is_shown_in_both_languages(client, db):
    assert "烬心" in client.get("/hero-rush/cards/?q=LB01-001").text
    assert "烬心" not in client.get("/hero-rush/cards/?q=LB01-00").text


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["Frost Saga", "Frost (2)", "冰霜（一）", 'The "Cold" One'])
def test_a_sets_page_leads_to_its_cards(client, name):
    card = character("ZZ01-001", "Wren", "鹪鹩", printings=(Printing("ZZ01-001", name),))
    store(HERO_RUSH, CardList([], [card]), Source.OWN)
    page = client.get(f"/hero-rush/sets/{name}/").text
    (address,) = re.findall(r'href="([^"]*)">Browse these cards', page)
    assert "Wren" in client.get(address).text
