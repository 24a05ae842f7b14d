"""Sets of printings as the bits of one integer, so that and, or and not take a microsecond.

Each card has a run of bits, one for each printing, and then a gap that is always zero. The gaps
stop a carry or a shift from reaching the next card.
"""

from collections.abc import Iterable
from itertools import accumulate

from rules.core.cards import Card, Printing


class Layout:
    """Which bit is which printing of which card."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.rows: dict[int, tuple[Card, Printing]] = {}
        self.first_row: dict[str, int] = {}  # by card code
        self._size = 0
        for card in cards:
            self.first_row[card.code] = self._size
            # A printing of no copies is only another number for the back of a card.
            printings = [p for p in card.printings if p.quantity] or [Printing(card.code, "")]
            self.rows |= {self._size + n: (card, p) for n, p in enumerate(printings)}
            self._size += len(printings) + 1
        self.everything = self.of_rows(self.rows)
        self._firsts = self.of_rows(self.first_row.values())

    def of_rows(self, rows: Iterable[int]) -> int:
        octets = bytearray(self._size // 8 + 1)
        for row in rows:
            octets[row >> 3] |= 1 << (row & 7)
        return int.from_bytes(octets, "little")

    def of_cards(self, first_rows: Iterable[int]) -> int:
        """Every printing of some cards: adding a card's first bit clears its whole run."""
        return self.everything & ~(self.everything + self.of_rows(first_rows))

    def whole_cards(self, bits: int) -> int:
        """Every printing of each card that has any in `bits`."""
        while (wider := (bits | bits << 1 | bits >> 1) & self.everything) != bits:
            bits = wider
        return bits

    def one_for_each_card(self, bits: int) -> int:
        """Only each card's lowest bit: `x & -x`, in every run at once."""
        return bits & ((self.everything ^ bits) + self._firsts)


def rows_in(bits: int, start: int = 0, stop: int | None = None) -> list[int]:
    """The numbers of the set bits, in order, sliced."""
    count = bits.bit_count() if stop is None else stop
    # The zeros below each one, from the lowest. A string is split faster than bits are counted.
    gaps = f"{bits:b}".rsplit("1", count)[:0:-1]
    return [zeros + ones for ones, zeros in enumerate(accumulate(map(len, gaps)))][start:]
