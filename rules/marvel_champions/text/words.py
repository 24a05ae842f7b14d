"""Cuts a paragraph into words, each with every way in which the grammar might take it."""

import re
from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from rules.core.parsing.chart import Word
from rules.marvel_champions.text.names import names_at
from rules.marvel_champions.tree.base import Trait
from rules.marvel_champions.tree.nouns.filters import OfKind
from rules.marvel_champions.tree.nouns.kinds import NOUNS, plural_of

TOKEN: Final = re.compile(
    r"\[\[[^\]]+\]\]|\[\w+\]|(?:[A-Z]\.)+[A-Z](?=\.)|#\d+|\d+(?![A-Za-z])|'s\b"
    r"|and/or|(?i:non|highest|lowest)(?=-)|\w+(?:(?:-|//)\w+|'(?!s\b)\w+)*|\S"
)
ENDINGS: Final = (("ies", "y"), ("es", ""), ("s", ""))
SAME_WORD: Final = {"an": "a", "are": "is", "be": "is", "has": "have", "were": "was", "does": "do"}
NOT_INFLECTED: Final = frozenset({"its", "as", "is", "his", "this", "'s"})
NUMERALS: Final = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
# A bare "resource" is what pays for a card, so the grammar spells that kind out.
KINDS: Final = {
    plural_of(said.en) if plural else said.en: OfKind(noun, plural)
    for noun, said in NOUNS.items()
    for plural in (False, True)
    if noun != "resource"
}
LONGEST_KIND: Final = 3


class Words(NamedTuple):
    places: list[list[Word]]
    starts: list[int]  # where in the paragraph each place is


def words_of(paragraph: str, own_names: Collection[str], known: Collection[str]) -> Words:
    """A word also stands for its plain form, so "deal" in the grammar reads "deals" too."""
    found = list(TOKEN.finditer(paragraph))
    lower = [token[0].lower() for token in found]
    places = [
        [*_single(word, at + 1), *_kinds(lower, at), *names_at(found, at, own_names, known)]
        for at, word in enumerate(lower)
    ]
    return Words(places, [token.start() for token in found])


def _single(word: str, end: int) -> Iterator[Word]:
    if word.startswith("[["):
        yield Word("TRAIT", end, (Trait(word[2:-2]),))
        return
    if word.isdecimal() or word in NUMERALS:
        yield Word("NUMBER", end, (NUMERALS.get(word) or int(word),))
    endings = () if word in NOT_INFLECTED else ENDINGS
    stems = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
    for form in dict.fromkeys((word, SAME_WORD.get(word, word), *stems)):
        yield Word(form, end)


def _kinds(words: list[str], at: int) -> Iterator[Word]:
    for end in range(at + 1, min(at + LONGEST_KIND, len(words)) + 1):
        if kind := KINDS.get(" ".join(words[at:end])):
            yield Word("KIND", end, (kind,))
