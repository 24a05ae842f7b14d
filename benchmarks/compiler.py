"""Compiling Hero Rush's card text, and trying a card through the API."""

import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count

import httpx

from benchmarks.harness import Figure, median_ms, seconds_for, serving
from cards.sources import hero_rush
from rules.hero_rush import GAME
from tests.pools import SHARED

TRIED = (
    "触发【战区】：此卡攻击时，可以舍弃我方1张手牌。如此做后，敌方基地1张角色本回合获得战力-{}。"
)


def compile_everything() -> float:
    cards = hero_rush.read(SHARED / "data" / GAME.slug).cards
    return seconds_for(lambda: GAME.read(cards), time.process_time)


def run() -> Iterator[Figure]:
    # In a process of its own, so that loading the grammar counts and nothing is cached.
    seconds = subprocess.check_output([sys.executable, "-m", "benchmarks.compiler"], text=True)
    yield Figure("Compile every Hero Rush card, from cold", float(seconds), "s", at_most=5)
    amounts = count(1)
    with serving() as site, httpx.Client(base_url=site.url) as client:

        def try_a_new_text() -> None:
            draft = {"text": TRIED.format(next(amounts))}
            client.post(f"/api/v1/{GAME.slug}/try/", json=draft).raise_for_status()

        yield Figure("Try a card through the API, median", median_ms(try_a_new_text), "ms")


if __name__ == "__main__":
    print(compile_everything())
