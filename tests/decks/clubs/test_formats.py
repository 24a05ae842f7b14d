import json
from io import StringIO

import pytest
from django.core.management import call_command
from msgspec import convert
from rest_framework.test import APIClient

from decks.clubs import bans
from decks.clubs.models import ClubFormat
from decks.models import SavedDeck
from lab import tuning
from lab.shapes import NewTuning
from rules.core.decks import Deck
from rules.core.simulation.plan import Plan
from rules.games import all_games, game_named
from tests.deck_tools import add, create, edit, legal_file
from tests.pools import practice_decks, practice_pool

FORMATS = "/api/v1/hero-rush/formats/"
RED = legal_file()
THRICE = next(key for key, copies in RED["sections"]["main"].items() if copies == 3)


@pytest.fixture
def staff(owner):
    client = APIClient()
    client.force_login(owner)
    return client


def define(staff, game="hero-rush", status=201, **fields):
    body = {"name": "Club night", **fields}
    answer = staff.post(f"/api/v1/{game}/formats/", body, format="json")
    assert answer.status_code == status, answer.content
    return answer.json()


def in_format(file, key="club-night"):
    return {**file, "options": {**file.get("options", {}), "club_format": key}}


def problems(api, file, query=""):
    answer = api.post(f"/api/v1/{file['game']}/validate/{query}", file, format="json").json()
    return {p["code"]: p for p in answer["problems"] if p["severity"] == "error"}


def practice_file(slug):
    deck = practice_decks(slug)[0]
    return {"game": slug, "options": deck.options, "sections": deck.sections}


@pytest.mark.parametrize("slug", all_games())
def test_each_rule_is_named_in_every_game(slug, staff, api):
    file, pool, rules = practice_file(slug), practice_pool(slug), game_named(slug).construction
    main = file["sections"][rules.sections[0].key]
    chosen = [key for key in main if not rules.is_supplied(pool[key], pool)]
    limited = max(chosen, key=main.get)
    banned, outside = [key for key in chosen if key != limited][:2]
    define(staff, slug, search=f"-number:{outside}", banned=[banned], limits={limited: 1})
    assert not problems(api, file)
    found = problems(api, in_format(file))
    assert {code: problem["cards"] for code, problem in found.items()} == {
        "banned_card": [banned],
        "outside_format": [outside],
        "over_format_limit": [limited],
    }
    assert all("Club night" in problem["message"] for problem in found.values())
    assert problems(api, file, "?club_format=Club+Night") == found

    deck = create(api, in_format(file))
    page = f"/{slug}/decks/{deck['id']}/results/?q=number:"
    offered = {key: api.get(page + key).text for key in (banned, outside, limited)}
    assert [key for key, html in offered.items() if f'data-card="{key}"' in html] == [limited]
    assert 'data-most="1"' in offered[limited]
    assert api.get(f"/{slug}/formats/club-night/").status_code == 200


def test_limits_count_all_printings_and_not_the_maybe_section(staff, api):
    define(staff, limits={"LB01-001": 2}, banned=["LB01-002"])
    art = practice_pool("hero-rush")["LB01-001"].printings[-1].key
    sections = {"main": {"LB01-001": 1, art: 1}, "maybe": {"LB01-001": 1, "LB01-002": 1}}
    file = in_format({"game": "hero-rush", "sections": sections})
    assert not {"over_format_limit", "banned_card"} & problems(api, file).keys()
    sections["main"][art] = 2
    assert problems(api, file)["over_format_limit"]["cards"] == ["LB01-001", art]


def test_what_comes_with_a_deck_need_not_match(staff, api):
    define(staff, search="level<=9", copies=3)
    assert not problems(api, in_format(RED))


def test_a_hero_must_match_only_if_the_search_finds_heroes(staff, api):
    file = practice_file("marvel-champions")
    hero = file["options"]["hero"]
    define(staff, file["game"], name="Open", search="-type:hero")
    define(staff, file["game"], name="Others", search=f"-number:{hero}")
    assert not problems(api, in_format(file, "open"))
    assert problems(api, in_format(file, "others"))["outside_format"]["cards"] == [hero]
    deck = create(api, {"game": file["game"], "options": {"club_format": "others"}})
    assert f'value="{hero}"' not in api.get(f"/{file['game']}/decks/{deck['id']}/results/").text


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"search": "set:LB01 or set:ZZ09"}, "no set “zz09”"),
        ({"search": "set!=ZZ09"}, "no set “zz09”"),
        ({"search": "-number:LB01-999"}, "No card matches “lb01-999”"),
        ({"search": '-!"Nobody At All"'}, "No card matches"),
        ({"search": "is:owned"}, "same for everyone"),
        ({"search": "level>50"}, "finds no card"),
        ({"search": "colr:red"}, "no field"),
        ({"banned": ["LB01-999"]}, "no card “LB01-999”"),
        ({"limits": {"Nobody At All": 1}}, "no card “Nobody At All”"),
        ({"limits": {"LB01-001": 0}}, "from 1 to 99"),
        ({"limits": {"LB01-001": 1, "lb01-001": 2}}, "two different limits"),
        ({"banned": ["LB01-001"], "limits": {"LB01-001": 1}}, "both banned and limited"),
        ({"banned": ["LB01-001"] * 501}, "at most 500"),
        ({"name": " ! "}, "needs a letter"),
    ],
)
def test_a_wrong_definition_says_why(fields, said, staff):
    assert said in json.dumps(define(staff, status=400, **fields), ensure_ascii=False)
    assert not ClubFormat.objects.exists()


@pytest.mark.parametrize(
    "line",
    [
        "2 LB01-001",
        "2x lb01-001",
        "LB01-001 x2",
        "LB01-001: 2",
        "LB01-001\t2",
        "２张LB01-001",
        "2 Wildfire Cinderheart",
        "2 LB01-001 「Wildfire」Cinderheart",
    ],
)
def test_a_limit_is_read_as_people_type_it(line):
    assert bans.read_limits(practice_pool("hero-rush"), f"\n {line}\r\n") == [("LB01-001", 2)]


@pytest.mark.parametrize("slug", all_games())
def test_every_card_is_read_back_as_the_form_writes_it(slug):
    pool = practice_pool(slug)
    lines, codes = [*map(bans.written, pool)], [card.code for card in pool]
    assert bans.read_bans(pool, "\n".join(lines)) == bans.read_bans(pool, ", ".join(codes)) == codes
    limits = bans.read_limits(pool, "\n".join(f"1 {line}" for line in lines))
    assert limits == [(code, 1) for code in codes]


def test_only_staff_define_and_a_stale_change_is_refused(staff, api, player):
    first = define(staff)
    assert "belongs to" in str(define(staff, status=400, name="CLUB  night"))
    api.force_login(player)
    address, body = f"{FORMATS}club-night/", {"name": "Friday", "version": first["version"]}
    assert api.put(address, body, format="json").status_code == 403
    assert api.delete(address).status_code == 403
    assert staff.put(address, body, format="json").json()["key"] == "club-night"
    assert staff.put(address, body, format="json").status_code == 409
    assert [each["name"] for each in api.get(FORMATS).json()] == ["Friday"]


def test_a_deck_follows_its_format(staff, api, django_capture_on_commit_callbacks):
    define(staff)
    deck = create(api, in_format(RED), visibility="public")

    def state():
        found = api.get(f"/api/v1/decks/{deck['id']}/").json()
        listed = api.get("/api/v1/decks/public/?game=hero-rush&legal=true").json()["results"]
        assert found["legal"] == bool(listed)
        return [problem["code"] for problem in found["problems"]]

    def change(**fields):
        staff.put(f"{FORMATS}club-night/", {"name": "Friday", **fields}, format="json")

    assert state() == []
    change(banned=[THRICE])  # the queue has not run
    assert state() == ["banned_card"]
    with django_capture_on_commit_callbacks(execute=True):
        change()
    assert state() == []
    staff.delete(f"{FORMATS}club-night/")
    assert state() == ["unknown_format"]
    edit(api, deck, changes=add(THRICE, 1, "maybe"))
    edit(api, deck, status=400, options={"club_format": "other"})
    assert edit(api, deck, options={"club_format": None})["legal"]


def test_a_format_whose_set_has_gone_makes_no_deck_legal(staff, api):
    define(staff)
    ClubFormat.objects.update(search="set:LB01 or set:GONE")
    assert "no set “gone”" in problems(api, in_format(RED))["broken_format"]["message"]
    assert "no set “gone”" in api.get(FORMATS).json()[0]["fault"]
    assert "no set “gone”" in api.get("/hero-rush/formats/club-night/").text


@pytest.mark.parametrize("kind", ["json", "text", "csv"])
def test_the_choice_survives_export_and_import(kind, staff, api):
    key = define(staff, name="周五 之夜", banned=[THRICE])["key"]
    deck = create(api, in_format(RED, key))
    text = api.get(f"/api/v1/decks/{deck['id']}/export/?format={kind}").getvalue().decode()
    again = api.post("/api/v1/decks/", {"game": "hero-rush", "text": text}, format="json").json()
    assert again["options"] == {"club_format": "周五-之夜"}
    assert [problem["code"] for problem in again["problems"]] == ["banned_card"]
    assert not SavedDeck.objects.filter(legal=True)


def test_tuning_keeps_to_the_format(staff):
    game, pool = game_named("hero-rush"), practice_pool("hero-rush")

    def supply(file):
        plan = Plan(
            game=game.slug, versions=[convert(file, Deck)], games=2000, seed=1, bot="greedy"
        )
        asked = NewTuning(game=game.slug, deck=file, swaps=2, from_cards="color:blue")
        return tuning.planned(None, game, pool, plan, asked).tuning.supply

    banned, limited, *others = supply(RED)
    define(staff, banned=[banned], limits={limited: 1})
    within = supply(in_format(RED))
    assert [*within] == [limited, *others]
    assert within[limited] == 1


def test_the_command_names_the_rule(staff, tmp_path):
    define(staff, banned=[THRICE])
    for file, flags in ((in_format(RED), []), (RED, ["--club-format", "club-night"])):
        (path := tmp_path / "deck.json").write_text(json.dumps(file))
        with pytest.raises(SystemExit, match="1"):
            call_command("validate", "hero-rush", path, *flags, stdout=(out := StringIO()))
        assert "Banned in “Club night”" in out.getvalue()
