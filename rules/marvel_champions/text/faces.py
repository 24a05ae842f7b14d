"""Reads one face, paragraph by paragraph. What is not read in full is left to the player."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, NamedTuple, cast

from msgspec.structs import replace

from rules.core.parsing.errors import NO_SENSE, TOO_LONG, UNEXPECTED, Stopped
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.ability_to_run import first_unplayable
from rules.marvel_champions.text.binding import bound
from rules.marvel_champions.text.cleaning import paragraphs
from rules.marvel_champions.text.further_words import in_context
from rules.marvel_champions.text.lists import spelled_out
from rules.marvel_champions.text.meaning.logic_paragraphs import WAITS_FOR, Unheaded, leaves_x_open
from rules.marvel_champions.text.parser import chart, parse, vocabulary
from rules.marvel_champions.text.riders import with_riders
from rules.marvel_champions.text.spelling import respelled
from rules.marvel_champions.text.words import Words, words_of
from rules.marvel_champions.tree.base import Node, Rule
from rules.marvel_champions.tree.script import Ability, Script

LONGEST_TEXT: Final = 3000
LONGEST_PARAGRAPH: Final = 900
TITLE: Final = re.compile(
    r'(?P<title>"[^":•]{2,50}"|(?:[^:•.,]|\.(?! [A-Z][a-z]+ [a-z])){2,40}?) — (?=[A-Z])'
)
CONTENTS: Final = re.compile(r"(Scenario )?Contents\b")  # which the scenario catalogue reads
RESOLVED_AS_REVEALED: Final = (terms.TREACHERY, terms.OBLIGATION)

CANNOT_RUN = Text("the table cannot yet play “{words}”", "牌桌尚无法执行“{words}”")
UNDEFINED_X = Text("nothing says what X is", "没有说明X是多少")
NO_HEADING = Text("nothing says when this is done", "没有说明何时执行")


class Stop(NamedTuple):
    paragraph: str
    why: Stopped


class FaceReading(NamedTuple):
    script: Script
    stops: list[Stop]


def read_face(text: str, name: str, kind: str, *, costs_x: bool = False) -> FaceReading:
    if len(text) > LONGEST_TEXT:
        return FaceReading(Script((Ability(timing="constant"),)), [Stop(text, Stopped(TOO_LONG))])
    parts: list[Node] = []
    stops = []
    for paragraph in map(spelled_out, paragraphs(text)):
        if kind == terms.MAIN_SCHEME and CONTENTS.match(paragraph):
            continue
        try:
            found = read_paragraph(paragraph, name, kind)
            is_defined = (kind == terms.EVENT and costs_x) or "X is" in text
            if not is_defined and any(map(leaves_x_open, found)):
                raise Stopped(UNDEFINED_X)
            parts += found
        except Stopped as stopped:
            stops.append(Stop(paragraph, stopped))
            parts.append(_by_hand(paragraph, name, kind))
    abilities = tuple(part for part in parts if isinstance(part, Ability))
    return FaceReading(Script(abilities, tuple(p for p in parts if isinstance(p, Rule))), stops)


@lru_cache(maxsize=2048)
def read_paragraph(paragraph: str, name: str, kind: str) -> tuple[Node, ...]:
    if len(paragraph) > LONGEST_PARAGRAPH:
        raise Stopped(TOO_LONG)
    title, start = _title(paragraph)
    try:
        found = cast(tuple[Node, ...], parse(words_in(paragraph[start:], name)))
    except Stopped as stopped:
        at = stopped.at + start
        if stopped.reason == UNEXPECTED and (mended := respelled(paragraph, at, vocabulary())):
            with suppress(Stopped):
                return read_paragraph(mended, name, kind)
        raise Stopped(stopped.reason, at) from None
    return _runnable(tuple(_placed(part, title, kind) for part in found), kind)


def words_in(paragraph: str, name: str) -> Words:
    return in_context(words_of(paragraph, (name,), chart().fixed_words), paragraph)


def _title(paragraph: str) -> tuple[str, int]:
    found = TITLE.match(paragraph)
    return (found["title"].strip('"'), found.end()) if found else ("", 0)


def _placed(part: Node, title: str, kind: str) -> Node:
    if isinstance(part, Unheaded):
        if kind not in RESOLVED_AS_REVEALED:
            raise Stopped(NO_HEADING)
        return part.ability
    if not isinstance(part, Ability | Rule):
        raise Stopped(NO_SENSE)
    return replace(part, title=title) if isinstance(part, Ability) else part


def _runnable(parts: tuple[Node, ...], kind: str) -> tuple[Node, ...]:
    parts = tuple(map(with_riders, bound(parts, kind)))
    # An event's X is its cost. A lasting rule's may be defined in another paragraph.
    if kind != terms.EVENT and any(isinstance(p, Ability) and leaves_x_open(p) for p in parts):
        raise Stopped(UNDEFINED_X)
    if node := first_unplayable(parts, kind):
        raise Stopped(CANNOT_RUN.format(words=node.say()))
    return parts


def _by_hand(paragraph: str, name: str, kind: str) -> Ability:
    """As much of its opening as can be read, so that the game stops at the right moment."""
    title, start = _title(paragraph)
    for opening in _openings(paragraph[start:LONGEST_PARAGRAPH]):
        with suppress(Stopped):
            ability, *trigger = cast(Any, parse(words_in(opening, name), "opening"))
            if trigger and ability.timing in WAITS_FOR:
                timed = replace(trigger[0], timing=WAITS_FOR[ability.timing])
                ability = replace(ability, trigger=timed)
            return cast(Ability, _runnable((replace(ability, title=title),), kind)[0])
    return Ability(timing="revealed" if kind == terms.TREACHERY else "constant")


def _openings(paragraph: str) -> Iterator[str]:
    heading, colon, rest = paragraph.partition(":")
    if colon:
        yield f"{heading}:{rest.partition(',')[0]},"
        yield f"{heading}:"
