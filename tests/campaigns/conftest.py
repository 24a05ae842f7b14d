import pytest
from msgspec.structs import replace

from cards.models import Source
from cards.storing import store
from rules.core.cards import CardList, CardText, Printing
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign.cards import GRANTABLE, PRISON, SCENARIOS, WEAPONS
from tests.pools import practice_pool, real_pool


@pytest.fixture
def stand_ins(db):
    add_stand_ins()


def add_stand_ins():
    """Blank cards under the campaign's numbers: enough for a campaign entered by hand."""
    pool = practice_pool(GAME.slug)
    cards = [
        replace(
            pool["P0044"],
            code=code,
            texts={"en": CardText(f"Stand-in {code}")},
            stats={"aspect": "campaign"},
            printings=(Printing(code, "practice"),),
        )
        for code in (*sorted(GRANTABLE), *WEAPONS, PRISON, *SCENARIOS.values())
    ]
    store(GAME, CardList(list(pool.sets.values()), cards), Source.OWN)


@pytest.fixture
def red_skull_box(db):
    pool = real_pool(GAME.slug)
    cards = [card for card in pool if any(p.set in ("core", "trors") for p in card.printings)]
    store(GAME, CardList(list(pool.sets.values()), cards, pool.tables), Source.SYNC)
