"""What a table's pages tell their players."""

from types import SimpleNamespace

import pytest

from decks.browsing import choosing, library
from decks.building import editing
from longbox.runtime import environment
from playtest import tables
from rules.games import game_named
from tests.pools import practice_pool
from tests.tables import Person, mine, two_people

pytestmark = pytest.mark.django_db


def pages(person):
    """The table's page, and the list of tables."""
    addresses = person.state["url"], f"/{person.state['game']}/tables/"
    return [person.client.get(address).text for address in addresses]


@pytest.mark.parametrize("answer", [lambda f: f.act("decline"), Person.move_on], ids=["no", "move"])
def test_a_request_and_its_refusal_are_told_until_the_asker_acts(answer):
    host, friend = two_people()
    host.move_on().act("undo")
    assert "You are asked" in pages(friend)[1]
    assert "You are asked" not in pages(host)[1]
    answer(friend.look())
    assert all("Your request was refused." in page for page in pages(host))
    assert "refused" not in pages(friend)[1]
    host.look().act("undo").act("decline")
    assert not any("Your request was refused." in page for page in pages(host))


def test_a_player_who_is_knocked_out_is_told_and_is_named():
    host = Person().open(mine("supers"), {"kind": "friend"}, {"kind": "goldfish"}, game="supers")
    friend = Person().join(host.state["invitations"][0]["url"], name="Kit").act("concede")
    assert friend.state["status"] == "playing"
    table, listed = pages(friend)
    assert "You are out of this game." in table
    assert "Knocked out" in listed
    assert "Kit conceded." in host.look().log
    assert "玩家2" not in host.client.get(host.url + "?lang=zh-hans").text
    assert "Knocked out" not in pages(host)[1]


def test_champions_count_rounds():
    game = "marvel-champions"
    person = Person().open(mine(game), mine(game, 1), game=game)
    while person.state["turn"] < 2:
        person.move_on()
    assert all("Round 1" in page and "Turn 2" not in page for page in pages(person))


def test_a_table_asks_a_visitor_to_sign_in_whether_or_not_it_exists(client):
    own = Person().open().state["url"]
    for address in (own, f"/hero-rush/tables/{'0' * 16}/"):
        answer = client.get(address)
        assert answer.status_code == 404
        assert f"/account/sign-in/?next={address}" in answer.text


def test_an_invitation_has_an_address_that_a_phone_can_open(settings, monkeypatch):
    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])

    found = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    found += [adapter("VirtualBox Host-Only", "192.168.56.1"), adapter("wlan0", "192.0.2.7")]
    monkeypatch.setattr(environment.ifaddr, "get_adapters", lambda: found)
    monkeypatch.setenv(environment.LISTEN_VARIABLE, "0.0.0.0")
    settings.HOSTED = True
    host = Person().open(mine(), {"kind": "friend"})
    page = host.client.get(host.state["url"], headers={"Host": "localhost:8000"}).text
    assert 'value="http://192.0.2.7:8000/hero-rush/tables/join/' in page
    assert 'class="qr-code" src="data:image/svg+xml' in page


def test_decks_of_one_name_are_told_apart(player):
    game = game_named("hero-rush")
    for _ in range(2):
        editing.create(player, game, library.ready_decks(game)[0].deck)
    (_, own), *_ready = choosing.grouped(library.choices(player, game))
    assert len({label for _, label in own}) == 2


def test_a_recording_is_stepped_through_and_never_changed(player):
    game, pool = game_named("hero-rush"), practice_pool("hero-rush")
    decks, moves = [deck.deck for deck in library.ready_decks(game)[:2]], []
    match = game.table.start(pool, decks, {}, 9, first=0)
    while match.to_act is not None:  # the first seat does nothing, and loses
        moves.append(match.legal_moves()[-1] if match.to_act == 0 else match.legal_moves()[0])
        match.play(moves[-1])
    assert match.outcome.winners == (1,)
    person = Person()
    person.client.force_login(player)
    person.state = {"id": tables.open_replay(player, game, pool, decks, {}, 9, 0, moves).pk}
    assert "data-move" not in pages(person.look())[0]
    assert "recording" in person.attempt("move", move=moves[0]).json()["error"]
    ending = person.client.get(person.state["url"], {"step": len(moves) + 1}).text
    assert "Won by Player 2" in ending
    assert "Victory" not in ending
    assert "Delete" not in ending
    assert "Play again" not in ending
