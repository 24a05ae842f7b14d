"""The campaign's rules. They need only card numbers, so the practice heroes play it."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.wording import Refusal
from rules.marvel_champions.campaign import setup
from rules.marvel_champions.campaign.cards import OBLIGATIONS
from rules.marvel_champions.campaign.journal import Journal, Step
from rules.marvel_champions.campaign.log import Log, Seat
from rules.marvel_champions.engine.result import Result, SeatResult
from tests.pools import practice_pool

POOL = practice_pool("marvel-champions")
HEROES = ("P0001a", "P0021a")  # 11 and 12 hit points


def start(expert=False, heroes=HEROES):
    return Journal.start(POOL, heroes, expert=expert, seed=1)


def at(scenario, *seats, expert=False):
    return Journal([Step(("", ""), Log([*seats], expert, 1, scenario, "playing"))])


def reply(journal, *answers):
    """Each answer must be to the very question that is waiting."""
    for key, answer in answers:
        assert journal.question.key == key
        journal.answer(key, answer)


def play(journal, *answers):
    journal.begin_scenario()
    reply(journal, *answers)
    assert journal.question is None
    return journal.log


def test_a_standard_campaign_from_start_to_finish():
    journal = start()
    assert play(journal, ("won", False)).scenario == 1
    log = play(
        journal,
        *(("won", True), ("tech.1", "04155"), ("tech.2", "04158")),
        ("experimental", ["04074", "04072"]),
    )
    assert [log.granted(seat) for seat in log.seats] == [["04155"], ["04158"]]

    log = play(journal, ("won", False), ("used.1", True), ("used.2", False))
    assert (log.scenario, log.removed, log.granted(log.seats[0])) == (2, ["04155"], [])
    play(
        journal,
        *(("won", True), ("used.2", False), ("delay", 4)),
        *(("condition.1", "04160a"), ("condition.2", "none")),
    )
    play(
        journal,
        *(("won", True), ("used.2", False), ("rescued.1", ["04097", "04099"]), ("rescued.2", [])),
    )
    log = play(
        journal,
        *(("won", True), ("used.2", False), ("prison", False)),
        *(("hero_form.1", True), ("improve.1", True)),
    )
    assert log.granted(log.seats[0]) == ["04160a", "04097", "04099"]
    assert log.seats[0].condition_side == "04160b"
    assert setup.table_settings(log) == {
        "scenario": "red_skull",
        "extra_cards": ["04072", "04074"],
        "extra_threat": 4,
        "dealt": [],
    }
    assert play(journal, ("won", False), ("used.2", False)).status == "editing"
    log = play(journal, ("won", True))
    assert (log.status, log.defeats) == ("won", 3)
    with pytest.raises(Refusal):
        journal.begin_scenario()


def test_an_expert_campaign_from_start_to_finish():
    journal = start(expert=True)
    log = play(
        journal,
        *(("won", True), ("hit_points.1", 15), ("hit_points.2", 0)),
        *(("tech.1", "04156"), ("experimental", [])),
    )
    assert [(seat.hit_points, seat.tech) for seat in log.seats] == [(11, "04156"), (0, "")]

    log = play(journal, ("obligation.2", "random"), ("won", False), ("used.1", True))
    (first,) = log.seats[1].obligations
    assert first in OBLIGATIONS and log.seats[1].hit_points is None
    play(
        journal,
        *(("won", True), ("hit_points.1", 11), ("hit_points.2", 5), ("delay", 3)),
        *(("condition.1", "04162a"), ("condition.2", "04161a")),
    )

    journal.begin_scenario()
    reply(journal, ("obligation.1", "none"))  # at printed hit points, but the upgrade adds more
    assert first not in journal.question.options
    reply(journal, ("obligation.2", "none"))
    assert setup.table_settings(journal.log)["hit_points_2"] == 5
    reply(journal, ("won", True), ("hit_points.1", 2), ("hit_points.2", 1))
    reply(journal, ("rescued.1", []), ("rescued.2", ["04100"]))

    log = play(
        journal,
        *(("obligation.1", "04165"), ("obligation.2", "none"), ("won", True)),
        *(("hit_points.1", 7), ("hit_points.2", 1), ("engaged.1", False), ("engaged.2", True)),
        *(("prison", True), ("imprisoned", ["P0002"])),
    )
    assert log.deck_context(log.seats[0]) == {
        "hero": "P0001a",
        "granted": ["04162a", "04165"],
        "struck": ["04156", "P0002"],
    }
    assert not any(seat.improved for seat in log.seats)
    table = setup.table_settings(log)
    assert (table["extra_threat"], table["dealt"], table["hit_points_1"]) == (6, ["2"], 7)
    assert len(setup.instructions(log)) == 6

    kept = (("obligation.1", "none"), ("obligation.2", "none"))
    assert play(journal, *kept, ("won", False)).status == "lost"
    journal.go_to(journal.at - 1)
    reply(journal, ("won", True))
    assert journal.log.status == "won"


def test_an_eliminated_hero_who_refuses_an_obligation_sits_out():
    journal = at(
        5, Seat("A", 9, hit_points=0), Seat("B", 9, hit_points=4, engaged=True), expert=True
    )
    journal.log.delay = 3
    table = setup.table_settings(journal.log)
    assert (table["hit_points_1"], table["dealt"], table["extra_threat"]) == (4, ["1"], 3)


def test_two_seats_cannot_hold_one_card_and_the_last_is_not_asked():
    journal = at(1, *(Seat(hero, 9) for hero in "ABCD"))
    reply(journal, ("won", True), ("tech.1", "04155"))
    with pytest.raises(Refusal):
        journal.answer("tech.2", "04155")
    reply(journal, ("tech.2", "04156"), ("tech.3", "04158"), ("experimental", []))
    assert journal.log.seats[3].tech == "04157"


def test_a_table_answers_the_facts_and_leaves_the_choices():
    seats = [Seat(hero, 10, tech=f"0415{n + 5}", condition="04159a") for n, hero in enumerate("AB")]
    journal = at(4, *seats, expert=True)
    found = (
        SeatResult("A", 14, hero_form=True, struck=("04155",)),
        SeatResult("B", 3, engaged=True),
    )
    journal.record(Result(True, "zola", (), {}, (), (), found))
    reply(journal, ("improve.1", True))
    log = journal.log
    assert (log.scenario, log.removed) == (5, ["04155"])
    assert [(s.hit_points, s.engaged, s.improved) for s in log.seats] == [
        (10, False, True),
        (3, True, False),
    ]


@pytest.mark.parametrize("heroes", [(), ("P0001a", "P0001a"), ("P0002",), HEROES * 3])
def test_a_campaign_needs_one_to_four_different_heroes(heroes):
    with pytest.raises(Refusal):
        start(heroes=heroes)


@pytest.mark.parametrize("answer", [-1, 100, True, "3", None, 0])
def test_a_bad_answer_changes_nothing(answer):
    journal = at(1, Seat("A", 9), expert=True)
    reply(journal, ("won", True))
    before = msgspec.to_builtins(journal)
    with pytest.raises(Refusal):
        journal.answer("hit_points.1", answer)
    assert msgspec.to_builtins(journal) == before


@settings(max_examples=15)
@given(st.integers(1, 4), st.booleans(), st.randoms(use_true_random=False))
def test_any_campaign_ends_and_every_step_can_be_undone(players, expert, rng):
    journal = at(1, *(Seat(hero, 9, (f"{hero}1",)) for hero in "ABCD"[:players]), expert=expert)
    logs = [msgspec.to_builtins(journal.log)]
    while journal.log.status not in ("won", "lost"):
        if question := journal.question:
            options = [*question.options]
            answer = {
                "flag": lambda: journal.log.defeats > 2 or rng.random() < 0.7,
                "number": lambda: rng.randint(1, 12),
                "choice": lambda options=options: rng.choice(options),
                "choices": lambda options=options: rng.sample(options, 1),
            }[question.type]()
            journal.answer(question.key, answer)
        else:
            journal.begin_scenario()
        logs.append(msgspec.to_builtins(journal.log))
    held = [code for s in journal.log.seats for code in (s.tech, s.condition, *s.allies) if code]
    assert len(held) == len(set(held))
    stored = msgspec.json.decode(msgspec.json.encode(journal), type=Journal)
    for step, log in enumerate(logs):
        stored.go_to(step)
        assert msgspec.to_builtins(stored.log) == log
