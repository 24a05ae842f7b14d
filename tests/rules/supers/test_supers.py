import json

import pytest
from msgspec.structs import replace

from rules.core.effects.tree import NEXT_ATTACK
from rules.core.scenarios import read_scenarios, run_scenario
from rules.core.wording import Refusal
from rules.supers import GAME
from rules.supers.engine.definitions import SupersDefinition
from tests.pools import practice_decks, practice_pool

POOL = practice_pool("supers")


def box(options=(), **sections):
    deck = practice_decks("supers")[0]
    deck.options.update(options)
    deck.sections.update(sections)
    return deck


@pytest.mark.parametrize(
    ("deck", "codes"),
    [
        (box(power={"SS01-008": 50}, battleground={"SS01-059": 10}), []),
        (box(power={"SS01-008": 49}), ["too_few_cards"]),
        (box(battleground={"SS01-059": 9}), ["too_few_battlegrounds"]),
        (box(power={"SS01-008": 50, "SS01-051": 1}), ["wrong_section"]),
        (box(champion={"SS01-051": 2}), ["too_few_champions"]),
        (box(champion={}), ["too_few_champions"]),
        (box({"mode": "elimination", "players": 6}, champion={}), []),
        (box({"mode": "elimination"}, champion={"SS01-051": 1}), ["too_few_champions"]),
        (box({"players": 4}), []),
        (box({"players": 5}), ["player_count"]),
        (box({"players": 1}), ["player_count"]),
        (box({"players": "lots"}), ["player_count"]),
        (box({"mode": "elimination", "players": 7}), ["player_count"]),
        (box({"mode": "tag"}), ["player_count"]),
        (box(power={"SS01-037": 50}), ["no_supers"]),
    ],
)
def test_the_box_validator(deck, codes):
    problems = GAME.construction.problems(deck, POOL)
    assert [problem.code for problem in problems] == codes
    assert all((p.severity == "warning") == (p.code == "no_supers") for p in problems)


def test_the_practice_set_uses_every_activation():
    used = {when for card in POOL for when in card.reading.tags.get("when", ())}
    assert used >= {"trigger", "delayed", "instant", "offensive", "passive", "defense"}


def test_five_seats_need_elimination():
    with pytest.raises(Refusal, match="2 to 4 players"):
        GAME.table.start(POOL, [box()] * 5, {"mode": "box"}, 1)
    assert GAME.table.start(POOL, [box()] * 5, {"mode": "elimination"}, 1).seats == 5


def test_the_seed_shuffles_both_decks_and_picks_who_begins():
    matches = [GAME.table.start(POOL, [box()] * 2, {}, seed) for seed in range(8)]
    assert {match.to_act for match in matches} == {0, 1}
    for pile in ("deck", "battlegrounds"):
        assert len({match.position().zones[pile][0].code for match in matches}) > 1


def test_goldfish_never_attack_or_play_a_card():
    match = GAME.table.start(POOL, [box(), None, None], {}, 2)
    verbs = set()
    while match.turn < 30:
        move = GAME.table.goldfish_move(match)
        verbs.add(move[0])
        match.play(move)
    assert verbs <= {"defend", "champion", "end", "pass", "discard", "no"}


def after(steps):
    (scenario,) = read_scenarios(
        f"""
        game: supers
        position:
          p1.hand: [SS01-008 as hero, SS01-008, SS01-038, SS01-003 as kid, SS01-043]
          p1.champion: [SS01-051 as boss]
          p2.defenses: [SS01-012 as wall, SS01-016]
          p2.champion: [SS01-052]
        steps: {steps}
        expect: {{offered: [], winner: null}}
        """.encode()
    )
    return run_scenario(scenario, GAME, POOL).match


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        ("[]", ("card", 2), "nothing to work on"),
        ("[]", ("attack", 5), "only while face-up"),
        ("[]", ("attack", 4), "Only a Super"),
        ("[flip boss]", ("card", 4), "slow action"),
        ("[attack hero]", ("card", 8), "must fall first"),
        ("[attack hero, target wall]", ("card", 1), "Only an Instant"),
        ("[attack hero, target wall, pass]", ("card", 1), "already attacked"),
    ],
)
def test_a_refusal_names_its_rule(steps, move, reason):
    assert reason in after(steps).why_not(0, move).en


def test_a_card_that_was_looked_at_is_known_to_that_seat_alone():
    match = after("[use kid, pick wall, done]")

    def defenses(seat):
        return [c.code for z in match.view(seat).zones if z.key == "p2.defenses" for c in z.cards]

    assert defenses(0) == ["SS01-012", None]
    assert defenses(-1) == [None, None]


def test_a_tree_stored_with_the_name_of_the_edge_counter_plays_as_one_read_today():
    card = next(card for card in POOL if "Your next attack" in card.text_in("en").text)
    stored = json.dumps(card.reading.program).replace(NEXT_ATTACK, "edge")
    assert '"counter": "edge"' in stored
    old = replace(card, reading=replace(card.reading, program=json.loads(stored)))
    (was,), (now,) = (SupersDefinition(each).scripts for each in (old, card))
    assert was.steps == now.steps
