"""Finds every meaning of some words by a lark grammar, building each as it goes.

This is Earley's method with meanings in place of parse trees. Two ways to one meaning count as
one, and a phrase that makes no sense is dropped at once, so a large grammar stays quick.

A string in the grammar may hold several words. An alternative with an alias means what the alias
builds from the meanings of its parts. One without passes those on or, if it has only fixed words,
means those words (nothing, in a rule named `_so`). No rule may match nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Final, NamedTuple

from lark import Lark

MOST_STEPS: Final = 150_000

Meanings = tuple[Hashable, ...]
Builder = Callable[[Meanings], Meanings | None]  # None: it makes no sense


class Word(NamedTuple):
    """One way to take the text from some place on. A place may have several, of any length."""

    terminal: str  # a fixed word of the grammar, or a class that it declares
    end: int
    meanings: Meanings = ()


class Parsed(NamedTuple):
    readings: list[Meanings]
    reached: int  # the first place that no rule got past


class _Point:
    """A point in a rule's alternatives. Those that begin alike share their points."""

    __slots__ = ("builders", "rules", "words", "worth_trying")

    def __init__(self) -> None:
        self.words: dict[str, _Point] = {}
        self.rules: dict[str, _Point] = {}
        self.builders: list[Builder] = []
        self.worth_trying: dict[frozenset[str], list[tuple[str, _Point]]] = {}


class _Goal(NamedTuple):
    """A rule that is sought from one place."""

    found: dict[tuple[int, Meanings], None]  # where it ends, and as what
    waiting: list[tuple[_Point, Meanings, "_Goal"]]


class Chart:
    def __init__(self, source: str, starts: list[str], builder: Callable[[str], Builder]) -> None:
        grammar = Lark(source, start=starts, parser=None, lexer="basic", maybe_placeholders=False)
        spelled = {each.name: each.pattern.value.split() for each in grammar.terminals}
        self.fixed_words = frozenset(word for words in spelled.values() for word in words)
        self._rules: dict[str, _Point] = defaultdict(_Point)
        for rule in grammar.rules:
            name, words, has_parts = str(rule.origin.name), [], False
            if not rule.expansion:
                raise ValueError(f"The rule {name} can match nothing.")
            point = self._rules[name]
            for symbol in rule.expansion:
                has_parts |= symbol.name not in spelled
                branches = "words" if symbol.is_term else "rules"
                for key in spelled.get(symbol.name, [str(symbol.name)]):
                    point = getattr(point, branches).setdefault(key, _Point())
                    words.append(key)
            if rule.alias:
                point.builders.append(builder(str(rule.alias)))
            else:
                silent = has_parts or name.startswith("_")
                point.builders.append(tuple if silent else constant(" ".join(words)))
        self._firsts = _first_words(self._rules)

    def parse(self, places: Sequence[Sequence[Word]], rule: str) -> Parsed:
        """`places` has the words that start at each place. Too tangled a text has no reading."""
        places = [*places, ()]
        terminals = [frozenset(word.terminal for word in words) for words in places]
        whole = _Goal({}, [])
        goals, reached = {(rule, 0): whole}, 0
        work: list[tuple[_Point, int, Meanings, _Goal]] = [(self._rules[rule], 0, (), whole)]
        for _ in range(MOST_STEPS):
            if not work:
                return Parsed([it for end, it in whole.found if end == len(places) - 1], reached)
            point, at, parts, goal = work.pop()
            for build in point.builders:
                built = build(parts)
                if built is not None and (at, built) not in goal.found:
                    goal.found[at, built] = None
                    for after, before, outer in goal.waiting:
                        work.append((after, at, before + built, outer))
            if point.words:
                for terminal, end, meanings in places[at]:
                    if onward := point.words.get(terminal):
                        work.append((onward, end, parts + meanings, goal))
                        reached = max(reached, end)
            for name, after in self._openings(point, terminals[at]) if point.rules else ():
                if (inner := goals.get((name, at))) is None:
                    inner = goals[name, at] = _Goal({}, [])
                    work.append((self._rules[name], at, (), inner))
                inner.waiting.append((after, parts, goal))
                for end, built in inner.found:
                    work.append((after, end, parts + built, goal))
        return Parsed([], reached)

    def _openings(self, point: _Point, terminals: frozenset[str]) -> list[tuple[str, _Point]]:
        if (found := point.worth_trying.get(terminals)) is None:
            found = point.worth_trying[terminals] = [
                each for each in point.rules.items() if self._firsts[each[0]] & terminals
            ]
        return found


def constant(meaning: Hashable) -> Builder:
    """Adds one meaning to those of the parts."""
    return lambda parts: (*parts, meaning)


def _first_words(rules: dict[str, _Point]) -> dict[str, set[str]]:
    firsts, known = {name: set(point.words) for name, point in rules.items()}, -1
    while known != (known := sum(map(len, firsts.values()))):
        for name, point in rules.items():
            firsts[name].update(*(firsts[inner] for inner in point.rules))
    return firsts
