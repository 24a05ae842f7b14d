from random import Random

import pytest

from tests.tables import TABLES, Person, mine, ready, two_people

pytestmark = pytest.mark.django_db


@pytest.fixture
def people():
    return two_people()


def test_the_game_waits_for_the_friends_deck():
    host = Person().open(mine(), {"kind": "friend"})
    assert (host.state["status"], host.view) == ("waiting", None)
    assert "every seat has a deck" in host.attempt("move", move=["keep"]).json()["error"]
    link = host.state["invitations"][0]["url"]
    assert "needs a deck" in Person().try_to_join(link).json()["error"]
    Person().join(link, deck=ready())
    assert host.look().state["status"] == "playing"


def test_a_link_seats_one_person_and_never_the_host():
    host = Person().open(mine(), {"kind": "friend"})
    link = host.state["invitations"][0]["url"]
    assert host.try_to_join(link, deck=ready()).status_code == 409
    assert Person().client.get(link).status_code == 200  # a preview takes nothing
    friend = Person().join(link, deck=ready())
    assert Person().try_to_join(link, deck=ready()).status_code == 409
    assert friend.client.get(link).url == friend.state["url"]
    assert host.look().state["invitations"] == friend.state["invitations"] == []


@pytest.mark.parametrize("game", ["hero-rush", "supers", "realms"])
def test_a_friends_seat_turns_off_the_short_cuts_that_leak(game):
    unwilling = {"game": game, "settings": {"between_people": False}}
    shared = Person().open(mine(game), {"kind": "friend"}, **unwilling)
    assert shared.state["settings"]["between_people"]
    assert not Person().open(game=game).state["settings"]["between_people"]


def test_the_host_cannot_pass_the_handicap_to_a_friend_by_taking_the_second_seat():
    settings = {"match": "private", "host_life": 1, "guest_life": 99}
    seats = ({"kind": "friend"}, mine("realms"))
    assert (
        "seat 1" in Person().try_to_open(*seats, game="realms", settings=settings).json()["error"]
    )


def test_a_seat_is_told_nothing_of_the_other_hand(people):
    host, friend = people
    secret = {card["code"] for card in friend.zone("hand")["cards"]}
    secret -= {card["code"] for card in host.zone("hand")["cards"]}
    assert secret
    page = host.state["url"]
    for address in (host.url, host.url + "?draw=1", host.url + "log/", page, page + "log/"):
        answer = host.client.get(address)
        assert answer.status_code == 200
        assert not [code for code in [*secret, "seed"] if code in answer.content.decode()]
    for address in (host.url + "?seat=1", host.url + "scenario/", page + "?seat=1"):
        assert host.client.get(address).status_code == 400
    reasons = {
        host.client.get(f"{host.url}why-not/?card={card['id']}").json()["reason"]
        for card in friend.zone("hand")["cards"]
    }
    assert reasons == {"That move is not open to you now."}


def test_the_host_cannot_fix_the_shuffle():
    def hand():
        return Person().open(mine(), {**mine(index=1), "kind": "friend"}, seed=1).zone("hand")

    assert hand() != hand()


def test_nobody_moves_for_another_seat(people):
    host, friend = people
    move = host.choices[0]["move"]
    assert "Another seat" in friend.attempt("move", move=move).json()["error"]
    assert "not yours" in friend.attempt("move", move=move, seat=0).json()["error"]
    assert friend.client.get(friend.url + "hint/").status_code == 400
    assert friend.attempt("seek", step=1).status_code == 400
    assert friend.client.delete(friend.url).status_code == 404


@pytest.mark.parametrize("signed_in", [False, True])
def test_to_anyone_else_the_table_does_not_exist(people, signed_in):
    host, _ = people
    stranger = (Person().open() if signed_in else Person()).client
    page = host.state["url"]
    reads = [host.url + end for end in ("", "log/", "hint/", "why-not/?card=1", "scenario/")]
    reads += [page + end for end in ("", "log/", "faces/")]
    writes = [host.url + end for end in ("actions/", "invite/", "restore/")]
    writes += [page + "delete/", page + "restore/"]
    answers = [*map(stranger.get, reads), *map(stranger.post, writes), stranger.delete(host.url)]
    assert {answer.status_code for answer in answers} == {404}
    assert host.state["id"] not in stranger.get(TABLES).content.decode()


def test_undo_needs_the_other_persons_consent(people):
    host, friend = people
    before = host.view
    assert host.move_on().act("undo").view != before
    assert host.attempt("accept").status_code == 400
    assert friend.look().act("decline").state["proposal"] is None
    host.look().act("undo")
    friend.look().act("accept")
    assert host.look().view == before


def test_a_move_withdraws_a_request(people):
    host, friend = people
    host.move_on().act("reshuffle")
    assert friend.look().move_on().state["proposal"] is None


def test_free_moves_are_in_the_other_persons_log(people):
    host, friend = people
    host.move_on()
    friend.look().move_on()
    host.look().act("free", verb="draw")
    line = friend.look().state["log"]["lines"][-1]
    assert (line["kind"], line["seat"]) == ("free", 0)


def test_polling_is_answered_without_a_body_until_something_changes(
    people, django_assert_max_num_queries
):
    host, friend = people
    poll = f"{friend.url}?since={friend.state['version']}"
    with django_assert_max_num_queries(3):
        assert friend.client.get(poll).status_code == 204
    host.move_on()
    assert friend.client.get(poll).json()["view"]["prompt"]


def test_a_private_turn_is_shown_to_the_other_seat_when_it_is_handed_over():
    people, rng = two_people("realms"), Random(2)
    seen = {0: [], 1: []}
    while people[0].look().state["turn"] < 4:
        actor = people[people[0].state["to_act"]].look()
        other = people[1 - actor.state["seat"]].look()
        if actor.state["turn"] == 3 and actor.view["active"] == actor.state["seat"]:
            seen[0].append(actor.view)
            seen[1].append((other.view, other.log))
        actor.play(rng.choice([c for c in actor.choices if not c["ends"]] or actor.choices))
    assert seen[0][0] != seen[0][-1]
    assert seen[1][0] == seen[1][-1]
    assert other.look().log != seen[1][0][1]
