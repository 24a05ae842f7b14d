import pytest

from rules.games import game_named
from rulings import finding
from rulings.models import AddedRuling
from tests.pools import real_pool

pytestmark = pytest.mark.django_db

API = "/api/v1/hero-rush/rulings/"
POSITION = """
game: hero-rush
phase: battle
position: {p1.vanguard: [LB01-007 as hero]}
steps: [done, attack hero p2.vanguard]
expect: {p1.score: 1}
"""
DRAFT = {
    "question_en": "Does LB01-007 <b>score</b>?",
    "answer_en": "Yes, on an Opening.",
    "cards": ["lb01-007"],
    "scenario": POSITION,
}


@pytest.fixture
def staff(api, owner):
    api.force_login(owner)
    return api


@pytest.mark.parametrize(
    "query", ["BP01-067", "bp01067", "winter soldier", "冬兵", "dongbing", "空襲"]
)
def test_a_ruling_is_found_by_its_cards_and_its_words(query):
    game = game_named("hero-rush")
    found = finding.matching(finding.rulings_of(game), game, real_pool(game.slug), query)
    assert "air-raid-redirected" in [ruling.id for ruling in found]
    assert len(found) < 5


def test_a_search_needs_every_word_and_keeps_to_an_authority(api):
    def ids(**query):
        return [row["id"] for row in api.get(API, query).json()["results"]]

    assert ids(q="kraven") == []  # the card is not synced, so it has no name
    assert ids(q="SP01-018 keywords") == ["kraven-counts-keywords"]
    assert ids(q="BP01-002", authority="erratum") == ["covert-ops-spares-the-base"]


def test_a_ruling_is_found_in_either_vocabulary_and_shown_in_the_readers(client):
    address = "/hero-rush/rulings/?q=prune+return"
    assert "can trim BP01-001" in client.get(address).text
    client.cookies["vocabulary"] = "cards"
    assert "can prune BP01-001" in client.get(address).text


def test_a_position_is_offered_only_once_its_cards_are_there(api):
    assert api.get(f"{API}own-arrival/").json()["positions"] == []
    assert api.post(f"{API}own-arrival/table/", {}).json()["code"] == "unknown_card"
    assert api.get(f"{API}paying-from-two-zones/").json()["positions"] == [1]
    assert api.post(f"{API}paying-from-two-zones/table/", {"position": 0}).status_code == 404


def test_staff_add_a_ruling_that_stands_on_its_card_and_can_be_replaced(staff):
    added = staff.post(API, DRAFT).json()
    assert added["cards"] == ["LB01-007"]
    assert added["answer"] == {"en": "Yes, on an Opening.", "zh-hans": "Yes, on an Opening."}
    assert staff.get(API, {"card": "LB01-007"}).json()["results"] == [added]
    page = staff.get("/hero-rush/cards/LB01-007/").text
    assert "&lt;b&gt;score" in page
    assert "Yes, on an Opening." not in staff.get("/hero-rush/cards/LB01-014/").text
    address = f"{API}{added['id']}/"
    assert staff.put(address, {**DRAFT, "answer_zh": "是"}).json()["answer"]["zh-hans"] == "是"
    assert staff.get(address.replace("hero-rush", "realms")).status_code == 404
    assert staff.delete(address).status_code == 204
    assert staff.delete(f"{API}own-arrival/").status_code == 404
    assert not AddedRuling.objects.exists()


def test_only_staff_change_rulings(api, player):
    row = AddedRuling.objects.create(game="hero-rush", question_en="Q", answer_en="A")
    api.force_login(player)
    answers = [
        api.post(API, DRAFT),
        api.put(f"{API}{row.pk}/", DRAFT),
        api.delete(f"{API}{row.pk}/"),
        api.post(f"/hero-rush/rulings/{row.pk}/edit/"),
        api.post(f"/hero-rush/rulings/{row.pk}/delete/"),
    ]
    assert {answer.status_code for answer in answers} == {403}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answer_en": "", "answer_zh": "是"}, "at least one language"),
        ({"cards": ["LB01-999"]}, "no card LB01-999"),
        ({"scenario": POSITION.replace("score: 1", "score: 2")}, "p1.score should be 2"),
        ({"scenario": POSITION.replace("hero-rush", "realms")}, "another game"),
        ({"scenario": "["}, "not a scenario"),
        ({"question_en": "?" * 301}, "300"),
    ],
)
def test_a_faulty_ruling_is_refused_with_its_cause(staff, change, cause):
    answer = staff.post(API, {**DRAFT, **change})
    assert answer.status_code == 400
    assert cause in answer.json()["error"]
    assert not AddedRuling.objects.exists()


def test_a_position_that_no_longer_plays_as_ruled_is_not_opened(api):
    wrong = POSITION.replace("score: 1", "score: 0")
    row = AddedRuling.objects.create(game="hero-rush", question_en="Q", scenario=wrong)
    assert api.post(f"{API}{row.pk}/table/", {}).status_code == 409


def test_a_position_opens_at_its_start_and_redo_plays_it(api):
    opened = api.post("/api/v1/realms/rulings/no-defender/table/", {}).json()
    address = f"/api/v1/tables/{opened['id']}/"
    start = api.get(address).json()
    redone = api.post(f"{address}actions/", {"action": "redo", "version": start["version"]})
    assert redone.status_code == 200, redone.json()
    assert redone.json()["view"] != start["view"]
