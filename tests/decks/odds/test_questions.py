from math import comb

import pytest

from decks.browsing.library import ready_decks
from decks.odds.templatetags.odds import chance
from rules.games import all_games
from tests.deck_tools import DECKS, GAME, ONE, TWO, create
from tests.pools import practice_pool

pytestmark = pytest.mark.django_db

RED = f"{DECKS}ready-practice-red/"


def test_printings_count_together_and_maybe_cards_do_not(api):
    card = next(card for card in practice_pool(GAME.slug) if len(card.printings) > 1)
    other = ONE if card.code != ONE else TWO
    main = {card.code: 2, card.printings[1].key: 1, other: 47}
    deck = create(api, {"game": GAME.slug, "sections": {"main": main, "maybe": {card.code: 3}}})
    odds = api.get(f"{DECKS}{deck['id']}/odds/?card={card.code.lower()}&turns=1").json()
    assert (odds["pile"], odds["hits"], odds["cards"]) == (50, 3, [card.code])
    keeping = [1 - comb(47, seen) / comb(50, seen) for seen in (6, 8)]
    assert [turn["keeping"] for turn in odds["chances"]] == pytest.approx(keeping)
    assert odds["chances"][0]["with_mulligan"] == pytest.approx(1 - comb(47, 12) / comb(50, 12))


def test_a_search_picks_the_cards(api):
    low, high = (api.get(f"{RED}odds/", {"q": q}).json()["hits"] for q in ("lv<=3", "lv>3"))
    assert low + high == 50 and low and high


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_game_has_both_pages_and_its_own_tables(api, game):
    ref = ready_decks(game)[0].ref
    assert "<svg" in api.get(f"/{game.slug}/decks/{ref}/odds/").text
    assert 'data-show="' in api.get(f"/{game.slug}/decks/{ref}/hand/?turns=30").text
    odds = api.get(f"{DECKS}{ref}/odds/?lang=zh-hans").json()
    tables = ["paying", "summoning", "reach"] if game is GAME else []
    assert [study["key"] for study in odds["studies"]] == tables
    assert "⟦" not in str(odds)


def test_a_hand_is_asked_for_again_by_its_seed(api):
    first = api.get(f"{RED}hand/").json()
    again = api.get(f"{RED}hand/", {"seed": first["seed"], "put_away": [4, 5], "turns": 2}).json()
    assert again["hand"][:4] + again["put_away"] == first["hand"]
    assert [len(turn) for turn in again["turns"]] == [2, 2]


@pytest.mark.parametrize(
    "question",
    ["odds/?turns=31", "odds/?at_least=0", "odds/?q=lv>", "hand/?put_away=-1", "hand/?seed=x"],
)
def test_a_bad_question_is_refused(api, question):
    assert api.get(RED + question).status_code == 400


def test_a_bad_search_stays_on_the_page_as_text(api):
    page = api.get("/hero-rush/decks/ready-practice-red/odds/", {"q": 'nothing:"<i>"'}).text
    assert 'role="alert"' in page and 'value="nothing:&quot;&lt;i&gt;&quot;"' in page


@pytest.mark.parametrize("part", ["hand/", "odds/"])
def test_an_empty_deck_says_what_to_do_and_only_to_its_owner(api, client, part):
    deck = create(api)
    page, resource = f"/hero-rush/decks/{deck['id']}/{part}", f"{DECKS}{deck['id']}/{part}"
    assert "Add cards" in api.get(page).text
    assert api.get(resource).status_code == 200
    assert [client.get(address).status_code for address in (page, resource)] == [404, 404]


def test_only_certainty_is_shown_as_certain():
    shown = [chance(share) for share in (0, 0.0002, 0.5, 0.9998, 1)]
    assert shown == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]
