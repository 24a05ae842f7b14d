"""Parses the search language into a small tree. It knows no game and no field."""

import re
from functools import cache
from typing import NamedTuple

from django.utils.translation import gettext as _
from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from cards.search.folding import fold
from rules.core.wording import Refusal

MAX_LENGTH = 500
MAX_DEPTH = 20


# The query is folded first, so the grammar sees only lower case and straight quotes.
GRAMMAR = r"""
?start: either
?either: every (_OR every)*
?every: term (_AND? term)*
?term: NOT term -> negation
     | "(" either ")"
     | FIELD (QUOTED | WORD) -> field
     | EXACT (QUOTED | WORD) -> exact
     | (QUOTED | WORD) -> words

_OR.4: /(or|或)(?=[\s("]|$)/
_AND.4: /and(?=[\s("])/
FIELD.3: /[^\W\d][\w-]*(!=|<=|>=|[:=]|[<>](?!=))(?=\S)/
NOT.2: /-(?=[^\s)])/
EXACT.2: /!(?=[^\s)])/
QUOTED: /"[^"]*"/
WORD: /[^\s()"]+/
%ignore /\s+/
"""
CONNECTIVES = ("or", "或", "and")
FIELD_PARTS = re.compile(r"(.+?)(!=|<=|>=|[:=<>])$")
QUOTATION = re.compile(r'"[^"]*"')
# Chinese input methods, and phones, put a space after a colon or around a comparison.
LOOSE_OPERATOR = re.compile(r'("[^"]*")|(?<=\w)\s*(!=|<=|>=|[=<>])\s*')


class QueryError(Refusal):
    code = "bad_query"


class Words(NamedTuple):
    text: str


class Exact(NamedTuple):
    name: str


class Field(NamedTuple):
    name: str
    operator: str
    value: str


class Not(NamedTuple):
    term: "Node"


class Every(NamedTuple):
    terms: tuple["Node", ...]


class Either(NamedTuple):
    terms: tuple["Node", ...]


Node = Words | Exact | Field | Not | Every | Either


def _value(token: Token) -> str:
    return " ".join(token.strip('"').split())


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def either(self, *terms: Node) -> Node:
        return Either(terms)

    def every(self, *terms: Node) -> Node:
        return Every(terms)

    def negation(self, _: Token, term: Node) -> Node:
        return term.term if isinstance(term, Not) else Not(term)

    def field(self, head: Token, value: Token) -> Node:
        name, operator = FIELD_PARTS.findall(head)[0]
        return Field(name, operator, _value(value))

    def exact(self, _: Token, name: Token) -> Node:
        return Exact(_value(name))

    def words(self, text: Token) -> Node:
        return Words(_value(text))


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())


def parse(query: str) -> Node:
    if len(query) > MAX_LENGTH:
        raise QueryError(_("A search has at most %(limit)s characters.") % {"limit": MAX_LENGTH})
    folded = fold(query).replace("≥", ">=").replace("≤", "<=").strip()
    words = folded.split()
    if all(word.isalnum() and word not in CONNECTIVES for word in words):
        # Most searches are bare words, for which parsing would take longer than searching.
        return Words(folded) if len(words) == 1 else Every(tuple(map(Words, words)))
    _check_nesting(folded)
    try:
        tree: Node = _parser().parse(LOOSE_OPERATOR.sub(r"\1\2", folded))  # type: ignore[assignment]
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise QueryError(
                _("The search ends too soon, after “%(last)s”.") % {"last": folded.split()[-1]}
            ) from error
        found = error.token if isinstance(error, UnexpectedToken) else folded
        raise QueryError(
            _("“%(found)s” is out of place in this search.") % {"found": found}
        ) from error
    return tree


def _check_nesting(query: str) -> None:
    if query.count('"') % 2:
        raise QueryError(_("A quotation mark is never closed."))
    depth = 0
    for bracket in re.findall(r"[()]", QUOTATION.sub("", query)):
        depth += 1 if bracket == "(" else -1
        if depth > MAX_DEPTH:
            raise QueryError(
                _("A search nests at most %(limit)s levels deep.") % {"limit": MAX_DEPTH}
            )
    if depth > 0:
        raise QueryError(_("A bracket is never closed."))
