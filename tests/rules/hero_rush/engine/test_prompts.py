"""What a question and its buttons say."""

from tests.rules.hero_rush.engine.tables import Table


def prompt(table):
    return table.match.view(table.match.to_act).prompt


def test_a_card_that_can_only_be_deployed_says_why_it_cannot_be_summoned():
    table = Table("{p1.hand: [lv6, lv1]}", turn=1)
    assert {card: why.en for card, why in prompt(table).reasons.items()} == {
        table["lv6"]: "It needs cards on your field whose levels total exactly 6."
    }


def test_a_character_out_of_range_is_named_before_and_after():
    table = Table("{p1.vanguard: [lv2], p1.rearguard: [lv1]}", phase="battle")
    assert prompt(table).text.en.endswith("No target is in range of ⟦lv1⟧.")
    table.take("done", "hold lv2")
    assert "cannot attack with ⟦lv1⟧: with R 1 it has no target from the Rearguard" in table.log(0)
    assert "cannot attack with ⟦lv2⟧" not in table.log(0)


def test_two_copies_that_trigger_share_a_button_and_can_both_be_declined():
    text = "触发【手牌】：我方角色放置进场时，可以舍弃手牌的此卡。"
    table = Table("{p1.hand: [lv1, twin x2]}", {"twin": text}, ["summon lv1", "place p1.base"])
    assert [c.move[0] for c in prompt(table).choices if not c.repeats] == ["resolve", "decline"]
    table.take("decline")
    table.expect("{p1.hand: 2, offered: [end]}")


def test_copies_on_the_field_that_change_themselves_are_told_apart():
    text = "触发【场上】：我方角色放置进场时，此卡本回合获得R+1。"
    position = "{p1.hand: [lv1], p1.flank1: [twin], p1.base: [lv2, twin]}"
    table = Table(position, {"twin": text}, ["summon lv1", "place p1.vanguard"])
    labels = {choice.label.en.partition(":")[0] for choice in prompt(table).choices}
    assert labels == {"⟦twin⟧ (Left Flank)", "⟦twin⟧ (Base 2)"}


def test_an_offer_within_an_effect_is_a_whole_sentence():
    text = "起动【场上】：我方抽1张卡，并且可以把我方手牌1张Lv2的角色放置进我方基地。"
    table = Table("{p1.base: [odd], p1.hand: [lv2]}", {"odd": text}, ["activate odd"])
    assert prompt(table).text == (
        "⟦odd⟧: You may place 1 character in your hand with Lv 2 into your Base. Do so?",
        "⟦odd⟧：可以把我方手牌1张Lv2的角色放置进我方基地。是否执行？",
    )
