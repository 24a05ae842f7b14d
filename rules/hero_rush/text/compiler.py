"""From a card's text to its program: lines, headers, sentences, and exactly one meaning."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.parsing.earley import MAX_PARSES
from rules.core.parsing.errors import AMBIGUOUS, TOO_LONG, UNFINISHED, Stopped
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.cleaning import clean_lines
from rules.hero_rush.text.errors import NO_EVENT, NO_HEADER, NOT_CONTINUOUS
from rules.hero_rush.text.lexicon import KEYWORDS, KINDS, NUMERALS, ZONES
from rules.hero_rush.text.meaning import flow
from rules.hero_rush.text.meaning.events import ANYWHERE
from rules.hero_rush.text.meaning.scope import Scope
from rules.hero_rush.text.meaning.sparing import without_idle_choices
from rules.hero_rush.text.parser import parses, split_words

MAX_LINE = 300
MAX_LINES = 12

_TAGS: dict[str, t.Zone] = {
    word: zone
    for word, zone in {**ZONES, "撤退": "retreat"}.items()
    if zone not in ("timeline", "deck", "deck_top", "deck_bottom")
}
_TAG = f"(?:{'|'.join(_TAGS)})"
_HEADER = re.compile(
    rf"(?P<kind>{'|'.join(KINDS)})【(?P<zones>{_TAG}(?:[/、或·]{_TAG}){{0,3}})"
    rf"(?:(?:[/·，]|】【)[每1一]?回合(?P<limit>[1-9{''.join(NUMERALS)}])次)?】：?"
)
_KEYWORD = re.compile("|".join(KEYWORDS))
_KEYWORD_RUN = re.compile(rf"(?:(?:能力)?【?(?:{_KEYWORD.pattern})(?!·起动)】?[、，。/·]?)*")
_ANY_OTHER = (t.Select(ANYWHERE), t.Select(ANYWHERE, "attachment"))


class Failure(NamedTuple):
    line: str
    stop: Stopped


class Compiled(NamedTuple):
    program: t.Program  # the lines that were understood
    failures: list[Failure]


def compile_text(text: str) -> Compiled:
    keywords: dict[t.Keyword, None] = {}
    abilities: list[t.Ability] = []
    failures = []
    for number, line in enumerate(clean_lines(text), 1):
        if number > MAX_LINES:
            failures.append(Failure(line, Stopped(TOO_LONG, 0)))
            break
        start = run.end() if (run := _KEYWORD_RUN.match(line)) else 0
        rest = line[start:]
        try:
            abilities += compile_line(rest) if rest else ()
        except Stopped as stop:
            failures.append(Failure(rest, stop))
        else:
            keywords |= dict.fromkeys(KEYWORDS[word] for word in _KEYWORD.findall(line[:start]))
    return Compiled(t.Program(tuple(keywords), tuple(abilities)), failures)


@lru_cache(maxsize=2048)
def compile_line(line: str) -> tuple[t.Ability, ...]:
    """The ability on a cleaned line: one for each zone that its header names."""
    if len(line) > MAX_LINE:
        raise Stopped(TOO_LONG, MAX_LINE)
    header = _HEADER.match(line)
    if not header:
        raise Stopped(NO_HEADER, 0)
    kind = KINDS[header["kind"]]
    limit = header["limit"] and (NUMERALS.get(header["limit"]) or int(header["limit"]))
    zones = [_TAGS[tag] for tag in re.split("[/、或·]", header["zones"])]
    if limit and (kind == "continuous" or len(zones) > 1):
        raise Stopped(NO_HEADER, header.start("limit"))
    options = _parse(split_words(line, header.end()), kind, header.end())
    ability = _only_meaning(options, kind, header.end())
    return tuple(replace(ability, zone=zone, limit=limit, text=line) for zone in zones)


def _parse(words: list[Syntax], kind: t.AbilityKind, start: int) -> list[list[Syntax]]:
    """The parses of a trigger's event, if there is one, and then of each sentence."""
    sentences: list[list[Syntax]] = [[]]
    for word in words:
        if word.name == "。":
            sentences.append([])
        else:
            sentences[-1].append(word)
    options = []
    if kind == "trigger":
        ends = [index + 1 for index, word in enumerate(sentences[0]) if word.name == "时"]
        if not ends:
            raise Stopped(NO_EVENT, start)
        event, rest = sentences[0][: ends[-1]], sentences[0][ends[-1] :]
        options.append(parses(event, "trigger"))
        sentences[0] = rest[1:] if rest and rest[0].name == "，" else rest
    if not any(sentences):
        raise Stopped(UNFINISHED, words[-1].at if words else start)
    return options + [parses(sentence, "sentence") for sentence in sentences if sentence]


def _only_meaning(options: list[list[Syntax]], kind: t.AbilityKind, start: int) -> t.Ability:
    doubtful = next((each[0].at for each in options if len(each) > 1), start)
    if prod(map(len, options)) > MAX_PARSES:
        raise Stopped(AMBIGUOUS, doubtful)
    meanings, stops = set(), []
    for parse in product(*options):
        try:
            meanings.add(_ability(parse, kind))
        except Stopped as stop:
            stops.append(stop)
    if len(meanings) > 1:
        raise Stopped(AMBIGUOUS, doubtful)
    if not meanings:
        raise max(stops, key=lambda stop: (stop.at, stop.reason))
    return meanings.pop()


def _ability(parse: Sequence[Syntax], kind: t.AbilityKind) -> t.Ability:
    scope = Scope(continuous=kind == "continuous")
    first, *rest = parse
    during = None
    if first.parts[0].name == "guard":
        during = scope.read(first.parts[0].part("during"))
        first = first._replace(parts=first.parts[1:])
    if kind == "trigger":
        scope.events = scope.read(first)
    body = flow.body(scope, rest if kind == "trigger" else [first, *rest])
    ability = t.Ability(kind, "field", without_idle_choices(body), scope.events, during)
    if scope.continuous and not can_be_continuous(body):
        raise Stopped(NOT_CONTINUOUS, first.at)
    return _tidied(ability)


def can_be_continuous(body: t.Action) -> bool:
    """Whether it only gives and forbids, with nothing to choose."""
    allowed = t.Steps | t.If | t.ForEach | t.AsPlayer | t.Give | t.Forbid
    return all(isinstance(n, allowed) for n in t.walk(body) if isinstance(n, t.Action | t.Pick))


def _tidied(ability: t.Ability) -> t.Ability:
    """The ability without the names that nothing uses, and with the others in order."""
    used = dict.fromkeys(node.name for node in t.walk(ability) if isinstance(node, t.Ref))
    names = {name: f"card{index}" for index, name in enumerate(used, 1)}

    def rename(node: t.Node) -> t.Node:
        if isinstance(node, t.Select | t.Draw):
            return replace(node, bind=names.get(node.bind, ""))
        if isinstance(node, t.Ref | t.ForEach):
            return replace(node, name=names[node.name])
        if isinstance(node, t.Happens) and node.other in _ANY_OTHER:
            return replace(node, other=None)
        return node

    tidied: t.Ability = t.rewrite(ability, rename)
    return tidied
