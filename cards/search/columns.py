"""Finds any piece of text among thousands of cards without reading them all.

A piece made of letters lies inside one word, and a catalogue has far fewer distinct words than
it has text. So the search looks through the words, and each word lists its cards.
"""

import re
from bisect import bisect
from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from cards.search.bits import Layout, rows_in
from cards.search.folding import pronunciations

WORD = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
# A piece that is in more words than this is on most cards, and then a plain scan is quicker.
MANY_WORDS = 400
FIRST_SCANS = 10  # a command asks so little that listing the words would not pay
REMEMBERED = 1024
LONGEST_PINYIN = 12  # syllables


class Vocabulary:
    """Distinct words, joined into one string that `str.find` can sweep."""

    def __init__(self, rows_by_word: dict[str, list[int]]) -> None:
        self._joined = "\n".join(rows_by_word)
        self._ends = list(accumulate(len(word) + 1 for word in rows_by_word))
        self._rows = [tuple(rows) for rows in rows_by_word.values()]

    def rows_with(self, piece: str) -> list[tuple[int, ...]] | None:
        """The rows of each word that contains the piece, or None if too many words do."""
        found: list[tuple[int, ...]] = []
        at = self._joined.find(piece)
        while at >= 0:
            if len(found) == MANY_WORDS:
                return None
            place = bisect(self._ends, at)
            found.append(self._rows[place])
            at = self._joined.find(piece, self._ends[place])
        return found


class Column:
    """One folded text for each card, by the card's first row. As UTF-8, it takes half the room."""

    def __init__(self, layout: Layout, texts: dict[int, bytes]) -> None:
        self._layout = layout
        self._texts = texts
        self._scans_left = FIRST_SCANS
        self._word = lru_cache(REMEMBERED)(self._find_word)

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
            latin: Vocabulary({w: rows for w, rows in rows_by_word.items() if w.isascii() == latin})
            for latin in (True, False)
        }

    def containing(self, piece: str) -> int:
        words = WORD.findall(piece)
        if words == [piece]:
            return self._word(piece)
        candidates = self._layout.everything
        for word in sorted(words, key=len)[-3:]:
            candidates &= self._word(word)
        if not candidates:
            return 0
        return self._scan(piece, rows_in(self._layout.one_for_each_card(candidates)))

    def _find_word(self, word: str) -> int:
        self._scans_left -= 1
        found = self._vocabularies[word.isascii()].rows_with(word) if self._scans_left < 0 else None
        if found is None:
            return self._scan(word, list(self._texts))
        return self._layout.of_cards(chain.from_iterable(found)) if found else 0

    def _scan(self, piece: str, rows: list[int]) -> int:
        texts, wanted = self._texts, piece.encode()
        return self._layout.of_cards([row for row in rows if wanted in texts[row]])


class Pinyin(NamedTuple):
    sure: dict[str, list[int]]  # rows, by each run of whole syllables or initials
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
            found.sure.setdefault(key, []).append(row)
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
