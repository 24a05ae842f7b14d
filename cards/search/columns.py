"""Finds any piece of text among thousands of cards without reading them all.

A piece made of letters lies inside one word, and a catalogue has far fewer distinct words than
it has text. So the search looks through the words, and each word lists its cards.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from cards.search.bits import Layout, rows_in
from cards.search.folding import pronunciations

WORD = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
RUNS = {True: 3, False: 1}  # by whether a word is ASCII: one Chinese character is rare enough
FIRST_SCANS = 10  # a command asks so little that listing the words would not pay
REMEMBERED = 1024
LONGEST_PINYIN = 12  # syllables


class Vocabulary:
    """Distinct words, filed under each run of so many characters in them."""

    def __init__(self, rows_by_word: dict[str, list[int]], run: int) -> None:
        self._run = run
        # By a word's place in the list. Arrays take a third of the room of a tuple for each word.
        self._words = list(rows_by_word)
        self._rows = array("I", chain.from_iterable(rows_by_word.values()))
        self._bounds = array("I", accumulate(map(len, rows_by_word.values()), initial=0))
        self._places_by_run: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
        for place, word in enumerate(self._words):
            for letters in self._runs(word):
                self._places_by_run[letters].append(place)

    def rows_with(self, piece: str) -> list[Sequence[int]]:
        """The rows of each word that contains the piece."""
        words, rows, bounds = self._words, self._rows, self._bounds
        filed: list[Sequence[int]] = [self._places_by_run.get(run, ()) for run in self._runs(piece)]
        candidates = min(filed, key=len) if filed else range(len(words))
        return [rows[bounds[at] : bounds[at + 1]] for at in candidates if piece in words[at]]

    def _runs(self, word: str) -> set[str]:
        return {word[at : at + self._run] for at in range(len(word) - self._run + 1)}


class Column:
    """One folded text for each card, by the card's first row. As UTF-8, it takes half the room."""

    def __init__(self, layout: Layout, texts: dict[int, bytes]) -> None:
        self._layout = layout
        self._texts = texts
        self._scans_left = FIRST_SCANS
        self.containing = lru_cache(REMEMBERED)(self._containing)

    def warm(self) -> None:
        self._scans_left, _ = 0, self._vocabularies

    @cached_property
    def _vocabularies(self) -> dict[bool, Vocabulary]:
        """By whether the words are ASCII."""
        rows_by_word = defaultdict(list)
        for row, text in self._texts.items():
            for word in set(WORD.findall(text.decode())):
                rows_by_word[word].append(row)
        return {
            latin: Vocabulary({w: r for w, r in rows_by_word.items() if w.isascii() == latin}, run)
            for latin, run in RUNS.items()
        }

    def _containing(self, piece: str) -> int:
        words = WORD.findall(piece)
        if words == [piece]:
            return self._find_word(piece)
        candidates = self._layout.everything
        for word in sorted(words, key=len)[-3:]:
            candidates &= self.containing(word)
        if not candidates:
            return 0
        return self._scan(piece, rows_in(self._layout.one_for_each_card(candidates)))

    def _find_word(self, word: str) -> int:
        self._scans_left -= 1
        if self._scans_left >= 0:
            return self._scan(word, list(self._texts))
        found = self._vocabularies[word.isascii()].rows_with(word)
        return self._layout.of_cards(chain.from_iterable(found)) if found else 0

    def _scan(self, piece: str, rows: list[int]) -> int:
        texts, wanted = self._texts, piece.encode()
        return self._layout.of_cards([row for row in rows if wanted in texts[row]])


class Pinyin(NamedTuple):
    sure: dict[str, tuple[int, ...]]  # rows, by each run of whole syllables or initials
    loose: dict[int, bytes]  # by row


def pinyin_of(names: dict[int, str]) -> Pinyin:
    found = Pinyin({}, {})
    for row, name in names.items():
        keys, loose = set(), []
        for parts in chain.from_iterable(map(pronunciations, name.splitlines())):
            whole = tuple(chain.from_iterable(parts))[:LONGEST_PINYIN]
            keys |= {_initials(part) for part in (*parts, whole) if len(part) > 1}
            keys |= {
                "".join(whole[start:stop])
                for start in range(len(whole))
                for stop in range(start + 2, len(whole) + 1)
            }
            loose += [_initials(whole), "".join(whole)]
        for key in keys | {key.replace("v", "u") for key in keys}:
            found.sure[key] = (*found.sure.get(key, ()), row)
        found.loose[row] = " ".join(loose).encode()
    return found


class PinyinColumn:
    """Chinese names as they are typed without an input method."""

    def __init__(self, layout: Layout, spellings: Pinyin) -> None:
        self._layout = layout
        self._sure = spellings.sure
        self._loose = Column(layout, spellings.loose)

    def surely(self, word: str) -> int:
        """Two or more whole syllables, or all the initials: seldom an English word by chance."""
        return self._layout.of_cards(self._sure[word]) if word in self._sure else 0

    def perhaps(self, word: str) -> int:
        """Any part of the pinyin or the initials, for a word that means nothing else."""
        return self._loose.containing(word)


def _initials(sounds: tuple[str, ...]) -> str:
    return "".join(sound[0] for sound in sounds)
