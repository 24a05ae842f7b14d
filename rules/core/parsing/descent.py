"""Parses a list of words by a lark grammar, top down, trying each rule once at each place.

Card text needs more than one word of look-ahead ("your opponent's Hero" against "your opponent
draws"), which rules out LALR. Lark's Earley parser predicts every rule at every word, and is many
times slower than trying only the rules that can begin with the word at hand.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree
from lark.parse_tree_builder import ParseTreeBuilder

END = ""


class Way(NamedTuple):
    """One alternative of a rule. A part is a rule's name, or else a word in quotation marks."""

    parts: tuple[str, ...]
    build: Any  # lark's maker of this alternative's tree


# The places at which a part can end, each with the first reading that ends there. A reading is a
# word's place, or a Way with the readings of its parts.
Spans = dict[int, Any]


class Descent:
    """Where a sentence has several readings, the alternative that is written first wins."""

    def __init__(self, path: Path) -> None:
        grammar = Lark(path.read_text(encoding="utf-8"), lexer="basic")
        spelled = {each.name: f'"{each.pattern.value}"' for each in grammar.terminals}
        builders = ParseTreeBuilder(grammar.rules, Tree, maybe_placeholders=True).create_callback()
        ways: dict[str, list[Way]] = defaultdict(list)
        # Lark writes `x*` as a rule that begins with itself.
        self.repeats: dict[str, list[Way]] = defaultdict(list)
        for rule in sorted(grammar.rules, key=lambda rule: rule.order):
            name = str(rule.origin.name)
            parts = tuple(spelled.get(part.name, str(part.name)) for part in rule.expansion)
            (self.repeats if parts[:1] == (name,) else ways)[name].append(
                Way(parts, builders[rule])
            )
        self.openings = _openings(ways)

    def parse(self, words: Sequence[str], start: str = "start") -> Tree[Token] | int:
        """The tree, or the index of the word at which parsing stopped. A token's `start_pos` is
        its word's index."""
        attempt = _Attempt(self, words)
        reading = attempt.spans(start, 0).get(len(words))
        return attempt.furthest if reading is None else _built(reading, words)


class _Attempt:
    def __init__(self, parser: Descent, words: Sequence[str]) -> None:
        self.parser = parser
        self.words = [*(f'"{word}"' for word in words), END]
        self.known: dict[tuple[str, int], Spans] = {}
        self.furthest = 0

    def spans(self, name: str, at: int) -> Spans:
        if (found := self.known.get((name, at))) is not None:
            return found
        found = self.known[name, at] = {}
        openings = self.parser.openings[name]
        for way in openings.get(self.words[at]) or openings[END]:
            self._follow(way, way.parts, {at: ()}, found)
        newest = dict(found) if name in self.parser.repeats else {}
        while newest:
            longer: Spans = {}
            for way in self.parser.repeats[name]:
                self._follow(way, way.parts[1:], {e: (r,) for e, r in newest.items()}, longer)
            newest = {end: reading for end, reading in longer.items() if end not in found}
            found.update(newest)
        return found

    def _follow(self, way: Way, parts: Sequence[str], so_far: Spans, found: Spans) -> None:
        for part in parts:
            further: Spans = {}
            for at, readings in so_far.items():
                if part == self.words[at]:
                    further.setdefault(at + 1, (*readings, at))
                    self.furthest = max(self.furthest, at + 1)
                elif part[0] != '"':
                    for end, reading in self.spans(part, at).items():
                        further.setdefault(end, (*readings, reading))
            if not (so_far := further):
                return
        for end, readings in so_far.items():
            found.setdefault(end, (way, readings))


def _built(reading: Any, words: Sequence[str]) -> Any:
    if isinstance(reading, int):
        return Token("WORD", words[reading], reading)
    way, readings = reading
    return way.build([_built(part, words) for part in readings])


def _openings(ways: dict[str, list[Way]]) -> dict[str, dict[str, list[Way]]]:
    """For each rule, the ways worth trying at each word. Under END are those that need none."""
    firsts: dict[str, set[str]] = {}

    def first_of(parts: Sequence[str]) -> set[str]:
        if not parts:
            return {END}
        head = parts[0]
        if head not in firsts:
            alternatives = (first_of(way.parts) for way in ways.get(head, ()))
            firsts[head] = set().union(*alternatives) or {head}
        return firsts[head] - {END} | first_of(parts[1:]) if END in firsts[head] else firsts[head]

    openings = {}
    for name, alternatives in ways.items():
        begun = [(way, first_of(way.parts)) for way in alternatives]
        openings[name] = {
            word: [way for way, first in begun if word in first or END in first]
            for word in {END, *first_of([name])}
        }
    return openings
