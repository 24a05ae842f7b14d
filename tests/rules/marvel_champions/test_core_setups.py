"""What the core set's cards do as a game is set up, which no position can show."""

from tests.pools import real_pool
from tests.rules.champions_tables import codes, go_on, pieces, start

GAME = "marvel-champions"
SPIDER_MAN = "01001a"


def begin(scenario, *heroes):
    return go_on(start(real_pool(GAME), *heroes or [SPIDER_MAN], scenario=scenario))


def test_tchalla_adds_one_of_his_upgrades_to_his_hand():
    match = start(real_pool(GAME), "01040a", scenario="rhino")
    match.apply(0, ("done",))
    go_on(match, until=lambda match: match.legal_moves()[0][0] == "choose")
    offered = [match.board.pieces[move[1]] for move in match.legal_moves() if move[0] == "choose"]
    assert offered and {piece.code for piece in offered} <= {"01046", "01047", "01048", "01049"}
    match.apply(0, ("choose", offered[0].id))
    hand = pieces(go_on(match), "p1.hand")
    assert offered[0] in hand and len(hand) == 7


def test_rhino_begins_at_stage_1b_with_nothing_else_in_play():
    match = begin("rhino")
    assert codes(match, "main_scheme") == ["01097b"]
    assert codes(match, "side_schemes") == codes(match, "p1.minions") == []


def test_klaw_begins_with_his_network_and_a_minion():
    match = begin("klaw")
    assert codes(match, "main_scheme") == ["01116b"]
    assert codes(match, "side_schemes") == ["01125"]
    assert len(pieces(match, "p1.minions")) == 1


def test_ultron_begins_with_his_environment_and_a_drone_for_each_player():
    match = begin("ultron", SPIDER_MAN, "01010a")
    assert codes(match, "main_scheme") == ["01137b"]
    assert codes(match, "environments") == ["01140"]
    for zone in ("p1.minions", "p2.minions"):
        assert [drone.down for drone in pieces(match, zone)] == [True]
