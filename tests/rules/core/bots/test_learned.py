"""What must hold of `learned` and `master`, and of their advice, in every game that has them."""

import subprocess
import sys
from itertools import islice
from random import Random

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from rules.core.bots import bots_for, hint, judge_of, weigh_moves, weights_of, win_chance
from rules.core.learning import layers
from rules.core.learning.network import ONE
from rules.core.wording import MENTION
from rules.games import all_games, game_named
from tests.pools import ROOT
from tests.rules import conformance
from tests.rules.core.bots.playing import prompts, results


@pytest.fixture(params=[slug for slug, game in all_games().items() if judge_of(game)])
def game(request):
    return game_named(request.param)


def test_no_feature_changes_when_unknown_cards_are_rearranged(game):
    encoder, rng = judge_of(game).encoder, Random(0)
    for seed in range(3):
        for match in prompts(game, seed):
            seat, watcher = match.to_act, (match.to_act + 1) % match.seats
            other = match.imagine(seat, rng)
            assert encoder.candidates(other) == encoder.candidates(match)
            assert encoder.position(other, seat) == encoder.position(match, seat)
            watched = match.imagine(watcher, rng)
            if watched.to_act == seat and watched.turn == match.turn:
                assert encoder.position(watched, watcher) == encoder.position(match, watcher)


@pytest.mark.parametrize(("name", "every"), [("learned", 1), ("master", 8)])
def test_no_choice_changes_when_unknown_cards_are_rearranged(game, name, every):
    bot, rng = bots_for(game)[name], Random(0)
    for number, match in enumerate(islice(prompts(game, seed=7), 0, 200, every)):
        seat, before = match.to_act, conformance.frozen(match)
        move = bot.choose(match, seat, Random(number))
        assert move in match.legal_moves()
        assert conformance.frozen(match) == before
        assert bot.choose(match.imagine(seat, rng), seat, Random(number)) == move


def test_a_hint_is_the_learned_move_with_a_reason_that_names_only_cards_in_sight(game):
    reasons = set()
    for match in islice(prompts(game, seed=8, mistakes=0), 0, 200, 2):
        move, reason = hint(game, match, match.to_act, Random(0))
        assert move == bots_for(game)["learned"].choose(match, match.to_act, Random(0))
        assert not reason.zh.isascii() and "{" not in reason.en + reason.zh
        view = repr(match.view(match.to_act))
        assert all(code in view for code in MENTION.findall(reason.en + reason.zh))
        reasons.add(reason)
    assert len(reasons) >= 5


def test_master_weighs_any_move_that_it_is_asked_about(game):
    rng = Random(0)
    for match in islice(prompts(game, seed=3), 0, 120, 15):
        played = rng.choice(match.legal_moves())
        weighed = weigh_moves(game, match, rng, also=played)
        moves = [each.move for each in weighed]
        assert played in moves and len(set(moves)) == len(moves)
        assert set(moves) <= set(match.legal_moves())
        assert all(0 <= each.chance <= 1 for each in weighed)
        assert weighed[0].reason.en


def test_the_winner_is_favoured_as_the_end_nears(game):
    favoured = 0
    for seed in range(6):
        for match in prompts(game, seed, mistakes=0):
            chances = [win_chance(game, match, seat) for seat in range(match.seats)]
        final = [win_chance(game, match, seat) for seat in range(match.seats)]
        assert final == [seat in match.outcome.winners for seat in range(match.seats)]
        if game.table.cooperative:
            favoured += round(chances[0]) == final[0]
        else:
            favoured += final[chances.index(max(chances))]
    assert favoured >= 4


def test_the_network_computes_exactly_what_whole_numbers_would(game):
    network, rng = judge_of(game).network, np.random.default_rng(0)
    with np.load(weights_of(game)) as stored:
        for name in layers.LAYERS:
            matrix, bias = stored[name].astype(np.int64), stored[f"{name} bias"].astype(np.int64)
            inputs = rng.integers(-100 * ONE, 100 * ONE, (7, len(matrix)))
            exact = np.rint((inputs @ matrix + bias * ONE) / ONE)
            assert (network.layer(name, inputs.astype(float)) == exact).all()


def test_the_same_seed_gives_the_same_games(game):
    first, again = ([record.moves for record in results(game, 2)] for _ in range(2))
    assert first == again


def test_the_weights_are_small_and_run_on_one_thread(game):
    assert weights_of(game).stat().st_size <= 2_000_000
    assert judge_of(game).network
    assert all(each["num_threads"] == 1 for each in threadpool_info() if each["user_api"] == "blas")


def test_numpy_waits_until_a_learned_bot_plays():
    script = """
import sys
from rules.core.bots import bots_for
from rules.games import all_games
assert any("learned" in bots_for(game) for game in all_games().values())
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)
