import pytest

from rules.core.match import NOT_OFFERED, IllegalMove
from tests.rules import conformance
from tests.rules.hero_rush.engine.tables import Table

BATTLE = {"phase": "battle", "steps": ["done"]}
LIMITED = {"texts": {"tool": "起动【场上/回合1次】：舍弃我方1张手牌。如此做后，我方抽2张卡。"}}


@pytest.mark.parametrize(
    ("position", "more", "move", "reason"),
    [
        ("{p1.hand: [lv4], p1.base: [lv6]}", {}, "summon lv4", "total exactly 4"),
        ("{p1.hand: [lv4], p1.base: [lv6]}", {}, "card lv4", "total exactly 4"),
        ("{p1.hand: [lv1]}", {"counters": {"p1.summons": 0}}, "summon lv1", "no summon left"),
        ("{p1.hand: [lv1], p1.base: [lv2 x6]}", {}, "deploy lv1", "Base is full"),
        ("{p1.hand: [lv1]}", {"counters": {"p1.deployed": 1}}, "deploy lv1", "once a turn"),
        ("{p1.base: [{card: lv1, face_down: true}]}", {}, "card lv1", "face-down"),
        ("{p1.base: [{card: lv1, entered: true}]}", {}, "move lv1", "entered the field"),
        ("{p1.base: [{card: lv1, cannot_move: true}]}", {}, "move lv1", "Cannot move"),
        ("{p2.base: [lv1]}", {}, "card lv1", "not on your side"),
        (
            "{p1.hand: [lv5], p1.base: [lv2, lv3 x2, lv4]}",
            {"steps": ["summon lv5"]},
            "pay lv4",
            "exactly 5",
        ),
        (
            "{p1.hand: [lv1], p1.flank1: [lv2]}",
            {"steps": ["summon lv1"]},
            "place p1.flank1",
            "no room",
        ),
        ("{p1.vanguard: [lv1], p1.rearguard: [lv2]}", BATTLE, "card lv2", "no target"),
        (
            "{p1.vanguard: [lv1], p1.flank1: [{card: lv2, range_change: 1}]}",
            BATTLE,
            "card lv2",
            "in order",
        ),
        ("{p1.vanguard: [lv1], p2.flank1: [lv2]}", BATTLE, "attack lv1 lv2", "distance 2"),
        ("{p1.vanguard: [lv1], p2.base: [lv2]}", BATTLE, "card lv2", "in the battle zone"),
        (
            "{p1.vanguard: [lv1], p2.vanguard: [lv2]}",
            BATTLE,
            "attack lv1 p2.vanguard",
            "not an Opening",
        ),
        ("{p1.vanguard: [lv1], p1.hand: [lv2]}", BATTLE, "summon lv2", "battle phase"),
        ("{p1.base: [tool]}", LIMITED, "activate tool", "cannot be met"),
        ("{p1.base: [{card: tool, used: 1}], p1.hand: [lv1]}", LIMITED, "activate tool", "used up"),
    ],
)
def test_a_refusal_names_its_cause_and_costs_nothing(position, more, move, reason):
    table = Table(position, **more)
    before = conformance.frozen(table.match)
    words = tuple(table[word] if word in table.match.keys else word for word in move.split())
    with pytest.raises(IllegalMove, match=reason):
        table.match.apply(0, words)
    assert conformance.frozen(table.match) == before


def test_asking_about_a_hidden_card_tells_nothing():
    table = Table("{p1.deck: [lv1 x5], p2.hand: [lv2], p2.base: [{card: lv3, face_down: true}]}")
    for code in ("lv1", "lv2", "lv3"):
        assert table.match.why_not(0, ("card", table[code])) == NOT_OFFERED
