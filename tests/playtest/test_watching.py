from random import Random

import pytest

from playtest import history
from playtest.models import Table
from rules.core.views import SPECTATOR
from rules.games import all_games
from tests.tables import TABLES, Person, two_people

pytestmark = pytest.mark.django_db


def watching(person):
    """The link's page, and its address in the API."""
    link = person.client.post(person.url + "watching/").json()["watching_url"]
    return link, f"{TABLES}watched/{link.split('/')[-2]}/"


@pytest.mark.parametrize("slug", all_games())
def test_a_watcher_is_shown_only_what_both_players_are(slug):
    people, rng, watcher = two_people(slug), Random(1), Person().client
    link, api = watching(people[0])
    named = [set(), set()]
    for _ in range(14):
        actor = people[people[0].look().state["to_act"]].look()
        actor.play(rng.choice(actor.choices))
        for seat, person in enumerate(people):
            page = person.client.get(person.state["url"]).text
            named[seat] |= {part.split('"')[0] for part in page.split('data-code="')[1:]}
    seen = watcher.get(api).json()
    assert (seen["seat"], seen["view"]["prompt"], seen["invitations"]) == (SPECTATOR, None, [])
    hands = [zone for zone in seen["view"]["zones"] if zone["name"] == "hand"]
    assert any(hand["count"] for hand in hands) and not any(hand["cards"] for hand in hands)
    pages = [watcher.get(link).text, watcher.get(link + "log/").json()["html"]]
    shown = {part.split('"')[0] for page in pages for part in page.split('data-code="')[1:]}
    assert shown <= named[0] & named[1]
    assert watcher.get(api + "?seat=0").json()["view"] == seen["view"]
    assert "data-action" not in watcher.get(api + "?draw=1").json()["html"]


def test_a_watcher_sees_a_private_turn_as_it_began():
    people = two_people("realms")
    _link, api = watching(people[0])
    before = Person().client.get(api).json()["view"]
    people[0].look().act("free", verb="draw")
    assert history.present(Table.objects.get()).step.number == 2
    assert Person().client.get(api).json()["view"] == before


def test_the_link_gives_no_seat_and_either_player_switches_it_off():
    host, friend = two_people()
    link, api = watching(host)
    assert watching(friend)[0] == link
    watcher = Person().client
    assert watcher.post(api + "actions/", {"action": "concede", "version": 1}).status_code == 404
    assert watcher.get(f"{TABLES}{watcher.get(api).json()['id']}/").status_code == 404
    assert friend.client.delete(friend.url + "watching/").status_code == 204
    assert watcher.get(link).status_code == watcher.get(api).status_code == 404
    assert watching(host)[0] != link
