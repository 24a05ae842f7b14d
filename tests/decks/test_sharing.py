from rest_framework.test import APIClient

from cards.catalogue import changed, pool_of
from cards.models import Source
from cards.storing import store
from decks.browsing import sharing
from decks.models import SavedDeck
from rules.core.cards import CardList
from tests.catalogue import character
from tests.deck_tools import DECKS, GAME, ONE, THREE, TWO, add, create, edit, legal_file


def found(api, **query):
    return sorted(deck["name"] for deck in api.get(f"{DECKS}public/", query).json()["results"])


def publish(api, name, *cards):
    return create(api, name=name, sections={"main": dict.fromkeys(cards, 1)}, visibility="public")


def test_public_decks_are_filtered_by_game_colour_card_and_legality(api):
    blue = create(api, legal_file("blue"), name="Blue", visibility="public")
    publish(api, "Mixed", f"{ONE}@MR", next(iter(blue["sections"]["main"])))
    create(api, legal_file(), name="Unlisted", visibility="unlisted")
    assert found(api, game="hero-rush") == found(api, identity="blue") == ["Blue", "Mixed"]
    assert found(api, identity="blue,red") == found(api, legal="false") == ["Mixed"]
    assert found(api, card="lb01-001") == found(api, card="燎原烬心") == ["Mixed"]
    assert found(api, legal="true") == ["Blue"]
    assert found(api, game="realms") == found(api, card="nothing") == []


def test_filters_follow_edits(api):
    deck = publish(api, "A", ONE)
    edit(api, deck, changes=add(ONE, -1) + add(TWO) + add(THREE, section="maybe"))
    assert [found(api, card=card) for card in (ONE, TWO, THREE)] == [[], ["A"], []]


def test_a_cards_page_shows_its_public_decks_and_usual_company(api):
    publish(api, "First deck", ONE, TWO, THREE)
    publish(api, "Second deck", f"{ONE}@MR", TWO)
    edit(api, publish(api, "Withdrawn deck", ONE, THREE), visibility="private")
    usage = sharing.usage(GAME, pool_of(GAME), pool_of(GAME)[ONE])
    assert [(card.code, percent) for card, percent in usage.beside] == [(TWO, 100), (THREE, 50)]
    page = APIClient().get(f"/hero-rush/cards/{ONE}/").text
    assert "In 2 public decks" in page
    assert "Second deck" in page
    assert "Withdrawn deck" not in page


def test_legality_is_judged_again_when_the_catalogue_changes(api):
    publish(api, "Was legal", ONE)
    SavedDeck.objects.update(legal=True)
    assert not api.get(f"{DECKS}public/").json()["results"][0]["legal"]
    changed.send(sender=None, game=GAME)
    assert found(api, legal="true") == []


def test_a_card_that_a_sync_brings_is_indexed_without_an_edit(
    api, django_capture_on_commit_callbacks
):
    publish(api, "Ahead of its time", "ZZ01-001")
    with django_capture_on_commit_callbacks(execute=True):
        store(GAME, CardList([], [character("ZZ01-001", "Latecomer", "迟到者")]), Source.OWN)
    assert found(api, card="ZZ01-001") == ["Ahead of its time"]
