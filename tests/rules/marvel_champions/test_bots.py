"""Plain good play by the rules of thumb, from positions of practice cards."""

from itertools import count

from rules.core.positions import Placed, Position
from rules.marvel_champions.bots import COACH, closing
from rules.marvel_champions.bots.outlook import Outlook
from rules.marvel_champions.table import TABLE
from tests.pools import practice_pool, real_pool
from tests.rules.champions_tables import codes, go_on, pieces, start

PRACTICE = practice_pool("marvel-champions")
HERO, ALTER_EGO, VILLAIN, SCHEME = "P0001a", "P0001b", "P0101", "P0104b"
SIX_DAMAGE_FOR_3, TWO_DAMAGE_FOR_1, ALLY, TWO_RESOURCES = "P0003", "P0082", "P0081", "P0086"
SPARE = "P0066"


def arranged(hand=(), form=HERO, hurt=0, villain_hurt=0, threat=0, allies=(), phase="player"):
    ids = count()

    def cards(*wanted, **state):
        return [Placed(next(ids), code, {k: n for k, n in state.items() if n}) for code in wanted]

    zones = {
        "villain": cards(VILLAIN, damage=villain_hurt),
        "main_scheme": cards(SCHEME, threat=threat),
        "encounter": cards(*["P0107"] * 6),
        "p1.identity": cards(form, damage=hurt),
        "p1.deck": cards(*[SPARE] * 12),
        "p1.hand": cards(*hand),
        "p1.allies": cards(*allies, damage=2),
    }
    return TABLE.arrange(PRACTICE, Position(zones, phase=phase))


def play_turn(match):
    while match.to_act is not None and (move := COACH.best(match)[1]) != ("end",):
        match.play(move)
    return match


def test_it_wins_when_it_can_although_the_scheme_is_nearly_complete():
    match = play_turn(arranged([SIX_DAMAGE_FOR_3, TWO_RESOURCES, SPARE], villain_hurt=4, threat=5))
    assert match.outcome.winners == (0,)


def test_it_thwarts_a_scheme_that_is_nearly_complete():
    assert pieces(play_turn(arranged(threat=5)), "main_scheme")[0].threat == 3


def test_it_pays_so_that_it_can_afford_both_cards():
    match = play_turn(arranged([TWO_DAMAGE_FOR_1, ALLY, TWO_RESOURCES, SPARE]))
    assert codes(match, "p1.allies") == [ALLY]
    assert pieces(match, "villain")[0].damage == 2 + 1 + 2  # the event, the ally and the hero


def test_an_alter_ego_saves_its_hand_for_a_hero_action():
    match = play_turn(arranged([SIX_DAMAGE_FOR_3, TWO_RESOURCES, SPARE], form=ALTER_EGO))
    assert pieces(match, "villain")[0].damage == 6 + 2


def test_a_hero_near_defeat_changes_form():
    assert not play_turn(arranged(hurt=9)).board.is_hero(0)


def test_a_spent_ally_blocks_for_a_hero_near_defeat():
    match = arranged(hurt=9, allies=[ALLY], phase="villain")
    go_on(match, until=lambda match: any(move[0] == "defend" for move in match.legal_moves()))
    assert COACH.best(match)[1] == ("defend", pieces(match, "p1.allies")[0].id)


def test_it_does_not_spend_a_card_only_to_fetch_it_back():
    match = go_on(start(real_pool("marvel-champions"), "28001a", scenario="rhino"))
    for _ in range(60):
        match.play(move := COACH.best(match)[1])
        if move == ("end",):
            break
    assert move == ("end",)


def closes_at(**position):
    return closing.worth(Outlook(arranged(**position).board, 0))


def test_a_turn_ends_better_with_more_life_less_threat_an_ally_or_a_hurt_villain():
    usual = closes_at(hurt=2, threat=2)
    assert closes_at(hurt=3, threat=2) < usual and closes_at(hurt=2, threat=3) < usual
    assert closes_at(hurt=2, threat=2, allies=[ALLY]) > usual
    assert closes_at(hurt=2, threat=2, villain_hurt=1) > usual


def test_the_safer_form_depends_on_whether_life_or_room_is_short():
    assert closes_at(hurt=9, form=ALTER_EGO) > closes_at(hurt=9)
    assert closes_at(threat=3, form=ALTER_EGO) < closes_at(threat=3)
