"""What is to be played."""

from collections.abc import Iterator
from math import ceil
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct, field

from rules.core.bots import DEFAULT_BOT, SLOW_BOTS
from rules.core.decks import Deck
from rules.core.wording import EN, Text

GAMES_A_SHARD = 20
GROWTH = 1.25  # from one look at the result to the next


class Shard(NamedTuple):
    opponent: int
    start: int
    stop: int
    stage: int = 0  # all of one stage is counted before the next begins


class Scenario(Struct, frozen=True):
    """An opponent in a cooperative game. Checking a plan gives it its name."""

    code: str
    name: Text = Text("", "")


class Tuning(Struct, kw_only=True):
    """What a search for a better deck may do."""

    swaps: int  # copies
    supply: dict[str, int]  # the cards that it may add, and the most copies that the deck may hold
    locked: list[str] = field(default_factory=list)  # cards of which it may cut none


class Plan(Struct, kw_only=True):
    """`games` games for each version of the deck, against each opponent or else a goldfish.

    The opponents are decks or, in a cooperative game, scenarios.
    """

    game: str
    versions: list[Deck]  # one deck, or two to compare
    opponents: list[Deck] = field(default_factory=list)
    scenarios: list[Scenario] = field(default_factory=list)
    teammates: list[Deck] = field(default_factory=list)  # they sit beside the deck on trial
    games: int = 1000
    seed: int = 0
    bot: str = DEFAULT_BOT
    opponent_bot: str = ""  # the same, unless another is named
    settings: dict[str, Any] = field(default_factory=dict)
    most_games: int = 0  # if set, it plays on past `games` until the answer is clear, up to these
    tuning: Tuning | None = None  # with this, `games` is the budget of the whole search

    def __post_init__(self) -> None:
        self.opponent_bot = self.opponent_bot or self.bot

    @property
    def pairings(self) -> int:
        return len(self.opponents or self.scenarios) or 1

    def against(self, language: str = EN) -> list[str]:
        """The opponents' names."""
        names = [deck.name for deck in self.opponents]
        return names or [scenario.name.pick(language) for scenario in self.scenarios]

    @property
    def total_games(self) -> int:
        return self.games if self.tuning else self.games * self.games_a_shuffle

    @property
    def games_a_shuffle(self) -> int:
        return self.pairings * len(self.versions)

    @property
    def is_slow(self) -> bool:
        return self.bot in SLOW_BOTS or (bool(self.opponents) and self.opponent_bot in SLOW_BOTS)

    def looks(self) -> list[int]:
        """The numbers of games after which it may stop. The games up to each are one stage."""
        looks = [self.games]
        while looks[-1] < self.most_games:
            looks.append(min(2 * ceil(looks[-1] * GROWTH / 2), self.most_games))
        return looks

    def shards(self, stage: int = 0) -> Iterator[Shard]:
        size = 1 if self.is_slow else GAMES_A_SHARD
        begin, end = [0, *self.looks(), 0, 0][stage : stage + 2]
        for start in range(begin, end, size):
            for opponent in range(self.pairings):
                yield Shard(opponent, start, min(start + size, end), stage)

    def dice(self, opponent: int, index: int) -> Random:
        """All the chance in one game. Every version of the deck gets the same."""
        return Random(f"{self.seed}/{opponent}/{index}")

    def card_keys(self) -> set[str]:
        decks = (*self.versions, *self.opponents, *self.teammates)
        return {key for deck in decks for cards in deck.sections.values() for key in cards}
