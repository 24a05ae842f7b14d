"""What must hold of the bots in every game that has them."""

from copy import copy
from random import Random

import pytest

from rules.core.bots import SearchBot, bots_for, coach_of, hint
from rules.core.wording import Refusal
from rules.games import all_games, game_named
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance
from tests.rules.core.bots.playing import prompts, results


@pytest.fixture(params=[slug for slug, game in all_games().items() if coach_of(game)])
def game(request):
    return game_named(request.param)


def hasty_search(game):
    coach = copy(coach_of(game))
    coach.rollouts = 1
    return SearchBot(coach)


def test_no_rating_or_reason_changes_when_hidden_cards_are_rearranged(game):
    coach, rng, count = coach_of(game), Random(0), 0
    for seed in range(4):
        for match in prompts(game, seed):
            seat, count = match.to_act, count + 1
            other = match.redeal(seat, rng)
            assert coach.options(other) == coach.options(match)
            best = coach.best(match)
            assert coach.explain(other, best) == coach.explain(match, best)
    assert count > 200


@pytest.mark.parametrize("name", ["random", "greedy", "search"])
def test_no_choice_changes_when_hidden_cards_are_rearranged(game, name):
    bot, rng = hasty_search(game) if name == "search" else bots_for(game)[name], Random(0)
    for number, match in enumerate(prompts(game, seed=7)):
        seat, before = match.to_act, conformance.frozen(match)
        move = bot.choose(match, seat, Random(number))
        assert move in match.legal_moves()
        assert conformance.frozen(match) == before
        assert bot.choose(match.redeal(seat, rng), seat, Random(number)) == move


def test_greedy_beats_random(game):
    def wins(**bots):
        return sum(record.result == "win" for record in results(game, 40, **bots))

    if game.table.cooperative:
        assert wins(bot="greedy") >= wins(bot="random") + 20
    else:
        assert wins(bot="greedy", opponent_bot="random") >= 36


def test_greedy_games_come_to_an_end(game):
    assert max(len(record.moves) for record in results(game, 20, bot="greedy")) < 1000


def test_a_game_without_bots_gives_no_hint(monkeypatch):
    game = game_named("marvel-champions")
    match = conformance.deal(game, practice_pool(game.slug), practice_decks(game.slug), seed=0)
    monkeypatch.setattr("rules.core.bots.coach_of", lambda game: None)
    assert bots_for(game) == {}
    with pytest.raises(Refusal, match="no hints"):
        hint(game, match, 0, Random(0))
