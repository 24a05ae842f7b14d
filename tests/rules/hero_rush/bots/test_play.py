"""How the bots play Hero Rush, in made-up positions and with real decks."""

from random import Random

import pytest

from rules.core.bots import bots_for, hint
from rules.hero_rush import GAME
from rules.hero_rush.bots import COACH
from rules.hero_rush.engine.zones import HAND, KEYS, TIMELINE
from tests.pools import practice_decks, practice_pool, read_deck, real_pool, shared
from tests.rules.hero_rush.engine.tables import Table
from tests.rules.hero_rush.engine.test_any_tree import mutated
from tests.rules.hero_rush.soaking import random_deck

BOTS = bots_for(GAME)
WEAKENS = "应对·起动【手牌】：舍弃手牌的此卡。如此做后，敌方战区1张角色本回合战力-2000。"


def finish_turn(table, bot="greedy"):
    match, turn, rng = table.match, table.match.turn, Random(0)
    while match.to_act is not None and match.turn == turn:
        match.apply(match.to_act, BOTS[bot].choose(match, match.to_act, rng))
    return table


def place_of(table, code):
    return KEYS[table.match.where[table[code]]]


def points(table):
    return len(table.match.zones[TIMELINE])


def test_it_sends_back_what_it_cannot_pay_for():
    pool, deck = practice_pool(GAME.slug), practice_decks(GAME.slug)[0]
    match, returned = GAME.table.start(pool, [deck, deck], {}, seed=2, first=0), []
    costly = {card for card in match.zones[HAND] if match.level[card] > 3}
    while (move := COACH.best(match)[1]) != ("keep",):
        returned.append(move[1])
        match.play(move)
    assert costly and costly <= set(returned) and len(returned) < 6


def test_it_builds_its_base_with_the_card_that_it_needs_least():
    table = finish_turn(Table("{p1.hand: [lv3, lv1]}", counters={"p1.summons": 0}))
    assert (place_of(table, "lv1"), place_of(table, "lv3")) == ("p1.base", "p1.hand")


def test_it_pays_for_a_big_character_with_its_cheapest_cards():
    base = ", ".join(["lv2", *["{card: lv1, face_down: true}"] * 5])
    table = finish_turn(Table(f"{{p1.hand: [lv5], p1.vanguard: [lv3], p1.base: [{base}]}}"))
    assert place_of(table, "lv5") == "p1.vanguard"
    assert place_of(table, "lv3") != "p1.retreat"


def test_it_lines_up_so_that_everyone_is_in_range():
    position = """
        p1.vanguard: [{card: lv3, range_change: 2}]
        p1.flank1: [lv2]
        p1.rearguard: [{card: lv1, range_change: 1}]
    """
    assert points(finish_turn(Table(position, phase="battle"))) == 3


def test_it_opens_a_slot_and_then_scores_through_it():
    position = """
        p1.vanguard: [{card: lv1, range_change: 1}]
        p1.flank1: [lv4]
        p2.vanguard: [lv3]
    """
    table = finish_turn(Table(position, phase="battle"))
    assert (place_of(table, "lv3"), points(table)) == ("p2.retreat", 1)


def test_it_does_not_attack_into_a_loss():
    table = Table("{p1.vanguard: [lv2], p2.vanguard: [lv3]}", phase="battle", steps=["done"])
    move, reason = hint(GAME, table.match, 0, Random(0))
    assert move == ("hold", table["lv2"])
    assert "2000 power" in reason.en and "2000" in reason.zh


def test_a_hint_for_an_attack_gives_both_powers():
    table = Table("{p1.vanguard: [lv4], p2.vanguard: [lv3]}", phase="battle", steps=["done"])
    reason = hint(GAME, table.match, 0, Random(0))[1]
    assert reason.spoken("en", str).startswith("lv4 beats lv3, 4000 to 3000")


@pytest.mark.parametrize(("attacker", "trick_ends_in"), [("lv4", "p2.retreat"), ("lv6", "p2.hand")])
def test_it_responds_only_when_that_turns_the_battle(attacker, trick_ends_in):
    position = f"{{p1.vanguard: [{attacker}], p2.vanguard: [lv3], p2.hand: [trick]}}"
    table = finish_turn(Table(position, {"trick": WEAKENS}, phase="battle"))
    assert place_of(table, "trick") == trick_ends_in
    assert (place_of(table, "lv3") == "p2.vanguard") == (attacker == "lv4")


def test_search_finds_a_win_that_rests_on_card_text():
    """Greedy reads no attack triggers, so it holds a character that would have won."""
    texts = {"rouser": "触发【战区】：此卡攻击时，此卡本回合战力+3000。"}
    position = "{p1.vanguard: [rouser], p2.vanguard: [lv3]}"
    ends = {
        bot: place_of(finish_turn(Table(position, texts, ["done"], phase="battle"), bot), "lv3")
        for bot in ("greedy", "search")
    }
    assert ends == {"greedy": "p2.vanguard", "search": "p2.retreat"}


def play_fairly(pool, decks, seed):
    """Checks at each prompt that no rating rests on a hidden card."""
    match, rng = GAME.table.start(pool, decks, {}, seed, logged=False), Random(seed)
    while (seat := match.to_act) is not None:
        assert COACH.options(match.redeal(seat, rng)) == COACH.options(match)
        assert all(COACH.explain(match, COACH.best(match)))
        match.apply(seat, BOTS[rng.choice(["greedy", "greedy", "random"])].choose(match, seat, rng))


@pytest.mark.parametrize("seed", range(4))
def test_it_plays_cards_that_nobody_has_printed(seed):
    rng = Random(seed)
    pool = mutated(practice_pool(GAME.slug), rng)
    for number in range(3):
        play_fairly(pool, [random_deck(pool, rng) for _ in range(2)], number)


def test_it_plays_real_decks_without_a_look_at_hidden_cards():
    decks = [read_deck(path) for path in sorted(shared("cases/hero-rush/decks").glob("*.json"))]
    for seed, pair in enumerate(zip(decks[::6], decks[3::6], strict=False)):
        play_fairly(real_pool(GAME.slug), pair, seed)
