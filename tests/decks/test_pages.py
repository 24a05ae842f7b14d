import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from decks.browsing import shipped
from decks.judging.charts import charts_of
from decks.models import SavedDeck
from decks.pages.notes import render_notes
from rules.core.decks import Deck
from rules.games import all_games
from tests.deck_tools import DECKS, GAME, ONE, THREE, TWO, add, create, edit, legal_file
from tests.pools import ROOT, practice_decks, practice_pool

IMPORT = "/hero-rush/decks/import/"
MARKUP = "<b onclick=x>"


def hits(answer):
    return re.findall(r'class="hit" data-id="([^"]+)"', answer.text)


@pytest.mark.parametrize("slug", all_games())
def test_every_page_of_every_game_keeps_users_text_as_text(api, slug):
    ready = api.get(f"{DECKS}ready/", {"game": slug}).json()[0]
    deck = create(api, ready, name=MARKUP, notes=MARKUP, tags=[MARKUP], visibility="public")
    edit(api, deck, label=MARKUP, changes=add(MARKUP) + add(MARKUP, section=MARKUP))
    paths = [deck["url"] + part for part in ("", "edit/", "export/", "history/", "compare/")]
    paths += [f"/{slug}/{part}/" for part in ("decks", "decks/public", "decks/new", "collection")]
    for path in (*paths, ready["url"], f"{deck['url']}results/?q={MARKUP}"):
        answer = api.get(path)
        assert answer.status_code == 200, path
        assert MARKUP not in answer.text, path


def test_opening_a_new_deck_stores_nothing(api, django_user_model):
    api.get("/hero-rush/decks/new/")
    assert not django_user_model.objects.exists()


def test_the_search_offers_only_what_the_deck_may_take(api):
    first, second = practice_decks("marvel-champions")[:2]
    url = create(api, game=first.game, options=first.options)["url"] + "results/"
    foreign = next(
        key
        for key in create(api, game=second.game, options=second.options)["sections"]["main"]
        if key not in first.sections["main"]
    )
    assert hits(api.get(url, {"q": foreign})) == []
    assert hits(api.get(url, {"q": foreign, "show": "all"})) == [foreign]


def test_chips_of_one_field_are_alternatives(api):
    url, pool = create(api)["url"] + "results/", practice_pool(GAME.slug)
    found = hits(api.get(url, {"chip": ['color:"red"', 'color:"blue"', 'level:"6"']}))
    assert {(pool[k].stats["color"], pool[k].stats["level"]) for k in found} == {
        ("red", 6),
        ("blue", 6),
    }
    assert 'role="alert"' in api.get(url, {"q": "level>>"}).text


def test_charts_count_copies_in_the_main_section():
    deck = Deck(game=GAME.slug, sections={"main": {ONE: 3, THREE: 1}, "maybe": {TWO: 2}})
    curve, colors = charts_of(GAME, deck, practice_pool(GAME.slug))
    assert ([bar.copies for bar in curve.bars], curve.average) == ([0, 0, 0, 0, 1, 3], "5.75")
    assert [(bar.term.key, bar.copies) for bar in colors.bars] == [("red", 4)]


def test_notes_link_cards_and_load_nothing_from_elsewhere():
    notes = f"# Plan\n**Keep** [[{ONE}]] [[nobody]] [x](javascript:1) ![i](https://a.example/i.png)"
    html = render_notes(notes, GAME, practice_pool(GAME.slug), "zh-hans")
    assert "<h3>Plan</h3>" in html
    assert f'data-show="{ONE}">「燎原」烬心</a> [[nobody]]' in html
    assert "<img" not in html
    assert 'href="javascript' not in html


def post(api, **form):
    return api.post(IMPORT, form, format="multipart")


def test_an_import_saves_the_picked_candidate(api):
    text = "2 Wildfire Cinderhart\n1 Nobody At All"
    question = re.search(r'name="(line-\w+)"', post(api, text=text).text)[1]
    post(api, text=text, save="", **{question: ONE})
    saved = SavedDeck.objects.get()
    assert saved.sections["main"] == {ONE: 2}
    assert "1 Nobody At All" in saved.notes


def test_an_import_reads_a_link_to_a_deck_here_only_if_it_may_be_seen(api, client):
    link = "http://testserver" + create(api, legal_file(), name="Hidden")["url"]
    assert "Hidden" in post(api, text=link).text
    assert "leads to no deck" in client.post(IMPORT, {"text": link}).text


def test_a_file_that_is_no_list_is_told_how_to_save_it(api):
    answer = post(api, file=SimpleUploadedFile("a.png", b"\x89PNG\0\0"))
    assert (answer.status_code, "neither text" in answer.text) == (400, True)


def test_query_counts_do_not_grow_with_rows(api):
    def grow():
        deck = create(api, legal_file(), visibility="public", tags=["a"])
        edit(api, first or deck, changes=add(TWO), label="Named")
        api.patch("/api/v1/hero-rush/collection/", {"counts": deck["sections"]["main"]})
        return deck

    def queries():
        paths = [first["url"] + part for part in ("", "edit/", "history/?all", "compare/")]
        paths += [DECKS, f"{DECKS}public/?card={ONE}", f"{DECKS}{first['id']}/versions/"]
        parts = ("decks", "decks/public", "collection", "collection/LB01", f"cards/{ONE}")
        counted = {}
        for path in (*paths, *(f"/hero-rush/{part}/" for part in parts)):
            api.get(path)
            with CaptureQueriesContext(connection) as made:
                assert api.get(path).status_code == 200
            counted[path] = len([query for query in made if "cards_" not in query["sql"]])
        return counted

    first = None
    first = grow()
    few = queries()
    for _ in range(6):
        grow()
    assert queries() == few


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_ready_deck_has_a_chinese_name(game):
    names = json.loads((ROOT / "fixtures" / game.slug / "deck-names.json").read_bytes())
    events = {p.event for origin in shipped.origins(game).values() for p in origin.placings}
    assert set(names) == events | {deck.name for deck in shipped.shipped_decks(game).values()}
