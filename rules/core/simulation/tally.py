"""Sums of whole numbers, and the estimates that they give."""

from math import sqrt
from statistics import NormalDist

from msgspec import Struct, field

Z = NormalDist().inv_cdf(0.975)  # every interval is at 95%


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    games: int

    def scaled(self, factor: float) -> "Estimate":
        low, high = sorted((self.low * factor, self.high * factor))
        return Estimate(self.value * factor, low, high, self.games)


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

    def mean(self) -> Estimate | None:
        if self.count < 2:
            return None
        return _around(self.total / self.count, self.variance_of_mean, self.count)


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

    def merge(self, other: "Tally") -> None:
        for name, theirs in other.sums.items():
            self.sums[name] = self[name] + theirs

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


def difference(first: Sums, second: Sums) -> Estimate | None:
    """How far the first mean lies above the second, for separate groups of games."""
    games = min(first.count, second.count)
    if games < 2:
        return None
    gap = first.total / first.count - second.total / second.count
    return _around(gap, first.variance_of_mean + second.variance_of_mean, games)


def _around(value: float, variance: float, games: int) -> Estimate:
    reach = _student(games - 1) * sqrt(variance)
    return Estimate(value, value - reach, value + reach, games)


def _student(freedom: int) -> float:
    """Student's t at 95%, by its expansion around the normal; within 1% from 4 degrees up."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
