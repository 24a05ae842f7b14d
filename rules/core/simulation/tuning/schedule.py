"""The stages of a tuning, and each one's share of the budget."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random
from typing import Final

from msgspec.structs import replace

from rules.core.decks import Deck
from rules.core.simulation.lineups import tidied
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally

APPRAISE: Final = 0  # the bot's opinion of each card, without playing
ROUNDS: Final = range(1, 9)  # of trial games; each round builds on what the earlier ones found
CHOOSE: Final = ROUNDS.stop
CHECK: Final = CHOOSE + 1  # the proposal against the deck as it was

CHECK_SHARE: Final = 0.3  # of the budget
BLOCK: Final = 10  # trial games that share an opponent, its shuffle and the order of play
MOST_APPRAISALS: Final = 12
GAMES_AN_APPRAISAL: Final = 100  # so that a small budget is quick, too
SEEDS_APART: Final = 2**64  # between the search's shuffles and the check's


def shards(plan: Plan, stage: int) -> Iterator[Shard]:
    if stage == APPRAISE:
        deals = min(ceil(plan.games / GAMES_AN_APPRAISAL), MOST_APPRAISALS)
        yield from (Shard(n % plan.pairings, n, n + 1, stage) for n in range(deals))
    elif stage in ROUNDS:
        games = plan.games - 2 * _checks(plan) * plan.pairings
        begin, end = (games * n // len(ROUNDS) for n in (stage - ROUNDS.start, stage))
        for start in range(begin, end, BLOCK):
            yield Shard(start // BLOCK % plan.pairings, start, min(start + BLOCK, end), stage)
    elif stage == CHOOSE:
        yield Shard(0, 0, 1, stage)
    elif stage == CHECK:
        yield from (shard._replace(stage=stage) for shard in check_plan(plan, None).shards())


def fewest_games(plan: Plan) -> int:
    """Enough for a comparison in each round, and a check against each opponent."""
    return 2 * (2 * len(ROUNDS) + 2 * plan.pairings)


def dice(plan: Plan, index: int) -> Random:
    """The search's own chance, apart from any game's."""
    return Random(f"{plan.seed}/tuning/{index}")


def trial_plan(plan: Plan, deck: Deck) -> Plan:
    return replace(plan, versions=[deck], seed=plan.seed + SEEDS_APART, tuning=None)


def check_plan(plan: Plan, proposal: Deck | None) -> Plan:
    versions = [plan.versions[0], proposal or plan.versions[0]]
    return replace(plan, versions=versions, games=_checks(plan), tuning=None)


def proposed(plan: Plan, tally: Tally) -> Deck | None:
    """The deck that the search chose, if it has, and if that differs from the one it was given."""
    if not (chosen := tally.part("chosen/").sums):
        return None
    deck = plan.versions[0]
    sections = {name: Counter(cards) for name, cards in deck.sections.items()}
    for name, change in chosen.items():
        section, _, key = name.partition("/")
        sections[section][key] += change.total
    return tidied(replace(deck, sections={name: dict(c) for name, c in sections.items()}))


def _checks(plan: Plan) -> int:
    """Shuffles against each opponent: an even number, so that the deck begins half of them."""
    return 2 * max(int(plan.games * CHECK_SHARE / 4 / plan.pairings), 1)
