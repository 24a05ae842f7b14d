from datetime import timedelta

import pytest
from django.db.models import F
from rest_framework.test import APIClient

from campaigns.models import Campaign
from campaigns.tasks import empty_bin
from decks.building import editing
from decks.building.edits import Change, Edit
from decks.models import SavedDeck
from longbox.accounts.export import exporting
from tests.tables import Person

CAMPAIGNS = "/api/v1/campaigns/"
PRACTICE = ["ready-practice-lamplighter", "ready-practice-tidewright"]


class Team:
    """A visitor and their campaign, through the API."""

    def __init__(self, decks=PRACTICE, **more):
        self.client = APIClient()
        answer = self.client.post(CAMPAIGNS, {"decks": decks, **more})
        assert answer.status_code == 201, answer.content
        self.state = answer.json()
        self.url = f"{CAMPAIGNS}{self.state['id']}/"

    def attempt(self, action, **details):
        body = {"action": action, "version": self.state["version"], **details}
        return self.client.post(self.url + "actions/", body)

    def act(self, action, **details):
        answer = self.attempt(action, **details)
        assert answer.status_code == 200, answer.content
        self.state = answer.json()

    def look(self):
        self.state = self.client.get(self.url).json()
        return self.state["log"]

    def reply(self, *answers):
        for answer in answers:
            assert self.client.get(self.state["url"]).status_code == 200
            self.act("answer", question=self.state["question"]["key"], answer=answer)

    def play(self, *answers):
        self.act("begin")
        self.reply(*answers)

    def deck(self, index=0):
        return SavedDeck.objects.get(id=self.state["decks"][index]["id"])

    def add(self, card):
        editing.apply(self.deck().owner, self.deck().id, Edit(changes=[Change("main", card, 1)]))

    def sit_down(self, **choices):
        self.act("table", **choices)
        person = Person()
        person.client, person.state = self.client, {"id": self.state["table"]}
        return person.look()


def test_a_campaign_keeps_its_decks_in_step_from_start_to_finish(stand_ins):
    team = Team(PRACTICE[:1])
    team.play(True, "04155", ["04072"])
    assert team.deck().sections["main"]["04155"] == 1 and team.deck().legal
    team.play(True, True, 2, "04159a")
    assert "04155" not in team.deck().sections["main"]
    team.play(True, ["04098"])
    team.play(True, True, ["P0002"])
    assert "P0002" not in team.deck().sections["main"] and not team.deck().legal
    assert "not legal" in team.attempt("begin").json()["error"]

    team.add("P0088")
    team.act("begin")
    assert team.state["setup"][-1] == "Add 2 threat to the main scheme."
    team.reply(True)
    assert team.state["log"]["status"] == "won"
    assert "The campaign is won" in team.client.get(team.state["url"]).text


def test_undo_takes_cards_back_and_redo_returns_them(stand_ins):
    team = Team(expert=True)
    original = team.deck().sections
    team.play(True, 4, 0, "04157", [])
    team.play("random", "none")
    last, held = team.state["step"], team.deck().sections
    assert len(held["main"]) == len(original["main"]) + 2
    team.act("go_to", step=0)
    assert team.deck().sections == original and team.deck().legal
    team.act("go_to", step=last)
    assert team.deck().sections == held
    assert team.attempt("go_to", step=last + 1).status_code == 400


def test_a_second_tab_cannot_act_twice(stand_ins):
    team = Team()
    assert team.attempt("begin").status_code == 200
    assert team.attempt("answer", question="won", answer=True).status_code == 409


def test_only_the_owner_can_see_or_change_a_campaign(stand_ins):
    team, stranger = Team(), Team().client
    assert stranger.get(team.url).status_code == 404
    assert stranger.get(team.state["url"]).status_code == 404
    body = {"action": "begin", "version": 0}
    assert stranger.post(team.url + "actions/", body).status_code == 404
    assert stranger.post(CAMPAIGNS, {"decks": [team.deck().id]}).status_code == 404
    assert APIClient().get(CAMPAIGNS).json()["count"] == 0
    assert "seed" not in team.state["log"]


def test_a_deleted_deck_can_be_replaced_by_one_for_the_same_hero(stand_ins):
    team = Team(PRACTICE[:1])
    team.play(True, "04155", [])
    team.deck().delete()
    assert "was deleted" in team.client.get(team.state["url"]).text
    assert team.attempt("begin").status_code == 400
    assert team.attempt("use_deck", seat=1, deck=PRACTICE[1]).status_code == 400
    team.act("use_deck", seat=1, deck=PRACTICE[0])
    assert team.deck().legal and "04155" in team.deck().sections["main"]


def test_a_campaign_can_be_deleted_restored_and_exported(stand_ins):
    team = Team(name="<i>Friday</i>")
    team.act("bin")
    page = team.client.get("/marvel-champions/campaigns/").text
    assert "&lt;i&gt;Friday" in page and "Deleted" in page
    team.act("bin", binned=False)
    assert not team.state["binned"]
    files = {name for _, part in exporting.send(None, user=team.deck().owner) for name in part}
    assert f"campaigns/{team.state['id']}.json" in files


def test_the_bin_keeps_a_campaign_for_thirty_days(stand_ins):
    Team(name="kept")
    Team(name="binned").act("bin")
    for days, left in ((29, {"kept", "binned"}), (2, {"kept"})):
        Campaign.objects.update(binned=F("binned") - timedelta(days))
        empty_bin.call_local()
        assert {campaign.name for campaign in Campaign.objects.all()} == left


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"action": "go_to", "version": "0", "step": "x"},
        {"action": "answer", "version": "0", "question": "won"},
        {"action": "table", "version": "0"},
    ],
)
def test_a_bad_form_is_explained_and_changes_nothing(stand_ins, form):
    team = Team()
    page = team.client.post(team.state["url"], form, format="multipart", follow=True)
    assert page.status_code == 200 and "notice bad" in page.text
    assert team.client.get(team.url).json()["version"] == 0


def test_the_campaign_needs_its_cards_and_its_game(api):
    assert "real Marvel Champions cards" in api.post(CAMPAIGNS, {"decks": PRACTICE}).json()["error"]
    assert "home page" in api.get("/marvel-champions/campaigns/").text
    assert api.get("/hero-rush/campaigns/").status_code == 404


def in_play(person):
    zones = (zone for zone in person.view["zones"] if zone["name"] != "hand")
    return [card for zone in zones for card in zone.get("cards", [])]


def win(person):
    """Beat the villain down with free moves, taking the last answer to every prompt."""
    for _ in range(60):
        if person.view.get("outcome"):
            return
        if person.view["phase"] == "player" and not person.view["prompt"].get("source"):
            villain = next(z for z in person.view["zones"] if z["name"] == "villain")["cards"][0]
            person.act("free", verb="defeat", arguments={"card": villain["id"]})
        else:
            person.play(person.choices[-1])
    pytest.fail("the game did not end")


def test_tables_play_an_expert_campaign_and_fill_in_the_log(red_skull_box):
    team = Team(["ready-starter-hawkeye", "ready-starter-spider-woman"], expert=True)
    team.act("begin")
    table = team.sit_down()
    assert "Legions of Hydra" in team.client.get(team.state["url"]).text
    table.act("concede")
    assert team.look()["defeats"] == 0  # the other hero plays on
    table.act("concede")
    assert team.look()["defeats"] == 1

    asked = set()
    while team.look()["status"] != "won":
        if team.state["log"]["status"] == "editing":
            if not team.deck().legal:
                team.add("01085")
                extra = Edit(changes=[Change("main", "01085", 1)])
                editing.apply(team.deck(1).owner, team.deck(1).id, extra)
            team.act("begin")
        elif team.state["question"]["key"] == "won":
            table, log = team.sit_down(), team.state["log"]
            held = {seat[card] for seat in log["seats"] for card in ("tech", "condition")} - {""}
            win(table)
            assert held <= {card.get("code") for card in in_play(table)}
        else:
            asked.add(team.state["question"]["key"].partition(".")[0])
            team.reply(next(iter(team.state["question"]["options"])))
    log = team.state["log"]
    assert asked == {"tech", "condition", "obligation"}
    assert len(log["experimental"]) >= 1 and "04004" in log["removed"]


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_a_recorded_result_changes_only_when_asked(red_skull_box, way_back):
    team = Team(["ready-starter-hawkeye"])
    team.act("begin")
    table = team.sit_down()
    table.act("concede")
    lost = team.look()
    assert lost["defeats"] == 1 and not team.state["unrecorded"]
    assert team.attempt("record").status_code == 400
    table.act(way_back)
    win(table)
    assert team.look() == lost
    assert "a win that this log does not have" in team.client.get(team.state["url"]).text
    team.act("record")
    assert team.state["question"]["key"] == "tech.1" and len(team.state["steps"]) == 3


def test_a_campaigns_copy_is_named_apart_from_its_original(stand_ins):
    team = Team(PRACTICE[:1], name="Fridays")
    assert team.deck().name.endswith(" (Fridays)")
    for _ in range(2):
        team.client.post(CAMPAIGNS, {"decks": PRACTICE[:1]})
    assert SavedDeck.objects.first().name.endswith(" (campaign 2)")
    assert "at most 120" in team.attempt("rename", name="n" * 121).json()["error"]


def test_the_log_leaves_a_binned_deck_in_the_bin(stand_ins):
    team = Team(PRACTICE[:1])
    team.act("begin")
    team.client.delete(f"/api/v1/decks/{team.deck().id}/")
    team.reply(True, "04155", [])
    assert team.deck().binned and "04155" in team.deck().sections["main"]


def test_the_ready_decks_on_offer_are_named_in_the_readers_language(client, db):
    page = client.get("/marvel-champions/decks/", headers={"accept-language": "zh-hans"})
    assert "点灯人：正义（练习）" in page.content.decode()
