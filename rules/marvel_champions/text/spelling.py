"""Slips of one letter, which the card data of every new pack has."""

import re
from collections.abc import Collection
from string import ascii_lowercase
from typing import Final

WORD: Final = re.compile(r"\w+")
SHORTEST: Final = 7  # a shorter word is too often one letter away from another real word


def respelled(paragraph: str, at: int, known: Collection[str]) -> str | None:
    """With the word at `at` mended, if it is unknown and one letter from just one that is known."""
    found = WORD.match(paragraph, at)
    word = found[0].lower() if found else ""
    if not found or len(word) < SHORTEST or {word, word.removesuffix("s")} & set(known):
        return None
    # Another first or last letter makes another word, as in "attacker" and "attacked".
    alike = (each for each in _neighbours(word) if (each[0], each[-1]) == (word[0], word[-1]))
    meant = {each for each in alike if each in known}
    return paragraph[:at] + meant.pop() + paragraph[found.end() :] if len(meant) == 1 else None


def _neighbours(word: str) -> set[str]:
    """With one letter dropped, added or changed."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    letters = ("", *ascii_lowercase)
    return {a + new + b[gone:] for a, b in cuts for new in letters for gone in (0, 1)} - {word}
