"""Finds the titles in a paragraph. No list of them is needed: a title is written in capitals."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from rules.core.parsing.chart import Word
from rules.marvel_champions.tree.base import Name

JOINERS: Final = frozenset({"of", "the", "'s", "for", "to", "in", "from", "on", "at", "a", "by"})
# Words that the game writes with capitals, and that are no title when they stand alone.
TERMS: Final = re.compile(
    r"(?i)aggression|justice|leadership|protection|pool|basic|x|i+|setup|special|boost"
    r"|((hero|alter-ego|forced) ?)*(action|response|interrupt|resource)?|when \w+"
)
STATS: Final = frozenset({"ATK", "THW", "DEF", "REC", "SCH", "X"})
OPENS_SENTENCE: Final = frozenset(".:•→—-")


def names_at(
    tokens: list[re.Match[str]], at: int, own_names: Collection[str], known: Collection[str]
) -> Iterator[Word]:
    own_end = max((_end_of(own, tokens, at) for own in own_names), default=0)
    if not own_end and not _may_begin(tokens, at, known):
        return
    ends = list(_ends(tokens, at))
    # A card's own title may be only the beginning of another's.
    if own_end and own_end + 1 not in ends:
        yield Word("OWN_NAME", own_end)
    for end in ends:
        title = tokens[at].string[tokens[at].start() : tokens[end - 1].end()]
        if end > own_end and end + 1 not in ends and not TERMS.fullmatch(title):
            yield Word("NAME", end, (Name(title),))


def _end_of(name: str, tokens: list[re.Match[str]], at: int) -> int:
    """The place after this name, if it is written here, with or without its brackets."""
    first = tokens[at]
    if first[0][0].islower():
        return 0
    for form in (name, name.partition(" (")[0], name.removeprefix("The "), name.rstrip("!")):
        stop = first.start() + len(form)
        if first.string[first.start() : stop].lower() == form.lower():
            return next((n for n, token in enumerate(tokens, 1) if token.end() == stop), 0)
    return 0


def _may_begin(tokens: list[re.Match[str]], at: int, known: Collection[str]) -> bool:
    word = tokens[at][0]
    if not _is_capital(word):
        return False
    before = [token[0] for token in tokens[max(0, at - 2) : at] if token[0] != '"']
    opens = not before or before[-1] in OPENS_SENTENCE
    return not (opens and word.lower() in known)


def _ends(tokens: list[re.Match[str]], at: int) -> Iterator[int]:
    for end, token in enumerate(tokens[at:], at + 1):
        if _is_capital(token[0]) or (token[0] == "!" and end > at + 1):
            yield end
        elif token[0] not in JOINERS:
            return


def _is_capital(word: str) -> bool:
    return word[0].isupper() and word not in STATS
