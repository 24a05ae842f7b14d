import json
from zipfile import ZipFile

import pytest
from rest_framework.test import APIClient

from decks.models import SavedDeck
from longbox.accounts.export import archive_of
from rules.games import all_games
from tests.deck_tools import DECKS, ONE, TWO, add, create, edit, legal_file, read

VALIDATE = "/api/v1/hero-rush/validate/"


def test_validate_takes_a_deck_file_or_text_and_needs_no_account(api, django_user_model):
    file = legal_file()
    answer = api.post(VALIDATE, file).json()
    assert (answer["legal"], answer["deck"], answer["problems"]) == (True, file, [])
    problems = api.post(VALIDATE, {"text": f"3 {ONE}\n1 {ONE}@MR"}).json()["problems"]
    assert problems[1] | {"message": ""} == {
        "code": "too_many_copies",
        "severity": "error",
        "message": "",
        "cards": [ONE, f"{ONE}@MR"],
    }
    assert not django_user_model.objects.exists()


def test_problems_are_in_the_readers_language(api):
    answer = api.post(VALIDATE, {"text": f"4 {ONE}"}, headers={"Accept-Language": "zh-CN"})
    assert "「燎原」烬心共有4张" in answer.json()["problems"][1]["message"]


@pytest.mark.parametrize(
    ("body", "status"), [({}, 400), ({"text": 3}, 400), ({"text": "a\n" * 5001}, 413)]
)
def test_validate_refuses_what_it_cannot_read(api, body, status):
    answer = api.post(VALIDATE, body)
    assert (answer.status_code, bool(answer.json()["error"])) == (status, True)


@pytest.mark.parametrize("slug", all_games())
def test_ready_decks_are_legal_and_can_be_copied(api, slug):
    ready = api.get(f"{DECKS}ready/", {"game": slug}).json()
    assert ready
    assert all(deck["legal"] for deck in ready)
    assert create(api, {"copy": ready[0]["id"], "game": slug})["sections"] == ready[0]["sections"]


def test_an_illegal_deck_is_stored_and_never_legal(api):
    deck = create(api, sections={"main": {ONE: 4, "ZZ99-001": 1}}, legal=True)
    assert (deck["legal"], deck["visibility"]) == (False, "private")
    assert deck["problems"][0]["cards"] == ["ZZ99-001"]
    edit(api, deck, visibility="public")
    assert api.get(f"{DECKS}public/", {"legal": "true"}).json()["count"] == 0


def test_unread_lines_of_an_import_are_kept_in_the_notes(api):
    deck = create(api, text=f"3 {ONE}\n2 Nobody At All")
    assert "2 Nobody At All" in deck["notes"]


def test_put_replaces_the_list(api):
    deck = create(api, sections={"maybe": {TWO: 1}})
    answer = api.put(f"{DECKS}{deck['id']}/", legal_file()).json()
    assert (answer["legal"], answer["sections"]) == (True, legal_file()["sections"])


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
@pytest.mark.parametrize("signed_in", [False, True])
def test_others_read_only_what_is_shared_and_change_nothing(api, owner, visibility, signed_in):
    deck = create(api, legal_file(), visibility=visibility)
    other, url = APIClient(), f"{DECKS}{deck['id']}/"
    if signed_in:
        other.force_login(owner)
    shared = 404 if visibility == "private" else 200
    page = deck["url"]
    for path in (url, *(url + p for p in ("export/", "needs/", "compare/"))):
        assert other.get(path).status_code == shared
    for part in ("", "export/", "compare/", "results/", "panel/"):
        assert other.get(page + part).status_code == shared
    for path in (f"{url}versions/", f"{url}?version=1", f"{page}history/"):
        assert other.get(path).status_code == 404
    assert other.get(f"{page}compare/", {"from": f"{deck['id']}@1"}).status_code == 404
    assert other.get(f"{page}edit/").status_code == {404: 404, 200: 302}[shared]
    assert other.get(DECKS).json()["count"] == 0
    assert other.get(f"{DECKS}public/").json()["count"] == (visibility == "public")
    edit(other, deck, 404, changes=add(ONE))
    edit(other, deck, 404, version=0, game="hero-rush", changes=add(ONE))
    assert other.put(url, legal_file("blue")).status_code == other.delete(url).status_code == 404
    assert other.post(DECKS, {"copy": deck["id"]}).status_code == {404: 404, 200: 201}[shared]
    assert api.get(url).json() == deck


def test_a_binned_deck_is_shared_no_longer(api):
    deck = create(api, legal_file(), visibility="public")
    edit(api, deck, binned=True)
    assert APIClient().get(deck["url"]).status_code == 404
    assert api.get(f"{DECKS}public/", {"card": ONE}).json()["count"] == 0
    assert edit(api, deck, changes=add(TWO))["visibility"] == "private"


def test_decks_are_found_by_name_and_tag(api):
    create(api, name="Alpha", tags=["比赛", " fast ", "fast"])
    create(api, name="Beta", tags=["fast"])

    def names(**query):
        return [deck["name"] for deck in api.get(DECKS, query).json()["results"]]

    assert names(tag="比赛") == names(q="alp") == ["Alpha"]
    assert names(tag="fast", order="name") == ["Alpha", "Beta"]
    assert names(tag="fas") == names(game="realms") == []


def test_an_export_is_a_download_with_a_safe_name(api):
    deck = create(api, legal_file(), name='a"b\r\nX-Extra: 1/红')
    answer = api.get(f"{DECKS}{deck['id']}/export/", {"format": "csv"})
    assert answer["Content-Disposition"].endswith("''ab-x-extra-1-%E7%BA%A2.csv")
    assert read(answer.content.decode()).deck.sections == deck["sections"]


def test_a_users_data_has_their_decks_history_and_collection(api):
    deck = create(api, legal_file(), notes="Mine")
    api.patch("/api/v1/hero-rush/collection/", {"counts": {ONE: 2}})
    archive = ZipFile(archive_of(SavedDeck.objects.get().owner))
    (name,) = (name for name in archive.namelist() if name.startswith("decks/"))
    assert read(archive.read(name).decode()).deck.sections == deck["sections"]
    assert json.loads(archive.read(name))["history"][0]["notes"] == "Mine"
    assert f"2,{ONE}@UR" in archive.read("collection/hero-rush.csv").decode()
