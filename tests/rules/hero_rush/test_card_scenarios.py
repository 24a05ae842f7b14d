"""The scenarios of the real cards leave no printed line untested.

A card's scenarios are those in its set's file whose names begin with its number. A line is tested
if one of them fails once that line is taken off the card.
"""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.scenarios import ScenarioFailed, read_scenarios, run_scenario
from rules.core.wording import ZH
from rules.hero_rush import GAME
from rules.hero_rush.terms import CHARACTER
from tests.pools import ROOT, real_pool

POOL = real_pool("hero-rush")
WITH_TEXT = [card for card in POOL if card.kind == CHARACTER and card.text_in(ZH).text.strip()]
SCENARIOS = defaultdict(list)
FOLDER = ROOT / "tests/scenarios/hero-rush/cards"
for path in sorted({*FOLDER.glob("*.yaml")} - {FOLDER / "together.yaml"}):
    for scenario in read_scenarios(path.read_bytes()):
        SCENARIOS[POOL[scenario.name.split()[0]].code].append(scenario)


def passes(card):
    try:
        for scenario in SCENARIOS[card.code]:
            run_scenario(scenario, GAME, Pool([card]))
    except ScenarioFailed:
        return False
    return True


def each_with_a_line_missing(card):
    program = card.reading.program
    for part in ("keywords", "abilities"):
        lines = program.get(part, [])
        for index in range(len(lines)):
            shorter = {**program, part: lines[:index] + lines[index + 1 :]}
            reading = replace(card.reading, program=shorter)
            yield f"{part}[{index}]", replace(card, reading=reading)


def test_every_card_with_text_has_a_scenario():
    assert WITH_TEXT
    assert [card.code for card in WITH_TEXT if not SCENARIOS[card.code]] == []


@pytest.mark.parametrize("card", WITH_TEXT, ids=lambda card: card.code)
def test_scenarios_notice_the_loss_of_any_line(card):
    lesser = dict(each_with_a_line_missing(card))
    assert lesser
    assert passes(card)
    assert [line for line, other in lesser.items() if passes(other)] == []
