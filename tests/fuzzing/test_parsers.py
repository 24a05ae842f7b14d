"""The first inputs of the long runs in benchmarks/robustness.py."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from rules.core.wording import Refusal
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
