"""Plays one shard and counts what happened."""

from collections.abc import Callable
from operator import itemgetter
from time import process_time_ns

from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.simulation.lab import Record, Trial, lab_of
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally

ORDERS = ("first", "second")
CHARTED_TURNS = 15
LISTED_GAMES = 60
GOLDFISH_FAILURE = 30  # the turns that a goldfish game counts as when it is not won
HALF_WINS = {"win": 2, "draw": 1, "loss": 0}
SECOND = "second/"  # begins the names of the second version's details


def play_shard(
    game: Game, plan: Plan, pool: Pool, shard: Shard, pulse: Callable[[], None] = lambda: None
) -> Tally:
    began = process_time_ns()
    lab, tally, second = lab_of(game, plan), Tally(), Tally()
    for index in range(shard.start, shard.stop):
        scores = []
        for version in range(len(plan.versions)):
            trial = Trial(game, pool, plan, version, shard.opponent, index, pulse)
            record = lab.play(trial)
            scores.append(_score(plan, record))
            tally.add("decisions", record.decisions)
            tally.add(f"result/{version}/{shard.opponent}/{record.result}", record.turns)
            order = ORDERS[trial.first if lab.has_order else 0]
            _count_details(second if version else tally, trial, record, scores[-1], order)
        if len(scores) > 1:
            tally.add("gain", scores[1] - scores[0])
    tally.merge(second, SECOND)
    tally.add("cpu", process_time_ns() - began)
    return tally


def _score(plan: Plan, record: Record) -> int:
    """What decks are compared by: halves of a win, or the turns needed to beat a goldfish."""
    if record.result is None:
        return sum(measures[0] for measures in record.measures)
    if plan.opponents or plan.scenarios:
        return HALF_WINS[record.result]
    return min(record.turns, GOLDFISH_FAILURE) if record.result == "win" else GOLDFISH_FAILURE


def _count_details(tally: Tally, trial: Trial, record: Record, score: int, order: str) -> None:
    tally.add(f"games/{order}", record.turns)
    tally.add("score", score)
    if record.result == "win":
        tally.add(f"wins/{order}", record.turns)
        tally.add(f"won on/{order}/{record.turns}")
    if record.lost_to:
        tally.add(f"lost to/{record.lost_to}", record.turns)
        tally.add(f"lost on/{record.lost_to}/{record.turns}")
    if record.result and trial.index < LISTED_GAMES:
        tally.add(f"game/{trial.opponent}/{trial.index}/{record.result}", record.turns)
    # A finished game keeps its last values, or late turns would show only the slow games.
    for turn in range(CHARTED_TURNS if record.result else len(record.measures)):
        for number, value in enumerate(record.measures[min(turn, len(record.measures) - 1)]):
            tally.add(f"measure/{number}/{order}/{turn + 1}", value)
    _count_cards(tally, trial, record, score, order)


def _count_cards(tally: Tally, trial: Trial, record: Record, score: int, order: str) -> None:
    pool = trial.pool
    fates = {
        "drawn": record.drawn,
        "early": record.drawn_early,
        "played": record.played,
        "used": record.used,
        "stuck": record.stuck,
        f"opening/{order}": record.opening,
        f"early against/{trial.opponent}": record.drawn_early,
        f"met against/{trial.opponent}": record.met_early,
    }
    tally.add(f"going/{order}", score)
    tally.add(f"against/{trial.opponent}", score)
    for fate, keys in fates.items():
        for code in {card.code for key in keys if (card := pool.get(key))}:
            tally.add(f"{fate}/{code}", score)
    by_outcome = sorted(record.abilities.items(), key=itemgetter(1))  # so that "taken" prevails
    abilities = {f"{pool[k].code}/{name}": taken for (k, name), taken in by_outcome if k in pool}
    for name, taken in abilities.items():
        tally.add(f"ability/{name}", int(taken))
