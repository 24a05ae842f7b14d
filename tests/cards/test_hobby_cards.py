"""Home-made cards on their way from a spreadsheet to the table, in every game."""

import csv
from pathlib import Path
from random import Random

import pytest

from cards.catalogue import pool_of
from cards.drawing.tiles import tile
from cards.own.files import read_sheet
from cards.own.importing import import_sheet
from longbox.spreadsheets import write_csv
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
    play_out(game, pool, deck, games=3)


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


@pytest.mark.parametrize("odd", ["-", 0, -3, 999_999])
@pytest.mark.parametrize("slug", all_games())
def test_missing_negative_and_huge_stats_crash_nothing(slug, odd):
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
