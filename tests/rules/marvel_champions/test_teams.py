"""What only happens with several heroes."""

import pytest

from rules.core.match import IllegalMove
from tests.pools import practice_pool, real_pool
from tests.rules.champions_tables import codes, free, go_on, pieces, start

PRACTICE = practice_pool("marvel-champions")


def test_one_hero_concedes_and_the_other_plays_on():
    match = go_on(start(PRACTICE, "P0001a", "P0021a"))
    match.concede(0)
    assert (match.outcome, match.to_act) == (None, 1)
    match.concede(1)
    assert match.outcome.winners == ()


@pytest.mark.parametrize("verb", ["put", "activate", "boost", "status", "defeat"])
def test_a_refused_free_move_says_nothing_of_a_face_down_card(verb):
    match = go_on(start(PRACTICE, "P0001a"))
    free(match, "boost", pieces(match, "villain")[0])
    with pytest.raises(IllegalMove, match="face up"):
        free(match, verb, pieces(match, "boosts")[0], status="tough")


@pytest.mark.parametrize(
    ("answer", "kept", "gone"), [("swap", "12020", "12002"), ("pass", "12002", "12020")]
)
def test_an_ally_who_is_a_teammate_may_be_swapped_for_their_team_up(answer, kept, gone):
    match = start(real_pool("marvel-champions"), "12001a", "13001a", scenario="goldfish")
    match.play((answer,))
    held = codes(go_on(match), "p1.deck") + codes(match, "p1.hand")
    assert kept in held and gone not in held and len(held) == 40
    assert gone in codes(match, "removed")
