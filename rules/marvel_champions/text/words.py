"""Cuts a paragraph into words, each with every way in which the grammar might take it."""

import re
from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from rules.core.parsing.chart import Word
from rules.marvel_champions.tree.base import Name, Trait

TOKEN: Final = re.compile(
    r"\[\[[^\]]+\]\]|\[\w+\]|(?:[A-Z]\.){2,}|\d+(?![A-Za-z])|'s\b|\w+(?:-\w+|'(?!s\b)\w+)*|\S"
)
JOINERS: Final = frozenset({"of", "the", "'s", "and", "for", "to", "in", "from", "on", "a"})
ENDINGS: Final = (("ies", "y"), ("es", ""), ("s", ""))
SAME_WORD: Final = {"an": "a", "are": "is", "be": "is", "has": "have", "were": "was", "does": "do"}


class Words(NamedTuple):
    places: list[list[Word]]
    starts: list[int]  # where in the paragraph each place is


def words_of(paragraph: str, own_names: Collection[str], known: Collection[str]) -> Words:
    """A word also stands for its plain form, so "deal" in the grammar reads "deals" too."""
    found = list(TOKEN.finditer(paragraph))
    places = [
        [*_single(token[0], at + 1), *_names(found, at, own_names, known)]
        for at, token in enumerate(found)
    ]
    return Words(places, [token.start() for token in found])


def _single(token: str, end: int) -> Iterator[Word]:
    word = token.lower()
    if word.startswith("[["):
        yield Word("TRAIT", end, (Trait(word[2:-2]),))
        return
    if word.isdecimal():
        yield Word("NUMBER", end, (int(word),))
    stems = (word.removesuffix(old) + new for old, new in ENDINGS if word.endswith(old))
    for form in dict.fromkeys((word, SAME_WORD.get(word, word), *stems)):
        yield Word(form, end)


def _names(
    found: list[re.Match[str]], at: int, own_names: Collection[str], known: Collection[str]
) -> Iterator[Word]:
    first = found[at]
    for own in own_names:
        if first.string.lower().startswith(own.lower(), first.start()):
            stop = first.start() + len(own)
            ends = [n for n, token in enumerate(found, 1) if token.end() == stop]
            if ends:
                yield Word("OWN_NAME", ends[0])
                return
    begins_sentence = at == 0 or found[at - 1][0] in ".:•"
    if not first[0][0].isupper() or (begins_sentence and first[0].lower() in known):
        return
    for end, token in enumerate(found[at:], at + 1):
        if token[0][0].isupper():
            title = first.string[first.start() : token.end()]
            if not title.isupper() or title.lower() not in known:
                yield Word("NAME", end, (Name(title),))
        elif token[0] not in JOINERS:
            return
