import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.search.keys import TYPED, card_names, spelling_for, typed_words
from rulings.models import AddedRuling
from tests.catalogue import character

READER = "/hero-rush/pocket/"
HOSTILE = "</script><!--<script><img src=x>"
typed_characters = st.one_of(*(st.sampled_from(block) for block in TYPED)).map(chr)


@given(st.lists(typed_characters, max_size=12).map("".join))
def test_the_table_spells_typed_words_as_the_server_does(typed):
    keys = typed_words(typed)
    table = str.maketrans(spelling_for("".join(keys)))
    assert [key for word in typed.split() if (key := word.translate(table))] == keys


def test_a_card_is_called_by_number_name_and_pinyin():
    names = card_names(character("BP01-007", "「Night」Spider-Man", "「夜」蜘蛛侠"))
    assert {"bp01007", "bp017", "spiderman", "蜘蛛侠", "zhizhuxia", "zzx"} <= {*names}


def save_deck(api, name):
    deck = api.post("/api/v1/decks/", {"copy": "ready-practice-red"}).json()
    api.patch(f"/api/v1/decks/{deck['id']}/", {"name": name})


def test_only_the_private_part_and_the_file_hold_ones_decks(api, player):
    api.force_login(player)
    save_deck(api, "hushword")
    for name in ("", "cards.json", "rules.json"):
        text = api.get(READER + name).text
        assert "hushword" not in text and "csrf" not in text
    for name in ("decks.json", "download/"):
        answer = api.get(READER + name)
        assert "hushword" in answer.text
        assert {"private", "no-store"} <= {*answer["Cache-Control"].split(", ")}
    api.logout()
    assert api.get(f"{READER}decks.json").json()["entries"] == []


def test_a_part_is_sent_again_only_when_it_has_changed(api):
    address = f"{READER}rules.json"
    held = {"If-None-Match": api.get(address)["ETag"]}
    assert api.get(address, headers=held).status_code == 304
    AddedRuling.objects.create(game="hero-rush", question_en="Sleeves?", answer_en="Opaque.")
    assert "Opaque." in api.get(address, headers=held).text


def test_users_words_stay_text_in_the_file(api):
    save_deck(api, HOSTILE)
    AddedRuling.objects.create(
        game="hero-rush", question_en=HOSTILE, answer_en=HOSTILE, source=HOSTILE
    )
    page = api.get(f"{READER}download/").text
    parts = json.loads(re.search(r'id="inside">(.*?)</script>', page)[1])
    drawn = "".join(entry[1] for part in parts for entry in part["entries"])
    assert drawn.count("&lt;img src=x&gt;") == 4
    assert "<img" not in drawn


@pytest.mark.parametrize(("prefix", "start"), [("", "/hero-rush"), ("/realms", "/realms")])
def test_the_app_starts_at_a_reader_and_has_its_icons(api, prefix, start):
    assert f'href="{prefix}/app.webmanifest"' in api.get(f"{prefix}/", follow=True).text
    manifest = json.loads(api.get(f"{prefix}/app.webmanifest").content)
    assert manifest["start_url"] == f"{start}/pocket/"
    assert {api.get(icon["src"]).status_code for icon in manifest["icons"]} == {200}
