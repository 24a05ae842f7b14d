"""Runs one fuzz target under caps on memory and time.

`python -m benchmarks.fuzzing TARGET SECONDS [SEED]` prints each distinct fault with its input.
"""

import resource
import signal
import sys
import time
import traceback
from random import Random
from typing import Any, NamedTuple

from django.core.management import call_command

from benchmarks.harness import load_django
from rules.core.wording import Refusal
from tests.pools import SHARED, practice_pool, whole_pool

MEMORY_BYTES = 2**30
SECONDS_AN_INPUT = 2.0  # of CPU


class Outcome(NamedTuple):
    inputs: int
    faults: int
    slowest_ms: float


class Hang(BaseException):
    """Not an Exception, so that nothing on the way can swallow it."""


def _targets() -> dict[str, Any]:
    load_django()
    from tests.fuzzing.targets import TARGETS

    return TARGETS


def target_names() -> list[str]:
    return list(_targets())


def fuzz(name: str, seconds: float, seed: int = 1) -> Outcome:
    """The caps stay on the process, so give it one of its own."""
    target = _targets()[name]
    call_command("migrate", verbosity=0)  # a search may ask about a collection

    def pool_of(slug: str) -> object:
        return (whole_pool if (SHARED / "data" / slug).exists() else practice_pool)(slug)

    def give_up(*signalled: object) -> None:
        raise Hang

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGVTALRM, give_up)
    faults, inputs, slowest, spent = set(), 0, (0.0, ""), 0.0
    for given, call in target(pool_of, Random(seed)):
        began = time.process_time()
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_AN_INPUT)
        try:
            call()
        except Refusal:
            pass
        except (Exception, Hang) as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (fault := (type(error), last.filename, last.lineno)) not in faults:
                faults.add(fault)
                trace = "".join(traceback.format_exception(error, limit=-5, chain=False))
                print(f"{name}: {given!r:.1500}\n{trace:.2500}", file=sys.stderr, flush=True)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        taken = time.process_time() - began
        inputs, spent, slowest = inputs + 1, spent + taken, max(slowest, (taken, repr(given)))
        if spent > seconds:
            break
    print(f"{name}, the slowest: {slowest[1]:.300}", file=sys.stderr)
    return Outcome(inputs, len(faults), slowest[0] * 1000)


if __name__ == "__main__":
    print(fuzz(sys.argv[1], *map(int, sys.argv[2:])))
