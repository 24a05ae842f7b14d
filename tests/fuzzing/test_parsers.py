"""The first inputs of the long runs in benchmarks/robustness.py."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from decks.formats.reading import read_list
from rules.core.wording import Refusal
from rules.games import game_named
from rules.hero_rush.text.compiler import compile_text
from tests.fuzzing.targets import TARGETS
from tests.pools import practice_pool

INPUTS = 150


@pytest.mark.parametrize("name", TARGETS)
def test_odd_input_is_read_or_refused(name):
    read = 0
    for given, call in islice(TARGETS[name](practice_pool, Random(1)), INPUTS):
        print(repr(given)[:500])  # the last one shown is the one that failed
        with suppress(Refusal):
            call()
            read += 1
    assert read, "the mutations leave nothing that gets past the first check"


def test_a_hero_rush_text_of_endless_abilities_is_left_after_a_dozen():
    program, failures = compile_text("起动【场上】：抽1张卡。\n" * 1000)
    assert (len(program.abilities), len(failures)) == (12, 1)


def test_a_spreadsheet_may_lack_its_number_column():
    table = "Count,Name,Options\n3,,{}\n"
    assert not read_list(table, game_named("realms"), practice_pool("realms")).deck.sections
