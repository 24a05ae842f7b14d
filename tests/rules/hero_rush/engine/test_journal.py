import pytest

from tests.rules.hero_rush.engine.tables import Table

TEXTS = {
    "banner": "常驻【基地】：我方战区所有角色均获得战力+500。",
    "jab": "起动【基地】：敌方战区1张角色本回合获得战力-1000。",
    "spender": "触发【场上】：此卡放置进场时，舍弃我方2张手牌。如此做后，我方抽3张卡。",
    "pusher": "应对·起动【基地/回合1次】：把敌方战区1张角色移动至敌方基地。",
    "quick": "应对",
}


@pytest.mark.parametrize(
    ("position", "steps", "lines"),
    [
        (
            "{p1.vanguard: [{card: lv2, assault: true}], p1.base: [banner], p2.vanguard: [lv1]}",
            ["end", "done", "attack lv2 lv1"],
            ["2000 printed, +500 from ⟦banner⟧", "(2500) beats ⟦lv1⟧ (1000)", "Assault:"],
        ),
        (
            "{p1.vanguard: [{card: lv1, quick_attack: true}], p2.vanguard: [quick]}",
            ["end", "done", "attack lv1 quick"],
            ["both lose", "Quick Attack:", "loses ⟦quick⟧ in battle"],
        ),
        (
            "{p1.vanguard: [lv1], p2.base: [pusher]}",
            ["end", "done", "attack lv1 p2.vanguard", "activate pusher"],
            ["moves ⟦lv1⟧ to the enemy Base", "attacker has left the battle zone"],
        ),
        (
            "{p1.vanguard: [lv2], p2.hand: [quick]}",
            ["end", "done", "attack lv2 p2.vanguard", "summon quick", "place p2.vanguard"],
            ["responds by summoning", "so ⟦lv2⟧ must attack ⟦quick⟧"],
        ),
        (
            "{p1.base: [jab], p2.vanguard: [lv1]}",
            ["activate jab"],
            ["-1000 power this turn", "-1000 from ⟦jab⟧", "must retreat ⟦lv1⟧"],
        ),
        (
            "{p1.hand: [spender, lv1]}",
            ["summon spender", "place p1.base"],
            ["discards ⟦lv1⟧ from the Hand", "not done in full"],
        ),
    ],
)
def test_the_log_says_what_happened_and_why(position, steps, lines):
    table = Table(position, {k: v for k, v in TEXTS.items() if k in position}, steps)
    assert [line for line in lines if line not in table.log(1)] == []
    assert not any("{" in side for line in table.match.log for side in line.text)


def test_a_borrowed_card_is_paid_by_the_player_who_has_it():
    position = "{p1.hand: [lv4], p1.base: [lv1, {card: lv3, owner: p2}]}"
    table = Table(position, steps=["summon lv4", "place p1.base"])
    assert {line.seat for line in table.match.log} == {0}
