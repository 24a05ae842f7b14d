import re

import pytest
from django.utils import timezone

from decks.models import SavedDeck
from lab.models import Simulation
from tests.pools import practice_pool

HOME = "/hero-rush/lab/"


@pytest.fixture
def own(api, refs):
    """Makes a deck of the user's, and edits it."""

    def make(**edit):
        deck = api.post("/api/v1/decks/", {"copy": refs[0]}).json()
        api.patch(f"/api/v1/decks/{deck['id']}/", edit)
        return deck

    return make


@pytest.fixture
def edited(api, own):
    deck = own()
    cut = min(deck["sections"]["main"])
    api.patch(
        f"/api/v1/decks/{deck['id']}/", {"changes": [{"section": "main", "card": cut, "by": -1}]}
    )
    return deck["id"], cut


def submit(api, address, **fields):
    answer = api.post(address, {"games": 2, "bot": "random", **fields}, format="multipart")
    assert answer.status_code == 302, answer.context["form"].errors
    return answer.url


def ticked(page):
    return re.findall(r'name="against" value="([^"]+)"[^>]* checked', page.text)


def test_a_deck_offers_its_own_versions_with_dates_and_differences(api, own, edited):
    (ref, cut), latest = edited, own(name="Edited last")["id"]
    versions = dict(re.findall(r'value="(\w+@\d+)">([^<]+)', api.get(f"{HOME}?deck={ref}").text))
    name = practice_pool("hero-rush")[cut].text_in("en").name
    assert f"{timezone.localdate()}" in versions[f"{ref}@1"]
    assert f"+1 {name}" in versions[f"{ref}@1"]
    assert not any(value.startswith(latest) for value in versions)


def test_a_comparison_runs_from_old_to_new_and_lists_the_changes(api, own, edited):
    ref, cut = edited
    own(name="Edited last")
    address = submit(api, HOME, deck=ref, compare_with=f"{ref}@1")
    page, name = api.get(address), SavedDeck.objects.get(pk=ref).name
    assert [(c.card, c.by) for c in page.context["run"].result.changes] == [(cut, -1)]
    assert f"From {name} · v1 to {name}," in page.text
    assert f"In detail: {name}<" in page.text
    assert f"In detail: {name} · v1<" in api.get(f"{address}?deck=1").text


def test_a_tag_becomes_the_opponents_without_its_illegal_decks(api, own, refs, simulate):
    tagged = [own(tags=["club"])["id"] for _ in range(2)]
    own(tags=["club"], sections={"main": {}})
    own(tags=["other"])
    link = re.search(
        r'href="(/hero-rush/lab/\?against=[^"]+)"', api.get("/hero-rush/decks/?tag=club").text
    )
    assert sorted(ticked(api.get(link[1]))) == sorted(tagged)
    assert len(simulate(against_list="mine?tag=club", games=1).json()["against"]) == 2


def test_a_community_search_becomes_the_opponents(api, own, refs, player, simulate):
    public = own(name="Rooftop rush", visibility="public")["id"]
    private = own(name="Rooftop secret")["id"]
    SavedDeck.objects.filter(pk__in=[public, private]).update(owner=player)
    address = f"{HOME}?against=community%3Fq%3Drooftop"
    assert ticked(api.get(address)) == [public]
    submit(api, address, deck=refs[0], against=[public])
    assert [deck.name for deck in Simulation.objects.get().plan.opponents] == ["Rooftop rush"]


@pytest.mark.parametrize(("name", "cause"), [("mine?tag=x", "no legal deck"), ("all", "no list")])
def test_a_list_without_decks_is_no_goldfish(simulate, name, cause):
    assert cause in simulate(against_list=name).json()["error"]


@pytest.mark.parametrize(("game", "is_offered"), [("realms", True), ("supers", False)])
def test_a_decks_page_offers_tuning_where_it_can_be_done(api, db, game, is_offered):
    ref = api.get(f"/{game}/lab/").context["form"].chosen.ref
    assert (f"/{ref}/tune/" in api.get(f"/{game}/decks/{ref}/").text) == is_offered
    assert api.get(f"/{game}/decks/{ref}/tune/").status_code == (200 if is_offered else 400)


def test_the_field_becomes_the_opponents(api, own, simulate):
    placed, __ = own()["id"], own()
    placing = {"event": "Friday night", "date": "2026-10-02", "place": 1}
    api.patch(f"/api/v1/decks/{placed}/", {"add_placing": placing})
    link = re.search(r'href="([^"]+against=[^"]+)"', api.get("/hero-rush/field/").text)
    assert ticked(api.get(link[1])) == [placed]
    assert len(simulate(against_list="field?source=mine", games=1).json()["against"]) == 1
