from random import Random

import pytest

from rules.core.scenarios import Run, read_scenarios, write_scenario
from rules.core.views import REFEREE
from rules.core.wording import Refusal
from rules.hero_rush import GAME
from rules.hero_rush.engine.zones import BASE
from rules.hero_rush.table import TABLE
from tests.pools import practice_pool, real_pool
from tests.rules import conformance
from tests.rules.hero_rush.engine.tables import Table
from tests.rules.hero_rush.soaking import random_deck


def written(match):
    return write_scenario(GAME.slug, match.position())


def outline(match):
    """All that a match shows, without the ids, which a file deals afresh."""

    def card(shown):
        return shown.code, shown.face_down, shown.stats, shown.marks, [*map(card, shown.attached)]

    view = match.view(REFEREE)
    zones = [[*map(card, zone.cards)] for zone in view.zones]
    return view.turn, view.phase, view.to_act, view.counters, zones, sorted(answers(match))


def answers(match):
    """Each legal move, by words that tell where its cards lie."""

    def spot(card):
        host = match.host.get(card, card)
        place = match.where[card]
        return place, match.zones[place].index(host), match.keys[card]

    return {
        repr([spot(word) if isinstance(word, int) else word for word in match.spell(move)]): move
        for move in match.legal_moves()
    }


@pytest.mark.parametrize("load_pool", [practice_pool, real_pool])
@pytest.mark.parametrize("seed", range(4))
def test_a_position_that_can_be_exported_plays_on_as_the_original_does(load_pool, seed):
    pool, rng, exported = load_pool(GAME.slug), Random(seed), 0
    match = TABLE.start(pool, [random_deck(pool, rng), random_deck(pool, rng)], {}, seed)
    for _ in conformance.prompts(match, seed):
        is_rare = match.clauses or match.ongoing_sets[1:] or match.targeted[1:]
        chance = 0.04 if match.step == "action" and not is_rare else 0.3
        is_at_rest = not (match.frame or match.batches or match.picked) and match.held < 0
        if is_at_rest and rng.random() < chance:
            exported += 1
            original = match.copy()
            reopened = Run(read_scenarios(written(match).encode())[0], GAME, pool).match
            for _ in range(10):
                assert outline(reopened) == outline(original)
                if original.to_act is not None:
                    words = rng.choice(sorted(answers(original)))
                    original.play(answers(original)[words])
                    reopened.play(answers(reopened)[words])
    assert exported > 3


def test_an_exported_position_keeps_what_cards_have_done_and_been_given():
    position = """
        p1.vanguard: [{card: lv2, attacked: true, power_change: [500, -200], no_effects: true}]
        p1.flank1: [{card: lv4, level_set: 2, assault: true, loses: assault}]
        p1.base: [{card: lv1, owner: p2, assault: true, attached: [lv3]}]
    """
    table = Table(position, counters={"p2.goldfish": 1, "p1.score": 3}, settings={"wall": 2000})
    table.free("change", card="lv4", stat="power", amount=700, duration="lasting")
    reopened = TABLE.arrange(table.pool, table.match.position())
    assert reopened.view(REFEREE) == table.match.view(REFEREE)
    assert reopened.goldfish == (False, True)
    while reopened.turn == table.match.turn:
        reopened.play(reopened.legal_moves()[-1])
    assert (reopened.power[table["lv2"]], reopened.power[table["lv4"]]) == (2000, 4700)


def test_a_battle_is_exported_in_its_response_window():
    position = "{p1.vanguard: [lv1], p1.hand: [quick], p2.hand: [quick]}"
    steps = ["done", "attack lv1 p2.vanguard", "pass"]
    match = (table := Table(position, {"quick": "应对"}, steps, phase="battle")).match
    reopened = TABLE.arrange(table.pool, match.position())
    assert reopened.view(REFEREE) == match.view(REFEREE)
    reopened.apply(0, ("pass",))
    assert reopened.view(0).counters[0].value == 1


@pytest.mark.parametrize(
    ("text", "steps", "cause"),
    [
        ("起动【场上】：舍弃我方1张手牌。", ["activate odd"], "ability is resolving"),
        ("拦截", ["summon lv1"], "half made"),
    ],
)
def test_what_a_file_cannot_say_is_refused_by_name(text, steps, cause):
    table = Table("{p1.base: [odd], p1.hand: [lv1, lv2]}", {"odd": text}, steps)
    with pytest.raises(Refusal, match=cause):
        written(table.match)


@pytest.mark.parametrize(
    "state",
    [
        "attacker: true",
        "lasting: 3",
        "lasting: {used: 1}",
        "loses: [[1]]",
        "power_set: [x]",
        "paid_with: [p1.base 7]",
        "set_by: {speed: []}",
        "gave: [{what: fly, to: p1, by: p1}]",
        "gave: [{what: immune, to: p1.vanguard 1, by: p1, test: lv1/1/1}]",
        "gave: [{what: borrow, to: p1.vanguard 1, by: p1, stat: lv2}]",
    ],
)
def test_a_state_that_makes_no_sense_is_refused(state):
    with pytest.raises(Refusal):
        Table(f"p1.vanguard: [{{card: lv1, {state}}}]")


def reopened(table):
    (scenario,) = read_scenarios(written(table.match).encode())
    return Run(scenario, GAME, table.pool).match


def test_a_second_attack_keeps_its_limit():
    text = "起动【战区】：此卡本回合获得第2次攻击机会，该次机会只能攻击敌方角色。"
    position = "{p1.vanguard: [{card: odd, range_change: 1}], p2.flank1: [lv3]}"
    steps = ["activate odd", "end", "done", "attack odd p2.vanguard"]
    match = reopened(Table(position, {"odd": text}, steps))
    assert [match.keys[move[2]] for move in match.moves if move[0] == "attack"] == ["lv3"]


def test_a_ban_on_a_player_is_exported():
    text = "起动【场上】：我方本回合不能号召Lv1的角色。"
    match = reopened(
        Table("{p1.base: [odd], p1.hand: [lv1, lv2]}", {"odd": text}, ["activate odd"])
    )
    assert [match.keys[move[1]] for move in match.moves if move[0] == "summon"] == ["lv2"]


@pytest.mark.parametrize(("first", "second", "reach"), [("two", "four", 4), ("four", "two", 2)])
def test_the_newer_of_two_continuous_sets_stays_the_newer(first, second, reach):
    texts = {
        name: f"常驻【基地】：我方先锋区角色的R变更为{value}。"
        for name, value in (("two", 2), ("four", 4))
    }
    steps = [f"summon {first}", "place p1.base", f"summon {second}", "place p1.base"]
    table = Table("{p1.vanguard: [lv1], p1.hand: [two, four]}", texts, steps)
    table.match.zones[BASE].sort()  # so that the order of the file cannot be what tells
    match = reopened(table)
    assert match.range[match.keys.index("lv1")] == reach


def test_a_finished_game_is_exported_as_over():
    table = Table("{p1.vanguard: [lv1], p1.deck: [lv1]}")
    table.free("draw", count=1)
    assert reopened(table).outcome.winners == (1,)
