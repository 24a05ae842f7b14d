"""From one sentence to its tree. Importing this module imports lark."""

from collections.abc import Collection
from functools import lru_cache

from lark import Token, Tree
from lark.exceptions import VisitError

from rules.core.effects.building.sentences import Sentences
from rules.core.effects.tree import (
    Ability,
)
from rules.core.effects.words import GRAMMAR, scan
from rules.core.grammars import Unreadable, load_grammar, parse_or_stop

MAX_WORDS = 60


def parse_sentence(sentence: str, names: Collection[str]) -> Ability | int:
    """What a sentence does, or the copy limit that it prints. Raises Unreadable."""
    words = scan(sentence, names)
    if len(words) > MAX_WORDS:
        raise Unreadable.at(sentence, words[MAX_WORDS].start)
    shape = " ".join(word.key for word in words)
    parsed = _parse_shape(shape)
    if isinstance(parsed, int):
        stop = words[shape.count(" ", 0, parsed)].start if parsed < len(shape) else len(sentence)
        raise Unreadable.at(sentence, stop)
    try:
        meaning: Ability | int = Sentences(sentence, shape, words).transform(parsed)
    except VisitError as error:
        raise error.orig_exc from None
    return meaning


@lru_cache(maxsize=4096)
def _parse_shape(shape: str) -> Tree[Token] | int:
    """Sentences that differ only in numbers and names have one shape, and are parsed once."""
    return parse_or_stop(load_grammar(GRAMMAR, lexer="basic"), shape)
