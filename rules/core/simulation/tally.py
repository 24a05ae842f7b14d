"""Sums of whole numbers, and the estimates that they give."""

from math import inf, sqrt
from statistics import NormalDist

from msgspec import Struct, field

Z = NormalDist().inv_cdf(0.975)  # every interval is at 95%
FEWEST_TO_COMPARE = 10  # games in each of two groups


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    games: int

    def scaled(self, factor: float) -> "Estimate":
        low, high = sorted((self.low * factor, self.high * factor))
        return Estimate(self.value * factor, low, high, self.games)

    def within(self, least: float, most: float = inf) -> "Estimate":
        """Without the part of its range that cannot be."""
        low, high = min(max(self.low, least), self.value), min(self.high, most)
        return Estimate(self.value, low, high, self.games)


class Sums(Struct, array_like=True):
    count: int = 0
    total: int = 0
    squares: int = 0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def __sub__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count - other.count, self.total - other.total, self.squares - other.squares
        )

    @property
    def variance_of_mean(self) -> float:
        spread = self.squares * self.count - self.total**2
        return spread / (self.count**2 * (self.count - 1))

    def cautious_variance(self, step: float) -> float:
        """As if two more games had fallen a step either side: a run of like results is no proof."""
        return self.variance_of_mean + 2 * step**2 / self.count**2

    def mean(self, least: float = -inf) -> Estimate | None:
        if self.count < 2:
            return None
        return around(self.total / self.count, self.variance_of_mean, self.count).within(least)


class Tally(Struct):
    """Its size depends on the deck, never on the number of games."""

    sums: dict[str, Sums] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Sums:
        return self.sums.get(name) or Sums()

    def add(self, name: str, value: int = 1) -> None:
        sums = self.sums.get(name) or self.sums.setdefault(name, Sums())
        sums.count += 1
        sums.total += value
        sums.squares += value * value

    def merge(self, other: "Tally", prefix: str = "") -> None:
        for name, theirs in other.sums.items():
            self.sums[prefix + name] = self[prefix + name] + theirs

    def part(self, prefix: str) -> "Tally":
        return Tally({name: self.sums[prefix + name] for name in self.below(prefix)})

    def below(self, prefix: str) -> list[str]:
        """The rest of each name that starts with `prefix`."""
        return [name.removeprefix(prefix) for name in self.sums if name.startswith(prefix)]


def share(hits: int, games: int) -> Estimate | None:
    """Wilson's interval, which stays honest near 0 and 100%."""
    if not games:
        return None
    middle = (hits + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(hits * (games - hits) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(hits / games, max(middle - reach, 0), min(middle + reach, 1), games)


def difference(first: Sums, second: Sums, step: float) -> Estimate | None:
    """How far the first mean lies above the second, for separate groups of games."""
    games = min(first.count, second.count)
    if games < FEWEST_TO_COMPARE:
        return None
    gap = first.total / first.count - second.total / second.count
    return around(gap, first.cautious_variance(step) + second.cautious_variance(step), games)


def around(value: float, variance: float, games: int, z: float = Z) -> Estimate:
    reach = _student(games - 1, z) * sqrt(variance)
    return Estimate(value, value - reach, value + reach, games)


def _student(freedom: int, z: float) -> float:
    """Student's t, by its expansion around the normal; at 95%, within 1% from 4 degrees up."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1] * z / Z
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
