"""What is to be played."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.bots import DEFAULT_BOT, SLOW_BOTS
from rules.core.decks import MAYBE, Deck

GAMES_A_SHARD = 20


class Shard(NamedTuple):
    opponent: int
    start: int
    stop: int


class Plan(Struct, kw_only=True):
    """`games` games for each version of the deck, against each opponent or else a goldfish."""

    game: str
    versions: list[Deck]  # one deck, or two to compare
    opponents: list[Deck] = field(default_factory=list)
    games: int = 1000
    seed: int = 0
    bot: str = DEFAULT_BOT
    opponent_bot: str = ""  # the same, unless another is named
    settings: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.opponent_bot = self.opponent_bot or self.bot

    @property
    def pairings(self) -> int:
        return len(self.opponents) or 1

    @property
    def total_games(self) -> int:
        return self.games * self.pairings * len(self.versions)

    @property
    def is_slow(self) -> bool:
        return self.bot in SLOW_BOTS or (bool(self.opponents) and self.opponent_bot in SLOW_BOTS)

    def shards(self) -> Iterator[Shard]:
        size = 1 if self.is_slow else GAMES_A_SHARD
        for start in range(0, self.games, size):
            for opponent in range(self.pairings):
                yield Shard(opponent, start, min(start + size, self.games))

    def dice(self, opponent: int, index: int) -> Random:
        """All the chance in one game. Every version of the deck gets the same."""
        return Random(f"{self.seed}/{opponent}/{index}")

    def card_keys(self) -> set[str]:
        decks = (*self.versions, *self.opponents)
        return {key for deck in decks for cards in deck.sections.values() for key in cards}


def aligned(versions: list[Deck]) -> list[Deck]:
    """The decks with their shared cards first, in one order.

    The same shuffle then puts each shared card in the same place in both, and the games differ
    only by the cards that do. Without this, a comparison needs many times as many games.
    """

    def ordered(deck: Deck, name: str) -> dict[str, int]:
        def rank(key: str) -> tuple[bool, int, str]:
            counts = [version.sections.get(name, {}).get(key, 0) for version in versions]
            return counts[0] != counts[-1], counts[-1] - counts[0], key

        cards = deck.sections[name]
        return {key: cards[key] for key in sorted(cards, key=rank) if cards[key] > 0}

    return [
        replace(
            deck, sections={name: ordered(deck, name) for name in deck.sections if name != MAYBE}
        )
        for deck in versions
    ]
