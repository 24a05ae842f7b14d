"""From one sentence to its tree. Importing this module imports lark."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

from lark import Token, Tree
from lark.exceptions import VisitError

from rules.core.effects.building.sentences import Sentences
from rules.core.effects.words import GRAMMAR, UNKNOWN, scan
from rules.core.parsing.descent import Descent
from rules.core.parsing.errors import TOO_LONG, UNEXPECTED, UNFINISHED, UNKNOWN_WORD, Stopped

MAX_WORDS = 60


def parse_sentence(text: str, names: Collection[str], rule: str = "start") -> Any:
    """A sentence's `Ability`, or the copy limit that it prints. Raises Stopped.

    By the rule "trigger", the `Trigger` of a clause such as "When a Hero attacks".
    """
    words = scan(text, names)
    if len(words) > MAX_WORDS:
        raise Stopped(TOO_LONG, words[MAX_WORDS].start)
    parsed = _parse(tuple(word.key for word in words), rule)
    if parsed == len(words):
        raise Stopped(UNFINISHED, len(text))
    if isinstance(parsed, int):
        word = words[parsed]
        raise Stopped(UNKNOWN_WORD if word.key == UNKNOWN else UNEXPECTED, word.start)
    try:
        return Sentences(text, words).transform(parsed)
    except VisitError as error:
        raise error.orig_exc from None


@lru_cache(maxsize=4096)
def _parse(shape: tuple[str, ...], rule: str) -> Tree[Token] | int:
    """Sentences that differ only in numbers and names have one shape, and are parsed once."""
    return _parser().parse(shape, rule)


@cache
def _parser() -> Descent:
    return Descent(GRAMMAR)
