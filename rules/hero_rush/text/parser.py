"""From characters to words, and from words to every parse that the grammar allows."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rules.core.parsing.earley import Earley
from rules.core.parsing.errors import TOO_LONG, UNKNOWN_WORD, Stopped
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text.lexicon import CLASSES, FILLERS, NUMERALS, SYNONYMS

# Earley parsing is cubic at worst, and lists are what make it so. Each limit is about twice
# what the longest printed sentence needs.
MAX_WORDS = 90
MAX_JOINS = 10
_JOINS = ("和", "或", "、", "其", "HAND")  # the last two can both begin and end a phrase

_OPEN_CLASSES = re.compile(
    r"(?P<NUMBER>[0-9]{1,6})|(?P<VARIABLE>[XYZxyz]0{0,4})|【(?P<QUOTE>[^【】]+)】"
)


@cache
def _earley() -> Earley:
    return Earley(Path(__file__).with_name("grammar.lark"), ["sentence", "trigger"])


@cache
def _dictionary() -> dict[str, tuple[str, Any]]:
    """Each spelling's word class (or fixed word) and value."""
    return {
        **{word: (word, None) for word in [*_earley().fixed_words, "。"]},
        **{word: (fixed, None) for word, fixed in SYNONYMS.items()},
        **{word: ("NUMBER", value) for word, value in NUMERALS.items()},
        **{word: (name, value) for name in CLASSES for word, value in CLASSES[name].items()},
        **dict.fromkeys(FILLERS, ("", None)),
    }


def split_words(line: str, start: int = 0) -> list[Syntax]:
    """The words of a line, taking the longest at each step."""
    dictionary, words = _dictionary(), []
    while start < len(line):
        if found := _OPEN_CLASSES.match(line, start):
            name, end = str(found.lastgroup), found.end()
            value: Any = _open_value(name, found[name])
        else:
            ends = range(min(len(line), start + 12), start, -1)
            end = next((end for end in ends if line[start:end] in dictionary), start)
            if end == start:
                raise Stopped(UNKNOWN_WORD, start)
            name, value = dictionary[line[start:end]]
        if name:
            words.append(Syntax(name, start, value))
        start = end
    return words


def _open_value(name: str, spelling: str) -> object:
    if name == "VARIABLE":  # X000 is X thousands
        return spelling[0].upper(), 10 ** (len(spelling) - 1)
    return int(spelling) if name == "NUMBER" else spelling


def parses(words: Sequence[Syntax], rule: str) -> list[Syntax]:
    """Every way to read all of the words as `rule`."""
    if len(words) > MAX_WORDS:
        raise Stopped(TOO_LONG, words[MAX_WORDS].at)
    if len(joins := [word for word in words if word.name in _JOINS]) > MAX_JOINS:
        raise Stopped(TOO_LONG, joins[MAX_JOINS].at)
    return _earley().parses(words, rule)
