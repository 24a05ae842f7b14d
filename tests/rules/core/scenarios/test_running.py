from contextlib import suppress
from copy import deepcopy

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.scenarios import (
    Run,
    Scenario,
    ScenarioError,
    ScenarioFailed,
    read_scenarios,
    run_scenario,
)
from rules.core.scenarios.file import OwnCard
from rules.core.scenarios.setting_up import UnknownCard
from rules.core.wording import Refusal
from rules.games import all_games
from rules.hero_rush import GAME
from tests.pools import ROOT, practice_pool

POSITION = """
game: hero-rush
cards:
  scout: {stats: {level: 1, power: 2000, range: 1}}
  seer:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，我方可以抽2张卡。
position:
  p1.hand: [scout as hero, seer as seer]
  p1.deck: [scout as top, dummy x4, scout as last]
  p2.vanguard: [{card: scout, as: foe, assault: yes, entered: no, attached: [scout as gear]}]
"""


def run(ending, position=POSITION):
    (scenario,) = read_scenarios((position + ending).encode())
    return run_scenario(scenario, GAME, practice_pool(GAME.slug))


@pytest.mark.parametrize(
    ("key", "right", "wrong", "message"),
    [
        ("p1.hand", "2", "3", "p1.hand should be 3, and is 2"),
        ("p1.hand", "[seer, hero]", "[hero]", "and is .*hero.*seer"),
        ("p1.hand", "[scout, seer]", "[hero, hero]", "p1.hand should be"),
        ("p1.void", "[]", "[hero]", "p1.void should be"),
        ("p1.score", "0", "1", "p1.score should be 1, and is 0"),
        ("active", "p1", "p2", "active should be p2, and is p1"),
        ("winner", "null", "p1", "winner should be p1"),
        ("foe", "{power: 2000}", "{power: 500}", "foe.power should be 500, and is 2000"),
        ("foe", "{zone: p2.vanguard}", "{zone: p2.base}", "and is p2.vanguard"),
        ("foe", "{face_down: no}", "{face_down: yes}", "foe.face_down"),
        ("foe", "{has: [assault]}", "{has: [assault, unique]}", "foe.has"),
        ("foe", "{lacks: unique}", "{lacks: assault}", "foe.lacks"),
        ("foe", "{attached: [gear]}", "{attached: []}", "foe.attached"),
        ("gear", "{host: foe}", "{host: null}", "gear.host"),
        ("top", "{from_top: 1}", "{from_bottom: 1}", "top.from_bottom should be 1, and is 6"),
        ("last", "{from_bottom: 1}", "{from_top: 1}", "last.from_top should be 1, and is 6"),
        ("offered", "[end, SUMMON hero]", "[end, summon foe]", "“summon foe” should be offered"),
        ("not_offered", "[summon foe]", "end", "“end” should not be offered"),
    ],
)
def test_an_expectation_holds_or_says_what_differs(key, right, wrong, message):
    run(f"expect: {{{key}: {right}}}")
    with pytest.raises(ScenarioFailed, match=message):
        run(f"expect: {{{key}: {wrong}}}")


def test_no_in_a_cards_state_is_false():
    run("active: p2\nexpect: {offered: [move foe]}")


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[summon foe]", "Step 1, “summon foe”, is not an answer .* Open to p1: summon hero"),
        ("[p2: end]", "Step 1, “p2: end”, is not an answer"),
        ("[deploy hero, expect: {p1.base: 0}, end]", "After step 2: p1.base should be 0"),
        ("[free: {verb: fly}]", "Step 1, a free move, is refused"),
        ("[free: {verb: score, count: 9}, end]", "Step 2, “end”, comes after the end"),
        ("[summon hero]", "leave “Where does .* go\\?” unanswered"),
        ("[summon seer, place p1.base]", "unanswered. Open to p1: yes, no"),
    ],
)
def test_a_step_that_is_refused_or_missing_fails(steps, message):
    with pytest.raises(ScenarioFailed, match=message):
        run(f"steps: {steps}")


def test_a_prompt_may_be_answered_or_inspected():
    run("steps: [summon seer, p1: place p1.base, yes]\nexpect: {p1.hand: 3}")
    run("steps: [summon seer, place p1.base]\nexpect: {offered: [yes, no]}")


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("steps: [{}]", "Step 1 is not understood"),
        ("steps: [end, expect: [hero]]", "Step 2 is not understood"),
        ("steps: [{expect: {}, free: {}}]", "Step 1 is not understood"),
        ("expect: {heor: {power: 1}}", "“heor” is no zone, label or fact"),
        ("expect: {hero: p1.hand}", "“hero” takes facts"),
        ("expect: {p1.hand: true}", "“p1.hand” takes a word or a list"),
        ("expect: {not_offered: [p1: end]}", "“not_offered” takes a word or a list"),
        ("expect: {foe: {lacks: [[assault]]}}", "“lacks” takes a word or a list"),
        ("expect: {not_offered: [activte hero]}", "could never be offered"),
        ("expect: {not_offered: [activate heor]}", "could never be offered"),
        ("expect: {not_offered: [summon LB01-001]}", "could never be offered"),
        ("expect: {not_offered: [summon hero p1.base]}", "could never be offered"),
        ("expect: {not_offered: [attack hero]}", "could never be offered"),
        ("expect: {not_offered: [place p1.flank]}", "could never be offered"),
        ("expect: {not_offered: ['']}", "could never be offered"),
        ("expect: {offered: [sumon hero]}", "could never be offered"),
        ("expect: {foe: {lacks: [asault]}}", "“asault” is no keyword or status"),
        ("expect: {foe: {powr: 0}}", "“powr” is no zone, label or fact"),
        ("expect: {foe: {has: []}}", "“has” is empty"),
        ("expect: {foe: {}}", "“foe” is empty"),
        ("expect: {not_offered: []}", "“not_offered” is empty"),
        ("steps: [expect: {}]", "“expect” is empty"),
        ("steps: [free: {verb: draw, cuont: 2}]", "takes no “cuont”"),
        ("steps: [end]", "has no “expect”"),
        ("", "has no “expect”"),
        ("  p2.hand: [ZZ99-001]", "no card ZZ99-001"),
        ("  p2.hand: [two scouts please]", "not a card entry"),
        ("  p2.hand: [scout as hero]", "“hero” is given twice"),
        ("  p2.deck: [{card: scout x99, attached: [scout x99]}]", "at most 1000 cards"),
    ],
)
def test_what_cannot_be_read_is_an_error_and_not_a_failure(ending, message):
    with pytest.raises(ScenarioError, match=message) as caught:
        run(ending)
    assert not isinstance(caught.value, ScenarioFailed)


@pytest.mark.parametrize("card", ["kind: villain", "stats: {level: high}", "stats: {speed: 1}"])
def test_a_card_of_the_scenario_must_suit_the_game(card):
    with pytest.raises(ScenarioError, match="The card odd has no usable"):
        run(f"cards: {{odd: {{{card}}}}}", "game: hero-rush\nposition: {}\n")


@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.slug)
@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("expect: {not_offered: [pas]}", "could never be offered"),
        ("expect: {not_offered: [discard nobody]}", "could never be offered"),
        ("cards: {odd: {text: Juggle thrice.}}\nexpect: {turn: 1}", "text of odd is not played"),
    ],
)
def test_a_check_that_cannot_fail_is_an_error_in_every_game(game, ending, message):
    position = msgspec.json.encode(SAMPLES[game.slug][0]["position"]).decode()
    own = msgspec.convert(SAMPLES[game.slug][0].get("cards", {}), dict[str, OwnCard])
    (scenario,) = read_scenarios(f"game: {game.slug}\nposition: {position}\n{ending}".encode())
    scenario.cards |= own
    with pytest.raises(ScenarioError, match=message):
        run_scenario(scenario, game, practice_pool(game.slug))


def test_a_card_may_be_meant_to_be_manual():
    run(
        "expect: {p1.hand: 0}",
        "game: hero-rush\nposition: {}\ncards: {odd: {text: 杂耍, manual: true}}\n",
    )


TWO_ABILITIES = """
game: hero-rush
cards:
  one: {stats: {level: 1, power: 1000}, text: 起动【基地】：我方抽1张卡。}
  two: {stats: {power: 1000}, text: 起动【基地】：我方抽1张卡。起动【基地】：我方抽2张卡。}
position: {p1.base: [one, two]}
"""


@pytest.mark.parametrize("step", ["activate one ability1", "activate two"])
def test_a_move_is_offered_however_fully_it_is_spelled(step):
    with pytest.raises(ScenarioFailed, match="should not be offered"):
        run(f"expect: {{not_offered: [{step}]}}", TWO_ABILITIES)


def test_go_does_nothing_where_there_is_no_pause():
    run("steps: [go, deploy hero, p1: go, go]\nexpect: {p1.base: 1, phase: action}")


def test_go_may_be_left_out_wherever_it_is_the_only_answer():
    game = all_games()["marvel-champions"]
    shortened = 0
    for document in SAMPLES[game.slug]:
        scenario = msgspec.convert(document, Scenario)
        if "go" not in scenario.steps or not all(isinstance(s, str) for s in scenario.steps):
            continue
        with suppress(UnknownCard):
            trial, kept = Run(scenario, game, practice_pool(game.slug)), []
            for step in scenario.steps:
                if step != "go":
                    trial.pass_pauses()
                if trial.names.open_moves() != [("go",)]:
                    kept.append(step)
                trial.take(step)
            if "not_offered" not in scenario.expect and "go" not in scenario.expect.get(
                "offered", ()
            ):
                shortened += len(scenario.steps) - len(kept)
                scenario.steps = kept
                run_scenario(scenario, game, practice_pool(game.slug))
    assert shortened > 10


def test_a_free_move_can_name_an_enemys_face_down_card():
    hidden = "  p2.base: [{card: scout, as: secret, face_down: true}]\n"
    steps = "steps: [free: {verb: move, card: secret, zone: p2.retreat}]\n"
    run(f"{hidden}{steps}expect: {{p2.retreat: [secret]}}")


CHAMPIONS = """
game: marvel-champions
cards:
  bell: {kind: support, text: 'Forced Response: After you change form, draw 1 card.'}
  gong: {kind: support, text: 'Forced Response: After you change form, take 1 damage.'}
position:
  villain: [P0101]
  main_scheme: [P0104b]
  encounter: [P0107 as foe, P0133 x5]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x5]
  p1.play: [bell, gong]
  p2.identity: [P0021a]
"""


def run_champions(ending):
    (scenario,) = read_scenarios((CHAMPIONS + ending).encode())
    return run_scenario(scenario, all_games()[scenario.game], practice_pool(scenario.game))


def test_a_free_move_is_made_by_the_seat_that_it_names():
    run_champions("steps: [free: {verb: reveal_top, seat: p2}]\nexpect: {p2.minions: [foe]}")
    with pytest.raises(Refusal, match="p3"):
        run_champions("steps: [free: {verb: reveal_top, seat: p3}]\nexpect: {turn: 1}")


@pytest.mark.parametrize(
    "rest", ["]\nexpect: {not_offered: [end]}", ", expect: {not_offered: [end]}, go]"]
)
def test_what_is_not_offered_is_checked_past_a_pause(rest):
    with pytest.raises(ScenarioFailed, match="should not be offered"):
        run_champions("steps: [free: {verb: reveal_top}" + rest)


@pytest.mark.parametrize("check", ["p1.identity: [FACE]", "FACE: {damage: 0}"])
def test_a_faces_number_holds_only_while_that_face_is_up(check):
    run_champions(f"expect: {{{check.replace('FACE', 'P0001a')}}}")
    with pytest.raises(ScenarioFailed, match=r"should be .*P0001b"):
        run_champions(f"expect: {{{check.replace('FACE', 'P0001b')}}}")


@pytest.mark.parametrize("check", ["hero: {damage: 0}", "not_offered: [attack hero]"])
def test_a_question_that_cannot_be_declined_is_not_left_open(check):
    with pytest.raises(ScenarioFailed, match="Which goes first"):
        run_champions(f"steps: [flip hero]\nexpect: {{{check}}}")
    run_champions(f"steps: [flip hero]\nexpect: {{{check}, offered: [choose bell]}}")


def samples(slug):
    """The game's own scenarios as plain values, less those of real cards."""
    paths = sorted((ROOT / "tests/scenarios" / slug).rglob("*.yaml"))
    return [
        msgspec.to_builtins(scenario)
        for path in paths
        if path.parent.name != "cards"
        for scenario in read_scenarios(path.read_bytes())
    ]


def slots(value):
    """Each container inside a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


SAMPLES = {slug: samples(slug) for slug in all_games()}
ODD_VALUES = [None, True, -1, 0, 10**18, "", "x", "p9", [], [[]], ["x"], {}, {"x": {}}, {1: 2}]


@pytest.mark.parametrize("slug", SAMPLES)
@given(data=st.data())
def test_a_wrong_value_anywhere_is_at_worst_refused(slug, data):
    document = deepcopy(data.draw(st.sampled_from(SAMPLES[slug])))
    places = list(slots(document))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = data.draw(st.sampled_from(ODD_VALUES))
    with suppress(Refusal):
        (scenario,) = read_scenarios(msgspec.json.encode(document))
        assert run_scenario(scenario, all_games()[slug], practice_pool(slug)).match
