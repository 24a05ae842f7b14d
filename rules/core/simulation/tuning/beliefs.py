"""What each card is worth to the deck, as far as the search can tell.

A worth is the change in the chance of winning for each copy, in millionths. It is a Bayesian
regression: a card is first taken to be as good as its traits suggest, and its own games then move
it from there. What each trait is worth is learned from all the cards that have it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, pstdev
from typing import Final, NamedTuple

from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally

MILLION: Final = 1_000_000
THOUSAND: Final = 1000  # evidence is counted in thousandths of a copy


class Belief(NamedTuple):
    worth: int
    doubt: int  # its standard deviation


# Before any game: what one unit of each kind of trait is taken to be worth.
PRIORS: Final = {
    "appraisal": Belief(4500, 3000),  # the bot's opinion, in standard deviations among the cards
    "field": Belief(1000, 2000),  # how much the opponents play it, likewise
    "held": Belief(0, 5000),  # it is in the deck
    "any": Belief(0, 10_000),
    "stat": Belief(0, 3500),
    "tag": Belief(0, 2000),
}
OWN_DOUBT: Final = 6000  # how far a card may lie from what its traits suggest
USUAL_NOISE: Final = 250_000  # in one game's result
FEWEST_ALIKE: Final = 3  # a rarer trait says no more than the card's own games

Trait = tuple[str, str]  # its kind, and its name


def believed(game: Game, plan: Plan, pool: Pool, tally: Tally, stage: int) -> dict[str, Belief]:
    """From the stages before this one."""
    import numpy as np  # only a tuning pays for loading it

    traits = _traits(game, plan, pool, tally)
    codes = sorted(traits)
    common = Counter(trait for each in traits.values() for trait in each)
    names = sorted(trait for trait, cards in common.items() if cards >= FEWEST_ALIKE)
    has = np.array([[traits[code].get(name, 0) for name in names] for code in codes], float)
    usual, doubt = (np.array([PRIORS[kind][n] for kind, _ in names], float) for n in (0, 1))

    rounds = range(stage)
    evidence, weight = (
        np.array([sum(tally[f"{name}/{n}/{code}"].total for n in rounds) for code in codes], float)
        for name in ("evidence", "weight")
    )
    precision = weight / THOUSAND / _noise(tally, rounds)
    measured = evidence / np.maximum(weight, 1) * THOUSAND
    trust = 1 - 1 / (1 + precision * OWN_DOUBT**2)  # in a card's own games, against its traits

    telling = has.T * (trust / OWN_DOUBT**2)
    covariance = np.linalg.inv(telling @ has + np.diag(doubt**-2))
    suggested = has @ covariance @ (telling @ measured + usual / doubt**2)
    worths = suggested + trust * (measured - suggested)
    spread = (1 - trust) * OWN_DOUBT**2 + (1 - trust) ** 2 * ((has @ covariance) * has).sum(1)
    # Whole numbers, so that a processor's last digit changes no choice.
    return {
        code: Belief(round(worth), round(variance**0.5))
        for code, worth, variance in zip(codes, worths.tolist(), spread.tolist(), strict=True)
    }


def guessed(beliefs: dict[str, Belief], rng: Random) -> dict[str, int]:
    """Worths that might be the true ones. A card is thus tried as often as it might be the best."""
    return {code: round(rng.gauss(*belief)) for code, belief in beliefs.items()}


def weigh(
    games: Sequence[tuple[dict[str, float], float]], beliefs: dict[str, Belief], stage: int
) -> Tally:
    """The evidence of one block: each game's copies of each card, and its result from 0 to 1.

    Games are compared only within the block, and the other cards' worths are taken out of each
    result. What is left adds up card by card, so that a tally need not hold the games.
    """
    tally = Tally()
    surprises = _centred(
        [
            result * MILLION - sum(beliefs[code].worth * n for code, n in copies.items())
            for copies, result in games
        ]
    )
    for surprise in surprises:
        tally.add(f"surprise/{stage}", round(surprise))
    for code in {code for copies, _ in games for code in copies}:
        amounts = _centred([copies.get(code, 0) for copies, _ in games])
        weight = sum(amount * amount for amount in amounts)
        news = sum(amount * each for amount, each in zip(amounts, surprises, strict=True))
        tally.add(f"weight/{stage}/{code}", round(weight * THOUSAND))
        tally.add(f"evidence/{stage}/{code}", round(news + weight * beliefs[code].worth))
    return tally


def _centred(values: list[float]) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]


def _noise(tally: Tally, rounds: range) -> float:
    """The variance of one game's result, leaning on the usual one while there are few games."""
    surprises, leaning = [tally[f"surprise/{n}"] for n in rounds], 50
    squares = leaning * USUAL_NOISE**2 + sum(each.squares for each in surprises)
    return squares / (leaning + sum(each.count for each in surprises))


def _traits(game: Game, plan: Plan, pool: Pool, tally: Tally) -> dict[str, dict[Trait, float]]:
    assert plan.tuning
    section = game.construction.sections[0].key
    held = {entry.card.code for entry in plan.versions[0].entries(section, pool)}
    codes = sorted({*held, *plan.tuning.supply})
    played: dict[str, float] = defaultdict(float)
    for opponent in plan.opponents:
        for entry in opponent.entries(section, pool):
            played[entry.card.code] += entry.copies
    appraisals = _standard([tally[f"appraisal/{code}"].total for code in codes])
    field = _standard([played[code] ** 0.5 for code in codes])
    return {
        code: {
            ("any", ""): 1,
            ("appraisal", ""): appraisal,
            ("field", ""): popularity,
            ("held", ""): code in held,
            **dict.fromkeys(_words(game, pool[code]), 1),
        }
        for code, appraisal, popularity in zip(codes, appraisals, field, strict=True)
    }


def _words(game: Game, card: Card) -> Iterator[Trait]:
    yield "stat", card.kind
    for stat in game.stats:
        value = card.stats.get(stat.key)
        for each in value if isinstance(value, list | tuple) else (value,):
            yield "stat", f"{stat.key} {each}"
    for name, values in card.reading.tags.items():
        yield from (("tag", f"{name} {value}") for value in values)


def _standard(values: Sequence[float]) -> list[float]:
    mean, deviation = fmean(values), pstdev(values) or 1
    return [(value - mean) / deviation for value in values]
