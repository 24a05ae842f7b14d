"""The planner, with a judge whose liking for moves and for positions is known."""

from copy import copy
from random import Random

import pytest

from rules.core.bots import bots_for, judge_of
from rules.core.bots.judge import Judge
from rules.core.bots.planner import Planner
from rules.marvel_champions import GAME
from tests.rules.champions_tables import pieces
from tests.rules.marvel_champions.test_bots import SIX_DAMAGE_FOR_3, SPARE, TWO_RESOURCES, arranged


class Stubborn(Judge):
    """It ranks moves by their verbs, yet values a position by the villain's damage alone."""

    def __init__(self, *verbs):
        self.encoder, self.verbs = copy(judge_of(GAME).encoder), verbs
        self.encoder.second_opinion = lambda world, seat: 0

    def ranking(self, match):
        found = self.encoder.candidates(match)
        order = [*self.verbs, *(each.move[0] for each in found)]
        scored = [(-order.index(each.move[0]), each) for each in found]
        return sorted(scored, key=lambda pair: -pair[0])

    def odds(self, match, seat):
        return sum(villain.damage for villain in pieces(match, "villain"))


def turn_of(planner, match):
    moves, rng = [], Random(0)
    while match.board.state.phase == "player":
        moves.append(planner.choose(match, rng))
        match.play(moves[-1])
    return [move[0] for move in moves]


def test_a_trial_that_ends_better_replaces_the_likeliest_move():
    match = arranged(threat=3)
    assert turn_of(Planner(Stubborn("thwart", "attack", "end")), match) == ["attack", "end"]


def test_the_likeliest_move_stands_where_a_trial_gains_nothing():
    match = arranged(threat=3)
    assert turn_of(Planner(Stubborn("attack", "end", "thwart")), match) == ["attack", "end"]


def test_a_plan_is_kept_while_nothing_is_revealed():
    judge = Stubborn("play", "attack", "end")
    match, planner = arranged([SIX_DAMAGE_FOR_3, TWO_RESOURCES, SPARE]), Planner(judge)
    imagined, imagine = [], match.imagine
    match.imagine = lambda *given: imagined.append(given) or imagine(*given)
    assert turn_of(planner, match) == ["play", "pay", "attack", "end"]
    assert len(imagined) == 1


def test_a_move_that_the_planner_did_not_choose_is_caught_up_with():
    match, planner = arranged(threat=3), Planner(Stubborn("attack", "end"))
    assert planner.choose(match, Random(0))[0] == "attack"
    match.play(next(move for move in match.legal_moves() if move[0] == "thwart"))
    assert turn_of(planner, match) == ["end"]


def test_a_plan_that_empties_the_hand_is_valued_before_the_villain_acts():
    judge, seen = Stubborn("attack", "end"), []
    judge.odds = lambda world, seat: seen.append(pieces(world, "main_scheme")[0].threat) or 0
    turn_of(Planner(judge), arranged())
    assert set(seen) == {0}


@pytest.mark.parametrize("name", ["learned", "master"])
def test_no_second_opinion_outweighs_a_win(name):
    match, bot, rng = arranged(villain_hurt=10), bots_for(GAME)[name], Random(0)
    while match.to_act is not None and match.board.state.phase == "player":
        match.play(bot.choose(match, 0, rng))
    assert match.outcome.winners == (0,)
