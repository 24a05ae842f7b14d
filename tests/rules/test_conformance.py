"""One suite for every game, on its practice cards."""

from random import Random

import pytest

from rules.core.scenarios import Run, read_scenarios, write_scenario
from rules.core.views import REFEREE, SPECTATOR
from rules.games import all_games
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance


@pytest.fixture(params=all_games())
def game(request):
    return all_games()[request.param]


@pytest.fixture
def pool(game):
    return practice_pool(game.slug)


@pytest.fixture
def deal(game, pool):
    return lambda seed, **options: conformance.deal(
        game, pool, practice_decks(game.slug), seed, **options
    )


def test_the_ready_decks_are_legal(game, pool):
    decks = practice_decks(game.slug)
    assert decks
    for deck in decks:
        assert game.construction.problems(deck, pool) == []


def test_random_play_ends_and_conserves_cards(deal):
    for seed in range(6):
        match = deal(seed)
        cards = conformance.physical_cards(match)
        assert set(cards.values()) == {1}
        for _ in conformance.prompts(match, seed):
            assert conformance.physical_cards(match) == cards


def test_save_and_load_agree_at_every_prompt(game, pool, deal):
    for seed in (10, 11):
        rng = Random(seed)
        for match in conformance.prompts(deal(seed), seed):
            conformance.check_reload(game, pool, match, rng)


def test_only_the_offered_moves_are_taken(deal):
    for match in conformance.prompts(deal(20), 20):
        conformance.check_prompt(match)
        conformance.check_illegal_moves(match)


def test_the_words_of_scenarios_are_declared(game, deal):
    for seed in (20, 21):
        for match in conformance.prompts(deal(seed), seed):
            conformance.check_scenario_words(game, match)


def test_no_view_leaks(deal):
    for seed in (30, 31):
        rng = Random(seed)
        for match in conformance.prompts(deal(seed), seed):
            conformance.check_secrecy(match, rng)


def test_a_spectator_sees_no_hand(game, deal):
    hands = [zone for zone in deal(35).view(SPECTATOR).zones if zone.name == "hand"]
    assert hands
    assert game.table.cooperative or not any(card.code for hand in hands for card in hand.cards)


def test_a_seed_decides_the_game_with_or_without_a_log(deal):
    logged, silent = deal(40), deal(40, logged=False)
    for match in (logged, silent):
        list(conformance.prompts(match, 40))
    assert conformance.frozen(logged) == conformance.frozen(silent)
    assert silent.log is None
    assert all(line.text.en and line.text.zh for line in logged.log)


def test_an_exported_position_opens_again(game, pool, deal):
    match = deal(50)
    next(m for m in conformance.prompts(match, 50) if m.turn >= 2 and not _is_mid_action(m))
    (scenario,) = read_scenarios(write_scenario(game.slug, match.position()).encode())
    assert _layout(Run(scenario, game, pool).match) == _layout(match)


def _is_mid_action(match):
    prompt = match.view(match.to_act).prompt
    return prompt.source or prompt.cancellable


def _layout(match):
    return {zone.key: [card.code for card in zone.cards] for zone in match.view(REFEREE).zones}
