"""Reads one face, paragraph by paragraph. What is not read in full is left to the player."""

from functools import lru_cache
from typing import NamedTuple, cast

from rules.core.parsing.errors import Stopped
from rules.core.wording import Text
from rules.marvel_champions.engine.ability_to_run import first_unplayable
from rules.marvel_champions.text.binding import bound
from rules.marvel_champions.text.cleaning import paragraphs
from rules.marvel_champions.text.parser import chart, parse
from rules.marvel_champions.text.words import words_of
from rules.marvel_champions.tree.base import Node, Rule
from rules.marvel_champions.tree.script import Ability, Script

CANNOT_RUN = Text("the table cannot yet play “{words}”", "牌桌尚无法执行“{words}”")


class Stop(NamedTuple):
    paragraph: str
    why: Stopped


class FaceReading(NamedTuple):
    script: Script
    stops: list[Stop]


def read_face(text: str, name: str, kind: str) -> FaceReading:
    parts: list[Node] = []
    stops = []
    for paragraph in paragraphs(text):
        try:
            parts += read_paragraph(paragraph, name, kind)
        except Stopped as stopped:
            stops.append(Stop(paragraph, stopped))
            parts.append(Ability(timing="constant"))
    abilities = tuple(part for part in parts if isinstance(part, Ability))
    return FaceReading(Script(abilities, tuple(p for p in parts if isinstance(p, Rule))), stops)


@lru_cache(maxsize=2048)
def read_paragraph(paragraph: str, name: str, kind: str) -> tuple[Node, ...]:
    words = words_of(paragraph, (name,), chart().fixed_words)
    parts = bound(cast(tuple[Node, ...], parse(words)), kind)
    if node := first_unplayable(parts, kind):
        raise Stopped(CANNOT_RUN.format(words=node.say()))
    return parts
