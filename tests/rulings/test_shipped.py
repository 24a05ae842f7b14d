"""Runs every position under fixtures/GAME/rulings. Those with real cards need the real data."""

import re

import pytest

from cards.search.folding import HAN
from rules.core.scenarios import Run, run_scenario
from rules.core.scenarios.setting_up import unknown_cards
from rules.games import all_games
from rulings.shipped import shipped_rulings
from tests.pools import practice_pool, whole_pool

GAMES = [pytest.param(game, id=slug) for slug, game in all_games().items()]
POSITIONS = [
    pytest.param(game, scenario, id=f"{slug}: {ruling.id} {number}")
    for slug, game in all_games().items()
    for ruling in shipped_rulings(game)
    for number, scenario in enumerate(ruling.positions, 1)
]
NUMBER = re.compile(r"\b(?:[A-Z]{2}\d\d-\d{3}|\d{5}[a-d]?)\b", re.ASCII)


@pytest.mark.parametrize(("game", "scenario"), POSITIONS)
def test_a_position_plays_as_ruled_and_can_be_replayed(game, scenario):
    assert scenario.game == game.slug
    pool = practice_pool(game.slug)
    if unknown_cards(scenario, game, pool):
        pool = whole_pool(game.slug)
    played, again = run_scenario(scenario, game, pool), Run(scenario, game, pool).match
    for move in played.moves:
        again.apply(again.to_act, move)
    assert again.view(0) == played.match.view(0)


@pytest.mark.parametrize("game", GAMES)
def test_each_ruling_has_both_languages_a_source_and_its_own_address(game):
    rulings = shipped_rulings(game)
    assert len({ruling.id for ruling in rulings}) == len(rulings)
    for ruling in rulings:
        assert re.fullmatch(r"[a-z][a-z0-9-]+", ruling.id)
        for text in (ruling.question, ruling.answer, ruling.source):
            assert text.en and not HAN.search(text.en) and HAN.search(text.zh), ruling.id
            assert {*NUMBER.findall(" ".join(text))} <= {*ruling.cards}, ruling.id


@pytest.mark.parametrize("game", GAMES)
def test_every_card_that_a_ruling_names_exists(game):
    named = {key for ruling in shipped_rulings(game) for key in ruling.cards}
    assert [key for key in named if key not in whole_pool(game.slug)] == []
