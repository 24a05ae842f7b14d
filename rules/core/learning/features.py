"""What a game tells the network. A game that has learned bots exposes one as `bots.ENCODER`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeVar

from rules.core.cards import Pool
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

M = TypeVar("M", bound=Match)

UNRATED: Final = -1.5  # how far behind its best a move counts, if the coach left it out


class Features(NamedTuple):
    """A position or a move. Each of a kind has as many numbers, and as many piles, as any other."""

    numbers: Sequence[float]  # mostly from -2 to 2
    piles: Sequence[Sequence[str]]  # card keys, grouped by the part that the cards play


NO_FEATURES: Final = Features((), ())  # of a move that the network is not asked about


class Candidate(NamedTuple):
    """One way to answer a prompt. Its numbers begin with its `rating`."""

    move: Move
    features: Features
    goal: Any = None  # for `Encoder.play`, where the move is the first of several


class Recipe(NamedTuple):
    """How a game is best learned. A pair is for the start of a run and for its end."""

    rates: tuple[float, float] = (1.5e-3, 2e-4)
    curiosity: tuple[float, float] = (0.02, 0.006)
    trust_in_coach: float = 2.0  # of the untrained network


class Encoder(ABC, Generic[M]):
    """Turns positions and moves into features, by nothing but what one seat knows."""

    recipe = Recipe()

    @abstractmethod
    def pool(self, match: M) -> Pool: ...

    def keys(self, pool: Pool) -> Iterator[str]:
        """Every key that a pile may hold in training."""
        return (card.code for card in pool)

    def settings(self, pool: Pool, rng: Random) -> dict[str, Any]:
        """Those of a training game that are not the defaults."""
        return {}

    def seats(self, rng: Random) -> int | None:
        """How many play in a training game, if not as many as usual."""
        return None

    def with_head_start(self, match: M, aid: float, rng: Random) -> M:
        """A new training game, made easier as `aid` goes from 0 to 1. Rare wins teach little."""
        return match

    def stops_short(self, world: M, move: Move) -> bool:
        """Whether looking ahead stops at this move, because luck would follow it.

        If so, the move is not played, and the world is left fit only to be valued as after it.
        """
        return False

    def second_opinion(self, world: M, seat: int) -> float:
        """Log-odds by rules of thumb, to add to the network's where lines have stopped short."""
        return 0

    def is_planned(self, match: M) -> bool:
        """Whether `learned` plans from here to the end of the turn, and does not just choose."""
        return False

    def is_crossroads(self, match: M) -> bool:
        """Whether another move than the plan's is worth the time to try here."""
        return True

    def has_revealed(self, match: M) -> bool:
        """Whether the latest move may have shown a hidden card, which outdates a plan."""
        return True

    @abstractmethod
    def words(self, pool: Pool, key: str) -> dict[str, float]:
        """All that the network may know of a key in a pile: `words.of_stats` and `of_tree`."""

    @abstractmethod
    def position(self, match: M, seat: int) -> Features:
        """The game as any seat sees it, whoever must act."""

    @abstractmethod
    def candidates(self, match: M) -> list[Candidate]:
        """Every answer of the seat that must act, but for those that are just like another."""

    def choice(self, match: M) -> tuple[list[Candidate], Features | None]:
        """The candidates and, if there are several, the position of the seat that must act."""
        candidates = self.candidates(match)
        return candidates, self.position(match, match.to_act or 0) if candidates[1:] else None

    @abstractmethod
    def assets(self, match: M, seat: int) -> dict[Text, float]:
        """What the seat can have more of, in words for a hint. A lead of 1 is about one card."""

    def play(self, match: M, candidate: Candidate) -> None:
        match.play(candidate.move)


def rating(worth: float | None, best: float, unit: float = 1) -> tuple[float, ...]:
    """The coach's opinion of a move. An untrained network plays by the first number."""
    if worth is None:
        return UNRATED, 0, 0, 1
    return max((worth - best) / unit, -2), max(-2, min(worth / unit / 2, 2)), worth == best, 0


def one_of(names: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """For each name, numbers that are 0 but for a 1 in its place. Under "", all are 0."""
    return {name: tuple([int(name == other) for other in names]) for name in (*names, "")}


@lru_cache(maxsize=1024)
def at_least(number: int, *steps: int) -> tuple[bool, ...]:
    return tuple([number >= step for step in steps])
