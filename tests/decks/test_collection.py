import pytest

from decks.collection.counts import change_counts, counts_of
from decks.collection.products import by_card, copies_in, product
from decks.collection.progress import set_progress
from decks.models import Holding
from longbox.accounts.guests import hand_over
from rules.core.decks import Deck
from rules.games import game_named
from tests.deck_tools import DECKS, GAME, ONE, TWO, create
from tests.pools import real_pool

URL = "/api/v1/hero-rush/collection/"


def counts(api):
    return api.get(URL).json()["counts"]


def test_printings_are_counted_apart_and_found_by_is_owned(api):
    api.patch(URL, {"counts": {ONE: 2, f"{ONE}@MR": 1, TWO: 0}})
    assert counts(api) == {f"{ONE}@UR": 2, f"{ONE}@MR": 1}
    found = api.get("/api/v1/hero-rush/cards/", {"q": "is:owned"}).json()["results"]
    assert [card["code"] for card in found] == [ONE]
    first = api.get(URL).json()["sets"][0]
    assert first["owned"] == 2
    assert {r["label"] for r in first["rarities"] if r["owned"]} == {"UR", "MR"}


def test_a_whole_product_is_added_and_undone(api):
    api.patch(URL, {"counts": {ONE: 2}})
    undo = api.patch(URL, {"product": "LB01", "add": True}).json()["undo"]
    assert counts(api)[f"{ONE}@UR"] == 3
    assert counts(api)[f"{TWO}@GR"] == 1
    api.patch(URL, undo)
    assert counts(api) == {f"{ONE}@UR": 2}


@pytest.mark.parametrize(
    ("slug", "code", "key", "copies"),
    [
        ("hero-rush", "SD01", "SD01-019", 9),
        ("hero-rush", "SD05", "SD05-019", 9),
        ("marvel-champions", "core", "01088", 4),
    ],
)
def test_a_real_product_has_the_copies_of_its_box(slug, code, key, copies):
    pool = real_pool(slug)
    assert product(pool, game_named(slug), code).counts[pool.printing(key).key] == copies


def test_a_whole_product_completes_its_set_though_it_reprints_a_card_with_a_back():
    game, pool = game_named("marvel-champions"), real_pool("marvel-champions")
    code = next(p.set for card in pool for p in card.printings if not p.quantity)
    owned = {key: copies for key, copies in product(pool, game, code).counts.items() if copies}
    whole = set_progress(game, pool, owned, code)
    assert whole.owned == whole.total > 0


def test_any_printing_covers_a_card_that_a_deck_needs(api):
    deck = create(api, sections={"main": {ONE: 3, TWO: 1}, "maybe": {"LB01-003": 1}})
    api.patch(URL, {"counts": {f"{ONE}@SEC": 1, f"{ONE}@MR": 1, f"{TWO}@MR": 4}})
    assert api.get(f"{DECKS}{deck['id']}/needs/").json() == [{"card": ONE, "wanted": 3, "owned": 2}]


def test_a_reprint_under_another_number_covers_its_original():
    pool = real_pool("marvel-champions")
    deck = Deck(game="marvel-champions", sections={"main": {"01088": 1}})
    assert by_card([(pool["01088"].printings[-1].key, 1)], pool) == copies_in(deck, pool)


def test_the_exported_table_imports_again(api):
    api.patch(URL, {"product": "LB01"})
    before, table = counts(api), api.get(f"{URL}csv/").content.decode()
    Holding.objects.all().delete()
    api.patch(URL, {"text": table})
    assert counts(api) == before


def test_a_typed_table_with_a_rarity_column(api):
    api.patch(URL, {"text": f"我的收藏\n编号;稀有度;数量\n{ONE};mr;2\n\n{TWO};;\n"})
    assert counts(api) == {f"{ONE}@MR": 2}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": f"Count,Number\n1,{ONE}\n2,ZZ99-001"}, "line 3"),
        ({"text": f"Count,Number,Rarity\n1,{ONE},C"}, "line 2"),
        ({"text": f"Number,Name\n{ONE},"}, "header"),
        ({"counts": {ONE: 1, "ZZ99-001": 1}}, "ZZ99-001"),
        ({"product": "ZZ99"}, "ZZ99"),
    ],
)
def test_a_bad_change_names_its_cause_and_changes_nothing(api, body, cause):
    assert cause in api.patch(URL, body).json()["error"]
    assert counts(api) == {}


def test_a_guests_collection_and_decks_join_the_account(api, player):
    change_counts(player, GAME, {f"{ONE}@UR": 1}, add=False)
    api.patch(URL, {"counts": {ONE: 2, TWO: 1}})
    create(api)
    hand_over(Holding.objects.exclude(owner=player)[0].owner, player)
    assert counts_of(player, GAME) == {f"{ONE}@UR": 3, f"{TWO}@GR": 1}
    assert player.decks.count() == 1
