"""What text compiles to, and what is left to the player."""

from pathlib import Path

import pytest

from rules.core.parsing.errors import (
    AMBIGUOUS,
    NO_ANTECEDENT,
    NO_SENSE,
    UNEXPECTED,
    UNFINISHED,
    UNKNOWN_WORD,
)
from rules.hero_rush.text import errors
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.compiler import compile_text
from rules.hero_rush.text.english import render

WORDINGS = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8")
PAIRS = [pair.strip().split("\n") for pair in WORDINGS.split("\n\n")[1:]]
ACTIVATE = "起动【战区】："


def ability(text):
    program, failures = compile_text(text)
    assert failures == []
    (only,) = program.abilities
    return only


def body(text):
    return ability(ACTIVATE + text).body


@pytest.mark.parametrize(("chinese", "english"), PAIRS, ids=range(len(PAIRS)))
def test_a_wording_means_what_it_says(chinese, english):
    assert render(ability(chinese)) == english


def test_a_whole_tree():
    text = "触发【侧翼/回合2次】：此卡战胜时，可以裁剪敌方基地2张Lv2或以上的角色。"
    text += "如此做后，我方抽3张卡。"
    base = t.Area((t.Place("enemy", "base"),))
    trim = t.Act("trim", t.Select(base, "character", (t.StatIs("level", ">=", 2),), t.Pick(2)))
    assert ability(text) == t.Ability(
        "trigger",
        "flank",
        t.May(t.IfDone(trim, t.Draw("you", 3))),
        (t.Happens("wins", t.This()),),
        limit=2,
        text=text,
    )


@pytest.mark.parametrize(
    ("usual", "variant"),
    [
        ("我方抽2张卡。", "己方抽两张卡牌"),
        ("我方抽2张卡。", " 我方抽２张卡． "),
        ("撤退敌方基地1张紫色角色。", "把敌方的基地中的1张紫色色角色撤退。"),
        (
            "盖伏敌方基地1张Lv2，特征含有【动物】的角色。",
            "盖伏1张敌方基地等级为2,特征包含[动物]的角色。",
        ),
        ("把我方虚空区2张角色移回手牌。", "从我方虚空区将2张角色加入我方手牌。"),
        ("此卡本回合获得R+2、战力+500。", "本回合，此卡获得R+2，战力+500。"),
        ("若此卡本回合未攻击，则我方抽2张卡。", "如果此卡本回合没有进行过攻击，我方抽2张卡。"),
    ],
)
def test_synonyms_and_slips_change_nothing(usual, variant):
    assert body(variant) == body(usual)


@pytest.mark.parametrize(
    "header",
    ["应对·起动【基地/回合1次】:", "应对・起动（基地/回合1次）：", "应对起动[基地／每回合一次]"],
)
def test_headers_as_they_are_typed(header):
    found = ability(f"{header}我方抽3张卡。")
    assert (found.kind, found.zone, found.limit) == ("response_activate", "base", 1)


@pytest.mark.parametrize(
    "text",
    [
        "速攻 猛袭",
        "【速攻】【猛袭】",
        "速攻、猛袭。",
        "速攻（常驻【战区】：一些说明。）\r\n猛袭(常驻【战区】：另一些说明)。",
        "【速攻】（常驻【战区】：一些说明。）【猛袭】\n\n",
    ],
)
def test_keyword_lines_in_every_style(text):
    assert compile_text(text) == (t.Program(("quick_attack", "onslaught")), [])


@pytest.mark.parametrize("text", ["", "    ", "无效果"])
def test_no_text(text):
    assert compile_text(text) == (t.Program(), [])


def test_abilities_that_run_together_are_told_apart():
    program, failures = compile_text(
        "应对应对·起动【基地】：我方抽3张卡。常驻【后卫】：此卡获得R+4。"
    )
    assert (program.keywords, failures) == (("response",), [])
    assert [each.kind for each in program.abilities] == ["response_activate", "continuous"]


def test_that_character_is_the_one_on_the_field_when_the_verb_needs_one():
    text = "触发【战区】：敌方角色攻击时，舍弃我方手牌1张紫色角色。如此做后，{}。"
    retreats = ability(text.format("撤退该角色"))
    assert retreats.body.then.cards == t.Ref(retreats.events[0].subject.bind)
    places = ability(text.format("把该角色放置进我方基地"))
    assert places.body.then.cards == t.Ref(places.body.first.cards.bind)


def test_two_conditions_side_by_side_are_independent():
    steps = body("若此卡处于先锋区，则我方抽2张卡，若此卡受伤，则敌方抽2张卡。")
    assert [step.then for step in steps.actions] == [t.Draw("you", 2), t.Draw("enemy", 2)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("▶我方抽2张卡。", errors.NO_HEADER),
        ("起动【战区】：此卡本回合获得▶飞行。", UNKNOWN_WORD),
        ("起动【战区】：此卡本回合获得能力▶【飞行】。", NO_SENSE),
        ("起动【战区】：我方抽2张卡▶（最多1张）。", UNKNOWN_WORD),
        ("起动【战区】：我方抽2张卡▶角色。", UNEXPECTED),
        ("起动【战区】：撤退敌方▶Lv", UNFINISHED),
        ("起动【战区】：我方抽▶X张卡。", errors.UNDEFINED),
        ("起动【战区】：我方抽X张卡，X为▶X+1。", errors.UNDEFINED),
        ("起动【战区】：我方抽2张卡，▶X为我方手牌数。", NO_SENSE),
        ("起动【战区】：撤退▶该角色。", NO_ANTECEDENT),
        ("起动【战区】：我方抽X张卡，X为▶因此效果裁剪的卡牌数。", NO_ANTECEDENT),
        (
            "起动【战区】：裁剪敌方1张角色或撤退我方1张角色。如此做后，盖伏▶该角色。",
            NO_ANTECEDENT,
        ),
        ("起动【战区】：把此卡▶盖放进我方战区。", NO_SENSE),
        ("起动【战区】：把我方虚空区2张角色分别▶放置进我方战区和我方基地。", NO_SENSE),
        ("起动【战区】：把我方虚空区2张角色▶结附于我方战区2张角色。", NO_SENSE),
        ("起动【战区】：裁剪▶我方卡组顶任意张卡。", NO_SENSE),
        ("起动【战区】：若▶此卡因号召放置进场，则我方抽2张卡。", NO_ANTECEDENT),
        ("常驻【战区】：此卡不能▶被撤退。", NO_SENSE),
        ("触发【战区】：▶我方抽2张卡。", errors.NO_EVENT),
        ("常驻【战区】：▶我方抽2张卡。", errors.NOT_CONTINUOUS),
        ("常驻【战区】：▶敌方战区1张角色获得R-1。", errors.NOT_CONTINUOUS),
    ],
)
def test_reading_stops_where_it_would_have_to_guess(text, reason):
    program, (failure,) = compile_text(text.replace("▶", ""))
    assert program == t.Program()
    assert (failure.stop.at, failure.stop.reason) == (text.index("▶"), reason)


def test_two_meanings_are_none():
    (failure,) = compile_text(
        f"{ACTIVATE}裁剪敌方1张角色，此卡和敌方1张盖卡，我方1张角色和此卡本回合获得R+1。"
    ).failures
    assert failure.stop.reason == AMBIGUOUS


@pytest.mark.parametrize(
    "text",
    [
        "撤退" + "此卡和" * 40 + "此卡。",
        "我方抽X张卡，" + "X为LvXLvXLvX的角色数。" * 17,
        "撤退" + "除" * 40 + "此卡" + "以外的角色" * 40,
        "撤退" + "我方手牌或" * 44 + "角色。",
        "撤退" + "角色或" * 8 + "角色" + ("和" + "1张角色或" * 3 + "1张卡") * 5,
        "我方抽1张卡，" * 60,
        "。" * 400,
    ],
    ids=range(7),
)
def test_runaway_text_is_refused(text):
    assert compile_text(ACTIVATE + text).failures
