"""What a bot may remember of hidden cards: all that it saw and could trace, and no more."""

from random import Random

from rules.hero_rush.engine.zones import DECK, HAND
from tests.rules.hero_rush.engine.tables import Table

POSITION = """
    p1.vanguard: [recall]
    p1.base: [lv6]
    p1.hand: [lv1, lv2]
    p1.deck: [lv3, lv3, lv3, lv3, lv3, lv3, lv3, lv3, lv4, lv4, lv5, lv5]
"""


def after(text):
    table = Table(POSITION, {"recall": text})
    table.match.play(next(move for move in table.match.moves if move[0] == "activate"))
    return table


def always_there(match, seat, place):
    worlds = (match.imagine(seat, Random(seed)) for seed in range(20))
    return set.intersection(*({w.keys[card] for card in w.zones[place]} for w in worlds))


def test_a_card_that_went_back_to_the_hand_is_known_to_be_there():
    match = after("起动【战区】：把我方基地1张角色移回手牌。").match
    assert "lv6" in always_there(match, 1, HAND)
    assert any(
        "lv6" not in {world.keys[card] for card in world.zones[HAND]}
        for world in (match.redeal(1, Random(seed)) for seed in range(20))
    )


def test_it_is_lost_from_sight_when_any_card_of_that_hand_is_set_face_down():
    table = after("起动【战区】：把我方基地1张角色移回手牌。")
    table.match.play(("deploy", table["lv1"]))
    assert "lv6" not in always_there(table.match, 1, HAND)


def test_a_revealed_top_card_is_known_until_the_deck_is_shuffled():
    table = after("起动【战区】：展示我方卡组顶1张卡。")
    match = table.match

    def tops():
        worlds = (match.imagine(1, Random(seed)) for seed in range(20))
        return {world.keys[world.zones[DECK][-1]] for world in worlds}

    assert tops() == {match.keys[match.zones[DECK][-1]]}
    table.free("shuffle")
    assert len(tops()) > 1


def test_a_hand_that_is_dealt_afresh_before_repositioning_has_its_continuous_effects():
    texts = {"cheap": "常驻【手牌】：此卡获得Lv-1。"}
    position = "{p1.vanguard: [lv1], p2.hand: [cheap], p2.deck: [cheap x5]}"
    world = Table(position, texts, ["end"]).match.imagine(0, Random(1))
    world.play(("done",))
    assert world.level[world.zones[HAND + 1][0]] == 0
