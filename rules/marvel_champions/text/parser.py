"""The grammar, and the rule that a text has exactly one reading or none."""

import re
from functools import cache
from pathlib import Path
from typing import Final

from rules.core.parsing.chart import Chart, Meanings
from rules.core.parsing.errors import AMBIGUOUS, UNEXPECTED, UNFINISHED, Stopped
from rules.marvel_champions.text.building import builder
from rules.marvel_champions.text.words import KINDS, Words
from rules.marvel_champions.tree.base import Node

GRAMMAR: Final = Path(__file__).with_name("grammar")
CATEGORIES: Final = GRAMMAR / "categories.lark"
STARTS: Final = re.findall(r"^(\w+):", CATEGORIES.read_text(encoding="utf-8"), re.MULTILINE)


@cache
def chart() -> Chart:
    """One grammar from all of the files. A topic extends the categories, and no other topic."""
    files = [CATEGORIES, *sorted(set(GRAMMAR.glob("*.lark")) - {CATEGORIES})]
    return Chart("\n".join(file.read_text(encoding="utf-8") for file in files), STARTS, builder)


@cache
def vocabulary() -> frozenset[str]:
    return chart().fixed_words | {word for kind in KINDS for word in kind.split()}


def parse(words: Words, rule: str = "paragraph") -> Meanings:
    readings, reached = chart().parse(words.places, rule)
    if readings[1:]:
        fewest = min(map(_generality, readings))
        readings = [reading for reading in readings if _generality(reading) == fewest]
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise Stopped(AMBIGUOUS)
    if reached < len(words.starts):
        raise Stopped(UNEXPECTED, words.starts[reached])
    raise Stopped(UNFINISHED, words.starts[-1])


def _generality(reading: Meanings) -> int:
    """A topic's own construct outranks one that is marked as GENERAL, which can mean the same."""
    nodes = (node for part in reading if isinstance(part, Node) for node in part.walk())
    return sum(getattr(node, "GENERAL", 0) for node in nodes)
