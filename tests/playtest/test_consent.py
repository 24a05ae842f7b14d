"""Nothing shows a person's hidden card, takes their seat or ends their game unless they agree."""

from datetime import timedelta
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from django.utils import timezone

from playtest import frozen_cards, history, leaving
from playtest.models import Table
from rules.core.positions import Placed, Position
from rules.games import all_games
from tests.pools import practice_pool
from tests.tables import TABLES, Person, mine, two_people

pytestmark = pytest.mark.django_db


@pytest.fixture
def people():
    return two_people()


def invite(host):
    return host.client.post(host.url + "invite/", {"seat": 1})


def page(person):
    return person.client.get(person.state["url"]).text


def arranged(slug, zones):
    """Two people, with the host to act in this position."""
    host, friend = two_people(slug)
    table, pool, ids = Table.objects.get(), practice_pool(slug), iter(range(999))
    placed = {key: [Placed(next(ids), *card) for card in cards] for key, cards in zones.items()}
    match = table.game.table.arrange(pool, Position(placed, settings={"between_people": True}))
    history.deal(table, match, frozen_cards.freeze(pool, table.game.table.cards_used(match)))
    return host.look(), friend.look()


def a_card(slug, kind):
    return next(card.code for card in practice_pool(slug) if card.kind == kind)


def test_a_seat_is_emptied_only_when_its_player_agrees(people):
    host, friend = people
    hand = friend.zone("hand")
    assert friend.client.post(friend.url + "invite/", {"seat": 1}).status_code == 404
    assert invite(host).json()["invitations"] == []
    assert host.look().attempt("accept").status_code == 400
    assert "asks the player in seat 2 to give it up" in page(friend)
    assert friend.look().act("decline").zone("hand") == hand
    invite(host)
    answer = friend.client.post(
        friend.url + "actions/?draw=1",
        {"action": "accept", "version": friend.look().state["version"]},
    )
    assert "You have given up your seat" in answer.json()["html"]
    assert Person().join(host.look().state["invitations"][0]["url"]).zone("hand") == hand


def test_a_host_who_sat_in_a_friends_seat_first_cannot_hide_it():
    host = Person().open(mine("supers"), {"kind": "friend"}, game="supers")
    spy = Person().join(invite(host).json()["invitations"][0]["url"])
    invite(host)
    spy.look().act("accept")
    link = host.look().state["invitations"][0]["url"]
    warning = "Seat 2 has been emptied since the deal (1×)"
    assert warning in Person().client.get(link).text
    assert warning in page(Person().join(link))


@pytest.mark.parametrize("action", ["undo", "reshuffle"])
def test_an_empty_seat_agrees_to_nothing(people, action):
    host, friend = people
    before = host.move_on().view
    invite(host)
    friend.look().act("accept")
    assert host.look().act(action).view == before


@pytest.mark.parametrize("how", ["bin", "expiry", "account"])
def test_the_friend_keeps_a_game_that_the_host_deletes(people, how):
    host, friend = people
    before = friend.view
    host.client.delete("/api/v1/account/" if how == "account" else host.url)
    if how == "expiry":
        Table.objects.update(binned=timezone.now() - timedelta(days=31))
        leaving.empty_bin()
    assert friend.look().view == before
    assert friend.client.get(TABLES).json()["count"] == 1
    assert "has left this table" in page(friend)
    assert friend.state["invitations"] == []
    assert friend.client.post(friend.url + "invite/", {"seat": 0}).status_code in (400, 404)
    assert friend.client.get(friend.url + "scenario/").status_code == 400
    assert friend.act("dismiss").view["outcome"]["winners"] == [1]


def test_nobody_who_is_still_there_can_be_dismissed(people):
    assert people[1].attempt("dismiss").status_code == 400


@pytest.mark.parametrize(
    ("slug", "zone", "kind", "verb"),
    [
        ("realms", "traps", "trap", "turn"),
        ("supers", "defenses", "super", "turn"),
        ("hero-rush", "base", "character", "turn_over"),
    ],
)
def test_turning_a_friends_hidden_card_takes_their_consent(slug, zone, kind, verb):
    code = a_card(slug, kind)
    card = (code, {"face_down": True})
    host, friend = arranged(slug, {f"p1.{zone}": [card], f"p2.{zone}": [card]})
    before = host.view, host.log
    (theirs,) = host.zone(zone, 1)["cards"]
    host.act("free", verb=verb, arguments={"card": theirs["id"]})
    assert (host.view, host.log) == before
    assert friend.look().state["proposal"]["arguments"] == {}
    assert "asks for a free move" in page(friend)
    friend.act("accept")
    assert host.look().zone(zone, 1)["cards"][0]["code"] == code
    assert "Hidden cards that they have seen since: 1." in page(host.act("undo"))
    host.act("free", verb=verb, arguments={"card": host.zone(zone)["cards"][0]["id"]})
    assert not host.zone(zone)["cards"][0]["face_down"]


def test_a_free_move_that_ends_the_game_takes_the_losers_consent():
    host, friend = arranged("realms", {})
    host.act("free", verb="counter", arguments={"counter": "life", "whose": "next", "amount": -20})
    assert host.state["status"] == "playing"
    assert friend.look().act("accept").view["outcome"]["winners"] == [0]


@pytest.mark.parametrize("slug", all_games())
def test_no_free_move_lays_open_a_card_that_the_other_person_had_hidden(slug):
    people, rng, made = two_people(slug), Random(2), 0
    free_moves = people[0].client.get(f"{TABLES}choices/?game={slug}").json()["free_moves"]
    for _ in range(40):
        if (seat := people[0].look().state["to_act"]) is None:
            break
        actor = people[seat].look()
        cards = [card for zone in actor.view["zones"] for card in zone["cards"]]
        hidden = [card for card in cards if not card["code"]]
        values = {
            "card": [card["id"] for card in hidden * 5 + cards],
            "zone": [
                f"p{z['seat'] + 1}.{z['name']}" for z in actor.view["zones"] if z["seat"] == seat
            ],
            "number": [1],
        }
        move = rng.choice([move for move in free_moves if move["arguments"]])
        arguments = {
            a["key"]: rng.choice(values.get(a["type"]) or [term["key"] for term in a["choices"]])
            for a in move["arguments"]
        }
        before = unread(actor, 1 - seat)
        if actor.attempt("free", verb=move["verb"], arguments=arguments).status_code == 200:
            made += 1
            assert unread(actor.look(), 1 - seat) >= before
        if actor.view["prompt"]:
            actor.play(rng.choice(actor.choices))
    assert made > 3


def unread(person, seat):
    zones = [zone for zone in person.view["zones"] if zone["seat"] == seat]
    return sum(z["count"] - sum(bool(card["code"]) for card in z["cards"]) for z in zones)


@pytest.mark.parametrize("slug", all_games())
def test_neither_a_refusal_nor_the_download_tells_of_the_other_hand(slug):
    people = two_people(slug)
    actor = people[people[0].state["to_act"]]
    hand = people[1 - actor.state["seat"]].zone("hand")["cards"]
    verbs = {"card", actor.choices[0]["move"][0]}
    refusals = {
        actor.attempt("move", move=[v, c["id"]]).json()["error"] for v in verbs for c in hand
    }
    assert refusals == {"That move is not open to you now."}
    secret = {card["code"] for card in hand}
    secret -= {card["code"] for zone in actor.view["zones"] for card in zone["cards"]}
    archive = ZipFile(BytesIO(actor.client.get("/account/download/").getvalue()))
    text = archive.read(f"tables/{actor.state['id']}.json").decode()
    assert secret
    assert not [code for code in secret if code in text]


def test_settings_that_cannot_be_dealt_are_refused_to_the_host():
    seats = (mine("realms"), {"kind": "friend"})
    answer = Person().try_to_open(*seats, game="realms", settings={"host_life": 12})
    assert "A ranked match has 5 Moves and 20 life" in answer.json()["error"]
    assert not Table.objects.exists()
