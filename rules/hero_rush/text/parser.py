"""From characters to words, and from words to every parse that the grammar allows."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from lark.exceptions import UnexpectedInput, UnexpectedToken

from rules.hero_rush.text.earley import Earley
from rules.hero_rush.text.errors import (
    AMBIGUOUS,
    TOO_LONG,
    UNEXPECTED,
    UNFINISHED,
    UNKNOWN_WORD,
    Stopped,
)
from rules.hero_rush.text.lexicon import CLASSES, FILLERS, NUMERALS, SYNONYMS
from rules.hero_rush.text.syntax import Syntax

# Earley parsing is cubic at worst, and lists are what make it so. Each limit is about twice
# what the longest printed sentence needs.
MAX_WORDS = 90
MAX_JOINS = 10
_JOINS = ("和", "或", "、", "其", "HAND")  # the last two can both begin and end a phrase
MAX_PARSES = 64

_OPEN_CLASSES = re.compile(
    r"(?P<NUMBER>[0-9]{1,6})|(?P<VARIABLE>[XYZxyz]0{0,4})|【(?P<QUOTE>[^【】]+)】"
)

Parts = tuple[Syntax, ...]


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
    try:
        forest = _earley().forest([word.name for word in words], rule)
    except UnexpectedToken as error:
        raise Stopped(UNEXPECTED, words[int(error.token)].at) from None
    except UnexpectedInput:
        raise Stopped(UNFINISHED, words[-1].at) from None
    return [parts[0] for parts in _Unpacker(words).readings(forest)]


class _Unpacker:
    """Lists the trees in a parse forest, and gives up before their number can explode."""

    def __init__(self, words: Sequence[Syntax]) -> None:
        self.words = words
        self.known: dict[int, list[Parts]] = {}

    def readings(self, node: Any) -> list[Parts]:
        """What the node may add to its parent's parts. A rule named `_x` adds its own parts."""
        if node is None:
            return [()]
        if hasattr(node, "token"):
            return [(self.words[int(node.token)],)]
        if id(node) not in self.known:
            found = []
            for packed in node.children:
                rights, rule = self.readings(packed.right), packed.rule
                options = [left + right for left in self.readings(packed.left) for right in rights]
                name = str(rule.origin.name)
                if not node.is_intermediate and not name.startswith("_"):
                    options = [(Syntax(name, p[0].at, rule.alias or name, p),) for p in options]
                found += options
            if len(found) > MAX_PARSES:
                raise Stopped(AMBIGUOUS, self.words[node.start].at)
            self.known[id(node)] = found
        return self.known[id(node)]
