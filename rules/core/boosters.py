"""What a game's booster holds, and the cards that a seed finds in some."""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from rules.core.wording import Text

UNPUBLISHED = Text(
    "We know of no published booster for this game, so its size and contents are our assumption.",
    "据我们所知，本游戏没有公布补充包的规格，因此每包的张数和内容都是我们的假设。",
)


@dataclass(frozen=True)
class Booster:
    slots: Mapping[str, int]  # how many cards it has for each section of a deck
    usual: int  # boosters in a sealed pool: enough, as a rule, for a legal deck
    # How likely a card of each rarity is, the commonest first. Other rarities are never opened.
    weights: Mapping[str, int] = field(default_factory=dict)
    known: Text = UNPUBLISHED

    def weight_of(self, rarity: str) -> int:
        """A card without a rarity counts as one of the commonest."""
        if rarity and self.weights:
            return self.weights.get(rarity, 0)
        return max(self.weights.values(), default=1)


def draw(weights: Mapping[str, int], count: int, seed: str) -> Counter[str]:
    """So many cards, each drawn in proportion to its weight, and with repeats.

    Every card turns up at random times of its own, and the earliest are taken. So drawing more
    keeps what was drawn, and a card that joins or leaves the set does not reshuffle the others.
    """

    def arrivals(code: str) -> Iterator[tuple[float, str]]:
        rng, time = Random(f"{seed} {code}"), 0.0
        while True:
            time += rng.expovariate(weights[code])
            yield time, code

    return Counter(code for _, code in islice(heapq.merge(*map(arrivals, weights)), count))
