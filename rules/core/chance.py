"""Randomness whose whole state is one number, so that a match is cheap to save and copy."""

from random import Random
from typing import Any


def roll(seed: int, sides: int) -> tuple[int, int]:
    """A number below `sides`, and the seed to use next."""
    rng = Random(seed)
    return rng.randrange(sides), rng.getrandbits(63)


def shuffle(seed: int, pile: list[Any]) -> int:
    """Shuffle in place, and return the seed to use next."""
    rng = Random(seed)
    rng.shuffle(pile)
    return rng.getrandbits(63)
