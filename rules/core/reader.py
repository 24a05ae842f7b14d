"""How a game reads its cards' printed text."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from rules.core.cards import Card, Reading


class Reader(ABC):
    """A game exposes one as `text.READER`."""

    @abstractmethod
    def read(self, card: Card) -> Reading:
        """Never fails: text that is not understood in full gives a manual reading."""

    def is_current(self, reading: Reading) -> bool:
        """Whether the engine can still run a reading, which an earlier version may have stored."""
        return True

    def picks(self, card: Card) -> Callable[[Card], bool] | None:
        """A test for the cards that this card's text singles out, if it does."""
        return None
