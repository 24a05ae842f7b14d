"""Home-made cards on their way from a spreadsheet to the table, in every game."""

import csv
from pathlib import Path
from random import Random

import pytest

from cards.catalogue import pool_of
from cards.drawing.tiles import tile
from cards.own.files import read_sheet
from cards.own.importing import import_sheet
from longbox.spreadsheets.writing import write_csv
from rules.core.bots import coach_of, hint
from rules.core.decks import Deck
from rules.games import all_games, game_named
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance
from tests.tables import Person

pytestmark = pytest.mark.django_db

DRAFTS = Path(__file__).with_name("hobby-cards.csv").read_text(encoding="utf-8").splitlines()
STATS = {
    "realms": {"cost": 0, "attack": 2, "defense": 2, "faction": "Ember"},
    "supers": {"power": 3, "alignment": "Hero"},
}


def imported(game, rows):
    grid = [[*rows[0]], *([*row.values()] for row in rows)]
    import_sheet(game, read_sheet(write_csv(grid).encode(), game))
    return pool_of(game)


def play_out(game, pool, deck, games=1):
    for seed in range(games):
        rng = Random(seed)
        for match in conformance.prompts(conformance.deal(game, pool, [deck], seed), seed):
            conformance.check_prompt(match)
            if coach_of(game) and rng.random() < 0.2:
                assert hint(game, match, match.to_act, rng)[0] in match.legal_moves()
            if rng.random() < 0.05:
                conformance.check_reload(game, pool, match, rng)


@pytest.mark.parametrize("slug", STATS)
def test_a_hobby_designers_sheet_plays_or_is_marked_manual(slug):
    game, deck = game_named(slug), practice_decks(slug)[0]
    drafts = [row for row in csv.DictReader(DRAFTS) if row["Game"] == slug]
    rows = [{"code": f"MY-{n}", **row, **STATS[slug]} for n, row in enumerate(drafts)]
    pool = imported(game, rows)
    for row in rows:
        card = pool[row["code"]]
        assert bool(card.reading.manual) == (row["Plays"] == "manual"), row["Text"]
        deck.sections[game.construction.section_for(card)][card.code] = 2
    play_out(game, pool, deck, games=4)


def test_a_new_faction_is_built_with_and_paid_for():
    game = game_named("realms")
    common = {"faction": "Iron Tide", "cost": "-", "attack": "-", "defense": "-", "text": ""}
    lord = {"cost": 1, "attack": 1, "defense": 1, "text": "Iron Tide Heroes get +2 attack."}
    pool = imported(
        game,
        [
            {"code": "MY-1", "type": "Mana", "name": "Ore", **common},
            {"code": "MY-2", "type": "Hero", "name": "Smith", **common, **lord},
        ],
    )
    deck = Deck(game="realms", sections={"main": {"MY-1": 37, "MY-2": 3}})
    assert not [*game.construction.check(deck, pool)]
    position = "game: realms\nposition: {p1.hand: [MY-2], p1.mana: [MY-1]}"
    player = Person().open(scenario=position)
    assert "1 Iron Tide" in player.choices[0]["label"]
    assert player.play(player.choices[0]).zone("heroes")["cards"][0]["stats"]["attack"] == 3


@pytest.mark.parametrize("odd", ["-", 0, 999_999])
@pytest.mark.parametrize("slug", all_games())
def test_missing_and_huge_stats_crash_nothing(slug, odd):
    game, deck = game_named(slug), practice_decks(slug)[0]
    numbers = dict.fromkeys((stat.key for stat in game.stats if stat.type == "number"), odd)
    sample = [*practice_pool(slug)][::3]
    pool = imported(game, [{"code": card.code, **numbers} for card in sample])
    for card in sample:
        assert card.text_in("en").name.split()[0][:3] in tile(game, pool, card.code, "en")
    assert all(problem.code for problem in game.construction.check(deck, pool))
    play_out(game, pool, deck)


@pytest.mark.parametrize("typed", ["Old\xa0Oak", "Old\r\nOak", "Old \tOak", "Old \x07Oak"])
def test_a_name_is_one_plain_line_however_it_was_pasted(typed):
    row = {"code": "MY-1", "type": "Spell", "name": typed, **STATS["realms"]}
    assert imported(game_named("realms"), [row])["MY-1"].text_in("en").name == "Old Oak"


def test_a_home_made_hero_rush_card_is_built_with_and_plays_its_text():
    sheet = "编号,名称,等级,战力,攻击距离,颜色,文本\nMY-1,「试作」信使,1,1000,1,红,"
    sheet += "触发【场上】：此卡因号召放置进场时，我方抽1张卡。"
    game = game_named("hero-rush")
    import_sheet(game, read_sheet(sheet.encode(), game))
    player = Person().open(scenario="game: hero-rush\nposition: {p1.hand: [MY-1]}")
    player.play(next(c for c in player.choices if c["move"][0] == "summon"))
    player.play(player.choices[0])
    assert player.zone("hand")["count"] == 1


HERO_SHEET = """
Number,Type,Name,Aspect,Group,Face of,Cost,Attack,Thwart,Defense,Recover,Health,Hand size
MY-1a,Hero,Moth Queen,Hero,moth,,,2,1,2,,10,5
MY-1b,Alter-ego,Ida Wren,Hero,moth,MY-1a,,,,,3,10,6
MY-2,Ally,Dust Wing,Hero,moth,,2,1,1,,,2,
"""


def test_a_home_made_champions_hero_is_built_with_and_dealt():
    game, player = game_named("marvel-champions"), Person()
    import_sheet(game, read_sheet(HERO_SHEET.encode(), game))
    options = {"hero": "MY-1a", "aspects": ["justice"]}
    deck = player.client.post("/api/v1/decks/", {"game": game.slug, "options": options}).json()
    assert deck["sections"]["main"] == {"MY-2": 1}, deck
    player.open({"kind": "owner", "deck": deck["id"]}, game=game.slug)
    for _ in range(4):
        player.move_on()
    shown = {card["code"] for zone in player.view["zones"] for card in zone["cards"]}
    assert "MY-1b" in shown
    assert player.client.get(player.state["url"]).status_code == 200
