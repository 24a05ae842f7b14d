"""What the browser's filters do: each edits the query, so the address holds the whole search."""

import re

from django.utils.translation import pgettext

from cards.search.query import Either, Field, QueryError, parse
from cards.search.spelling import keys_of, written
from rules.core.game import Game

PIECE = re.compile(r'["“”][^"“”]*["“”]?|\s+|.', re.DOTALL)


class Refinement:
    """A query, split into the terms that filters stand for and whatever else was typed."""

    def __init__(self, game: Game, query: str) -> None:
        self.game = game
        self.chosen: dict[str, list[str]] = {}  # by field
        self._typed: list[str] = []
        terms = _top_level(query)
        if {"or", "或"} & {term.lower() for term in terms}:
            terms = [f"({query})"]
        for term in terms:
            field, values = self._as_filter(term)
            joins = self._narrows(field) and len(values) == 1
            if field and (joins or not (self._narrows(field) or field in self.chosen)):
                self.chosen.setdefault(field, []).extend(values)
            else:
                self._typed.append(term)

    def toggle(self, field: str, value: str) -> None:
        values = self.chosen.setdefault(field, [])
        if value in values:
            values.remove(value)
        else:
            values.append(value)

    def choose(self, field: str, value: str) -> None:
        self.chosen[field] = [value] if value else []

    def __str__(self) -> str:
        terms, either = list(self._typed), " {} ".format(pgettext("search", "or"))
        for field, values in self.chosen.items():
            parts = [written(self.game, field, value) for value in values]
            is_either = len(parts) > 1 and not self._narrows(field)
            terms += [f"({either.join(parts)})"] if is_either else parts
        return " ".join(terms)

    def _narrows(self, field: str) -> bool:
        """Two tags ask for cards with both. Two colours or levels ask for either."""
        return field == "is" or any(tag.key == field for tag in self.game.tags)

    def _as_filter(self, term: str) -> tuple[str, list[str]]:
        try:
            node = parse(term)
        except QueryError:
            return "", []
        pairs = []
        for part in node.terms if isinstance(node, Either) else [node]:
            if not isinstance(part, Field) or part.operator != ":":
                return "", []
            pairs.append(keys_of(self.game, part.name, part.value))
        fields = {field for field, _ in pairs}
        return (fields.pop(), [value for _, value in pairs]) if len(fields) == 1 else ("", [])


def _top_level(query: str) -> list[str]:
    """Split at the spaces that are outside quotes and brackets."""
    terms, depth = [""], 0
    for piece in PIECE.findall(query):
        depth += (piece in "(（") - (piece in ")）")
        if piece.isspace() and depth <= 0:
            terms.append("")
        else:
            terms[-1] += piece
    return [term for term in terms if term]
