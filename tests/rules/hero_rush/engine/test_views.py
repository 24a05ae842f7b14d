import pytest

from rules.core.match import IllegalMove
from rules.core.views import SPECTATOR
from tests.rules.hero_rush.engine.tables import Table


def cards_in(view, key):
    return next(zone.cards for zone in view.zones if zone.key == key)


def test_a_card_seen_before_cannot_be_recognised_once_it_is_face_down():
    views = []
    for code in ("lv1", "lv2"):
        table = Table("{p1.hand: [lv1, lv2]}", steps=[f"deploy {code}"])
        views.append([table.match.view(1), table.match.view(SPECTATOR), table.log(1)])
        assert cards_in(table.match.view(0), "p1.base")[0].code == code
        assert code in table.log(0)
    assert views[0] == views[1]


def test_an_enemy_face_down_card_is_chosen_blind():
    texts = {"raider": "起动【场上】：撤退敌方基地1张盖卡。"}
    position = """
        p1.base: [raider]
        p2.base: [{card: lv5, face_down: true}, {card: lv6, face_down: true}]
    """
    table = Table(position, texts, ["activate raider"])
    view = table.match.view(0)
    handles = [card.id for card in cards_in(view, "p2.base")]
    assert [choice.card for choice in view.prompt.choices] == handles
    assert "lv" not in repr(view)
    with pytest.raises(IllegalMove):
        table.match.apply(0, ("choose", table["lv6"]))
    table.match.apply(0, ("choose", handles[1]))
    table.expect("p2.retreat: [lv6]")


def test_a_card_set_from_the_deck_is_known_only_to_its_side():
    texts = {"sower": "起动【场上】：把敌方卡组顶1张卡盖放进敌方基地。"}
    table = Table("{p1.base: [sower], p2.deck: [lv6, lv1]}", texts, ["activate sower"])
    assert ("lv6" in table.log(0), "lv6" in table.log(1)) == (False, True)


def test_a_declined_trigger_in_the_hand_stays_secret():
    texts = {"lurker": "触发【手牌】：敌方角色放置进场时，可以舍弃手牌的此卡。"}
    table = Table("{p1.hand: [lv1], p2.hand: [lurker]}", texts, ["summon lv1", "place p1.base"])
    assert table.match.view(1).prompt.source == "lurker"
    assert "lurker" not in repr(table.match.view(0))
    table.take("no")
    assert "lurker" not in table.log(0)


@pytest.mark.parametrize(("verb", "public"), [("展示", True), ("查看", False)])
def test_a_choice_from_the_deck_shows_its_cards(verb, public):
    texts = {"seer": f"起动【场上】：{verb}我方卡组顶2张卡，把其中1张卡加入手牌。"}
    table = Table("{p1.base: [seer], p1.deck: [lv5, lv6, lv1]}", texts, ["activate seer"])
    prompt = table.match.view(0).prompt
    assert [card.code for card in prompt.shown] == ["lv5", "lv6"]
    assert not prompt.cancellable
    table.take("choose lv6")
    assert ("lv6" in table.log(1)) == public


def test_a_half_chosen_summon_lights_its_choices_and_can_be_cancelled():
    table = Table("{p1.hand: [lv4], p1.base: [lv1, lv3, lv2, lv2]}", steps=["summon lv4"])
    prompt = table.match.view(0).prompt
    assert (prompt.cancellable, prompt.picked) == (True, [table["lv4"]])
    assert all(choice.card == choice.move[1] for choice in prompt.choices)
    assert "Lv 4 still to pay" in prompt.text.en
    table.take("pay lv3")
    prompt = table.match.view(0).prompt
    assert prompt.picked == [table["lv4"], table["lv3"], table["lv1"]]
    assert all(choice.zone == choice.move[1] for choice in prompt.choices)
