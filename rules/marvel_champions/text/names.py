"""Finds the titles in a paragraph. No list of them is needed: a title is written in capitals."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from rules.core.parsing.chart import Word
from rules.marvel_champions.tree.base import Name

JOINERS: Final = frozenset(
    {"&", '"', "von", "of", "the", "'s", "for", "to", "in", "from", "on", "at", "a", "by"}
)
# Words that the game writes with capitals, and that are no title when they stand alone.
TERMS: Final = re.compile(
    r"(?i)aggression|justice|leadership|protection|pool|basic|x|i+|setup|special|boost"
    r"|retaliate|stalwart"
    r"|(all(y|ies)|(enem|treacher|identit)(y|ies)|heroe?s?|(minion|villain|player|character|card|scheme)s?)"
    r"|(upgrade|support|event|attachment|environment|obligation|leader)s?"
    r"|((hero|alter-ego|forced) ?)*(action|response|interrupt|resource)?|when \w+"
)
ABBREVIATION: Final = re.compile(r"(?:[A-Z]\.)+[A-Z]|Ms|Mrs?|Dr|Jr|St")
QUOTED_START: Final = re.compile(r'"[A-Z]\w+" [A-Z]')
SUBTITLE: Final = re.compile(r"\((?:[A-Z][a-z]+(?:[ -]| of )?)+\)")
NEVER_IN_TITLES: Final = frozenset({"Player", "ATK", "THW", "DEF", "REC", "SCH", "X"})
OPENS_SENTENCE: Final = frozenset(".:•→—-")


def names_at(
    tokens: list[re.Match[str]], at: int, own_names: Collection[str], known: Collection[str]
) -> Iterator[Word]:
    own_end = max((_end_of(own, tokens, at, known) for own in own_names), default=0)
    if not own_end and _is_inside_own(tokens, at, own_names):
        return
    if not own_end and not _may_begin(tokens, at, known):
        return
    ends = list(_ends(tokens, at))
    # A card's own title may be only the beginning of another's.
    if own_end and (own_end + 1 not in ends or tokens[own_end - 1][0] in ".!"):
        yield from (Word("OWN_NAME", end) for end in _with_stop(tokens, own_end))
    for end in ends:
        title = tokens[at].string[tokens[at].start() : tokens[end - 1].end()]
        is_whole = end + 1 not in ends or tokens[end - 1][0] in ".!"
        if end > own_end and is_whole and not TERMS.fullmatch(title):
            name = Name(title.removeprefix("The "))
            yield from (Word("NAME", each, (name,)) for each in _with_stop(tokens, end))


def _is_inside_own(tokens: list[re.Match[str]], at: int, own_names: Collection[str]) -> bool:
    """No other title begins at the second word of the card's own."""
    before = tokens[at - 1]
    return at > 0 and any(
        " " in n and before.string.startswith(n, before.start()) for n in own_names
    )


def _with_stop(tokens: list[re.Match[str]], end: int) -> Iterator[int]:
    """The full stop of an abbreviation may end the sentence as well."""
    yield end
    if _is_abbreviation_stop(tokens, end - 1):
        yield end - 1


def _is_elision(tokens: list[re.Match[str]], at: int) -> bool:
    return tokens[at][0] == "'" and tokens[at - 1][0].endswith("in")


def _is_abbreviation_stop(tokens: list[re.Match[str]], at: int) -> bool:
    return tokens[at][0] == "." and bool(ABBREVIATION.fullmatch(tokens[at - 1][0]))


def _end_of(name: str, tokens: list[re.Match[str]], at: int, known: Collection[str]) -> int:
    """The place after this name, if it is written here, with or without its brackets."""
    first = tokens[at]
    is_plain = all(word in known or TERMS.fullmatch(word) for word in name.lower().split())
    if first[0][0].islower() and is_plain:
        return 0
    for form in (name, name.partition(" (")[0], name.removeprefix("The "), name.rstrip("!")):
        stop = first.start() + len(form)
        if first.string[first.start() : stop].lower() == form.lower():
            return next((n for n, token in enumerate(tokens, 1) if token.end() == stop), 0)
    return 0


def _may_begin(tokens: list[re.Match[str]], at: int, known: Collection[str]) -> bool:
    word = tokens[at][0]
    if not _is_capital(word) and not QUOTED_START.match(tokens[at].string, tokens[at].start()):
        return False
    before = [token[0] for token in tokens[max(0, at - 2) : at] if token[0] != '"']
    opens = not before or before[-1] in OPENS_SENTENCE
    return not (opens and word.lower() in known)


def _ends(tokens: list[re.Match[str]], at: int) -> Iterator[int]:
    for index in range(at, len(tokens)):
        word = tokens[index][0]
        if (
            _is_capital(word)
            or word[0] in "!#"
            or _is_elision(tokens, index)
            or _is_abbreviation_stop(tokens, index)
        ):
            yield index + 1
        elif word == "(" and (close := _subtitle_end(tokens, index)):
            yield close
            return
        elif word not in JOINERS:
            return


def _subtitle_end(tokens: list[re.Match[str]], at: int) -> int:
    """As in "Kang (Iron Lad)". A stage, such as "(II)", is no part of the title."""
    found = SUBTITLE.match(tokens[at].string, tokens[at].start())
    return next(n for n, t in enumerate(tokens, 1) if t.end() == found.end()) if found else 0


def _is_capital(word: str) -> bool:
    return word[0].isupper() and word not in NEVER_IN_TITLES
