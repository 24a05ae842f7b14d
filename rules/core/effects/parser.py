"""From one sentence to its tree. Importing this module imports lark."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

from lark import Token, Tree
from lark.exceptions import VisitError

from rules.core.effects.building.sentences import Sentences
from rules.core.effects.descent import Descent
from rules.core.effects.tree import Ability, Event
from rules.core.effects.words import GRAMMAR, scan
from rules.core.grammars import Unreadable, load_grammar

MAX_WORDS = 60


def parse_sentence(sentence: str, names: Collection[str]) -> Ability | int:
    """What a sentence does, or the copy limit that it prints. Raises Unreadable."""
    meaning: Ability | int = _meaning(sentence, names, "start")
    return meaning


def parse_trigger(clause: str, names: Collection[str]) -> Event:
    """What a clause such as "When a Hero attacks" waits for. Raises Unreadable."""
    event: Event = _meaning(clause, names, "trigger")
    return event


def _meaning(text: str, names: Collection[str], rule: str) -> Any:
    words = scan(text, names)
    parsed = MAX_WORDS if len(words) > MAX_WORDS else _parse(tuple(w.key for w in words), rule)
    if isinstance(parsed, int):
        raise Unreadable.at(text, words[parsed].start if parsed < len(words) else len(text))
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
    return Descent(load_grammar(GRAMMAR, lexer="basic"))
