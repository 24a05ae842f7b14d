"""Works out which printings a parsed query matches."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from cards.search.fields import (
    SearchField,
    UserField,
    field_names,
    fields_of,
    nearest,
    union,
    unknown_value,
)
from cards.search.flags import IS, NOT, flag_named, flagged
from cards.search.folding import fold, name_key
from cards.search.index import Index
from cards.search.names import key_for
from cards.search.ordering import ORDER
from cards.search.query import Either, Every, Exact, Field, Node, Not, QueryError, Words
from rules.core.game import Game

DIRECTION, UNIQUE = ("direction", "dir", "方向"), ("unique", "列出")
ONE_FOR_EACH = {
    "cards": False,
    "prints": True,
    "printings": True,
    "art": True,
    "卡牌": False,
    "版本": True,
}
DESCENDING = {"asc": False, "desc": True, "升序": False, "降序": True}


class Matcher:
    """One query's run. Besides the matches, it notes how they should be shown."""

    def __init__(self, game: Game, index: Index, user: Any) -> None:
        self.game = game
        self.index = index
        self.layout = index.layout
        self.user = user
        self.order = ""
        self.descending = False
        self.prints = False
        self.wants_practice = self.wants_retired = False
        self.words: list[str] = []  # those that a name or number was meant to have
        self._negated = False
        self._users_fields: dict[str, SearchField] = {}

    def run(self, query: Node) -> int:
        filters = self._without_options(query)
        return self.layout.everything if filters is None else self._match(filters)

    def _without_options(self, node: Node) -> Node | None:
        """Take out `order:` and the like, which apply to the whole search wherever they stand."""
        if isinstance(node, Every | Either):
            terms = tuple(filter(None, map(self._without_options, node.terms)))
            return type(node)(terms) if terms else None
        if isinstance(node, Not):
            term = self._without_options(node.term)
            return None if term is None else Not(term)
        if not isinstance(node, Field):
            return node
        if node.name in ORDER:
            self.order = node.value.lstrip("-")
            self.descending |= node.value.startswith("-")
        elif node.name in DIRECTION:
            self.descending = _chosen(node, DESCENDING)
        elif node.name in UNIQUE and (
            node.value in ONE_FOR_EACH or node.name not in fields_of(self.game)
        ):
            self.prints = _chosen(node, ONE_FOR_EACH)
        else:
            return node
        return None

    def _match(self, node: Node) -> int:
        match node:
            case Words(text):
                return self._words(text)
            case Exact(name):
                self._note(name)
                return self.index.exactly_named(name) or self.index.pinyin.surely(name_key(name))
            case Field():
                return self._field(node)
            case Not(term):
                self._negated = not self._negated
                found = self._match(term)
                self._negated = not self._negated
                return self._opposite(found)
            case Either(terms):
                return union([self._match(term) for term in terms])
            case Every(terms):
                return self._every(terms)

    def _opposite(self, found: int) -> int:
        """`-set:a` means the cards that are not in that set, unless printings are listed."""
        return self.layout.everything ^ (found if self.prints else self.layout.whole_cards(found))

    def _every(self, terms: tuple[Node, ...]) -> int:
        found = self.layout.everything
        equalities = set()
        for term in self._with_imprint_read(terms):
            matched = self._match(term)
            if isinstance(term, Field) and term.operator in ":=":
                field = field_names(self.game).get(name_key(term.name))
                if field and field.per_printing and field.key in equalities:
                    # No printing is in two sets, so `set:a set:b` asks for cards that are.
                    matched = self.layout.whole_cards(matched)
                equalities.add(field.key if field else "")
            found &= matched
        words = [term.text for term in terms if isinstance(term, Words)]
        if len(words) == len(terms) > 1:
            found |= self.index.pinyin.surely("".join(words))  # typed with spaces
        return found

    def _with_imprint_read(self, terms: tuple[Node, ...]) -> Iterable[Node]:
        """Beside a card's number, a rarity or "foil" names the printing, as on the card."""
        marks = _imprint_marks(self.game)
        words = [term.text for term in terms if isinstance(term, Words)]
        if marks.keys().isdisjoint(words) or not any(key_for(self.index.pool, w) for w in words):
            return terms
        return [marks.get(term.text, term) if isinstance(term, Words) else term for term in terms]

    def _words(self, text: str) -> int:
        self._note(text)
        index = self.index
        if text.endswith((*":=<>",)) and name_key(text) in (*field_names(self.game), *IS, *ORDER):
            raise QueryError(_("“%s” needs a value after it.") % text)
        found = index.numbered(text) | index.pinyin.surely(text.replace(" ", ""))
        for column in (index.names, index.texts, index.traits):
            found |= column.containing(text)
        return found or index.pinyin.perhaps(text)

    def _field(self, term: Field) -> int:
        if term.name in IS + NOT:
            return self._flag(term)
        field = self._field_named(term.name)
        if term.operator == "!=":
            equal = field.find(self.index, "=", term.value)
            return field.present(self.index) & self._opposite(equal)
        found = field.find(self.index, term.operator, term.value)
        if field.key in ("name", "number"):
            self._note(term.value)
        elif field.key == "set" and not self._negated:
            self.wants_practice |= bool(found & self.index.practice)
        return found

    def _flag(self, term: Field) -> int:
        key = flag_named(self.game, term.value)
        found = flagged(self.game, self.index, key, self.user)
        self.wants_practice |= key == "practice"
        self.wants_retired |= key == "retired"
        return self._opposite(found) if (term.name in NOT) != (term.operator == "!=") else found

    def _field_named(self, name: str) -> SearchField:
        field = field_names(self.game).get(name_key(name))
        if field is None:
            known = nearest(name, (field.name for field in fields_of(self.game).values()))
            raise QueryError(
                _("There is no field “%(name)s”. Try %(known)s, or put the words in quotes.")
                % {"name": name, "known": known}
            )
        if isinstance(field, UserField) and field.key not in self._users_fields:
            self._users_fields[field.key] = field.for_user(self.user, self.game, self.index)
        return self._users_fields.get(field.key, field)

    def _note(self, words: str) -> None:
        if not self._negated:
            self.words.append(words)


@cache
def _imprint_marks(game: Game) -> dict[str, Field]:
    codes = [fold(rarity.code) for rarity in game.rarities]
    foil = dict.fromkeys(("foil", "闪"), Field("is", ":", "foil"))
    return foil | {code: Field("rarity", ":", code) for code in codes}


def _chosen(term: Field, choices: dict[str, bool]) -> bool:
    if term.value not in choices:
        raise unknown_value(term.name, term.value, choices)
    return choices[term.value]
