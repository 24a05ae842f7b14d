"""An own card, and the published card that arrives later."""

import pytest
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.models import Source
from cards.storing import store
from cards.syncing import Sync
from decks.building import editing
from decks.collection.counts import change_counts, counts_of
from rules.core.cards import CardList, Printing
from rules.core.decks import Deck
from tests.catalogue import HERO_RUSH, character, record

pytestmark = pytest.mark.django_db


def spoil(code, chinese):
    printings = (Printing(code, code.partition("-")[0]),)
    card = character(code, "Draft", chinese, "Guessed.", printings=printings, power=9000)
    store(HERO_RUSH, CardList([], [card]), Source.OWN)


@pytest.mark.parametrize(
    ("code", "name"), [("ZZ01-002", "草稿"), ("TRY-001", "「ZZ01-002號」 試驗員")]
)
def test_a_spoiler_gives_way_and_decks_and_collections_follow(mirror, player, code, name):
    spoil(code, name)
    spoil("OWN-001", "自制")
    sections = {"main": {code: 2, "OWN-001": 1}}
    deck = editing.create(player, HERO_RUSH, Deck(game="hero-rush", sections=sections))
    change_counts(player, HERO_RUSH, {code: 3}, add=True)
    (warning,) = Sync(HERO_RUSH).run().warnings
    assert code in warning.en and not Sync(HERO_RUSH).run().warnings

    pool = pool_of(HERO_RUSH)
    card = pool[code]
    assert (card.code, card.stats["power"], card.data) == ("ZZ01-002", 1500, {})
    assert card.texts["zh-hans"].name == "「ZZ01-002号」试验员" and not card.texts["en"].text
    assert [printing.key for printing in card.printings] == ["ZZ01-002@R"]
    assert "zh-hans" in pool.sets["ZZ01"].names and pool["OWN-001"].stats["power"] == 9000
    deck.refresh_from_db()
    assert deck.sections == {"main": {"ZZ01-002": 2, "OWN-001": 1}}
    assert counts_of(player, HERO_RUSH) == {"ZZ01-002@R": 3}


def test_a_guessed_number_is_given_up_when_another_card_is_published_under_it(mirror, player):
    spoil("ZZ02-001", "「ZZ01-002号」试验员")
    Sync(HERO_RUSH).run()
    mirror.lists["en"].append(record("ZZ02-001", "en"))
    Sync(HERO_RUSH).run()
    deck = Deck(game="hero-rush", sections={"main": {"ZZ02-001": 1}})
    saved = editing.create(player, HERO_RUSH, deck)
    Sync(HERO_RUSH).run()
    saved.refresh_from_db()
    assert saved.sections == deck.sections and pool_of(HERO_RUSH)["ZZ02-001"].code == "ZZ02-001"


def test_a_changed_set_stays(mirror):
    Sync(HERO_RUSH).run()
    card = pool_of(HERO_RUSH)["ZZ01-001"]
    moved = replace(card, printings=(replace(card.printings[0], set="BOX"),))
    store(HERO_RUSH, CardList([], [moved]), Source.OWN)
    Sync(HERO_RUSH).run()
    assert pool_of(HERO_RUSH)["ZZ01-001"].printings[0].set == "BOX"
