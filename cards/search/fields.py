"""The fields of the search language: those of every game, and those that a game declares."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial, reduce
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from rapidfuzz import process

from cards import extensions
from cards.search.columns import Column
from cards.search.folding import name_key
from cards.search.index import Index, Values
from cards.search.query import QueryError
from longbox.web.language import in_both_languages, interface_language, say
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat, Term
from rules.core.wording import ZH, Text, listed, same

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
YES, NO = ("yes", "true", "1", "是"), ("no", "false", "0", "否")
LISTED_VALUES = 12
# The fields of every game: each one's label, and what else may be typed for it.
COMMON = {
    "name": (pgettext_lazy("search", "Name"), ("n", "名字", "卡名")),
    "text": (pgettext_lazy("search", "Text"), ("o", "oracle", "效果")),
    "trait": (pgettext_lazy("search", "Trait"), ("t", "特性")),
    "type": (pgettext_lazy("search", "Type"), ("kind",)),
    "set": (pgettext_lazy("search", "Set"), ("s", "e", "pack", "卡包")),
    "rarity": (pgettext_lazy("search", "Rarity"), ("r",)),
    "art": (pgettext_lazy("search", "Art tier"), ()),
    "environment": (pgettext_lazy("search", "Environment"), ("env",)),
    "number": (pgettext_lazy("search", "Number"), ("code", "cn")),
    "flavor": (pgettext_lazy("search", "Flavour"), ("ft",)),
}


def union(found: Iterable[int]) -> int:
    return reduce(operator.or_, found, 0)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known words to offer for a wrong one: all of them if they are few."""
    words = list(known)
    if len(words) > LISTED_VALUES:
        words = [near[0] for near in process.extract(word, words, limit=LISTED_VALUES // 2)]
    return say(listed(words))


def unknown_value(field: str, value: str, known: Iterable[str]) -> QueryError:
    words = {"field": field, "value": value, "known": nearest(value, known)}
    return QueryError(_("%(field)s has no “%(value)s”. Try %(known)s.") % words)


def shown(key: str, label: Text) -> str:
    """What the reader types for a field or a value."""
    return label.zh if interface_language() == ZH else key


def spellings(term: Term | Stat) -> list[str]:
    return [name_key(word) or word for word in (term.key, *term.aliases, *term.label)]


@dataclass(frozen=True)
class SearchField:
    key: str
    label: Text
    aliases: tuple[str, ...] = ()

    per_printing: bool = False

    @property
    def name(self) -> str:
        return shown(self.key, self.label).replace(" ", "")

    def find(self, index: Index, comparison: str, value: str) -> int:
        """The printings that match. The caller turns `!=` into the opposite of `=`."""
        raise NotImplementedError

    def present(self, index: Index) -> int:
        """The printings of which `!=` can be true."""
        return index.layout.everything

    def _only_equality(self, comparison: str) -> None:
        if comparison not in ":=":
            raise QueryError(
                _("%(field)s takes : = or !=, not %(operator)s.")
                % {"field": self.name, "operator": comparison}
            )


@dataclass(frozen=True, kw_only=True)
class TextField(SearchField):
    column: Callable[[Index], Column]
    whole: Callable[[Index, str], int] | None = None  # what `=` means, if more than `:`

    def find(self, index: Index, comparison: str, value: str) -> int:
        self._only_equality(comparison)
        if comparison == "=" and self.whole:
            return self.whole(index, value)
        return self.column(index).containing(value)


@dataclass(frozen=True, kw_only=True)
class NameField(SearchField):
    def find(self, index: Index, comparison: str, value: str) -> int:
        self._only_equality(comparison)
        if comparison == "=":
            return index.exactly_named(value)
        typed = name_key(value)
        found = index.names.containing(value) | index.pinyin.surely(typed)
        return found or (index.pinyin.perhaps(typed) if typed else 0)


@dataclass(frozen=True, kw_only=True)
class ValueField(SearchField):
    """A field with few distinct values, so that the printings of each can be kept."""

    values: Values

    def groups(self, index: Index) -> dict[Any, int]:
        return index.groups(self.key, self.values)


@dataclass(frozen=True, kw_only=True)
class NumberField(ValueField):
    def find(self, index: Index, comparison: str, value: str) -> int:
        groups = self.groups(index)
        if not NUMBER.fullmatch(value):
            if comparison in ":=" and (value == "x" or value.upper() in groups):
                return groups.get(value.upper(), 0)
            raise QueryError(
                _("%(field)s takes a number, not “%(value)s”.")
                % {"field": self.name, "value": value}
            )
        holds, wanted = COMPARISONS[comparison], float(value)
        return union(
            bits for n, bits in groups.items() if not isinstance(n, str) and holds(n, wanted)
        )

    def present(self, index: Index) -> int:
        return union(self.groups(index).values())


@dataclass(frozen=True, kw_only=True)
class UserField(SearchField):
    """A number that depends on who asks, so that the index cannot keep it."""

    count: extensions.UserCount

    def for_user(self, user: Any, game: Game, index: Index) -> SearchField:
        cards = defaultdict(list)
        for code, number in self.count.counts_for(user, game).items():
            if code in index.pool:
                cards[number].append(index.pool[code])
        groups = {number: index.of(each) for number, each in cards.items()}
        groups[0] = groups.get(0, 0) | index.layout.everything ^ union(groups.values())
        return _CountedField(self.key, self.label, values=lambda card, _: (), counted=groups)


@dataclass(frozen=True, kw_only=True)
class _CountedField(NumberField):
    counted: dict[int, int]

    def groups(self, index: Index) -> dict[Any, int]:
        return self.counted


@dataclass(frozen=True, kw_only=True)
class FlagField(ValueField):
    def find(self, index: Index, comparison: str, value: str) -> int:
        self._only_equality(comparison)
        if value not in YES + NO:
            raise unknown_value(self.name, value, (shown(w[0], same(w[-1])) for w in (YES, NO)))
        having = self.groups(index).get(True, 0)
        return having if value in YES else index.layout.everything ^ having


@dataclass(frozen=True, kw_only=True)
class WordField(ValueField):
    terms: tuple[Term, ...] = ()
    ranked: bool = False  # the terms are in order, so < and > mean something

    @cached_property
    def _keys(self) -> dict[str, str]:
        by_spelling = {word: t.key for t in reversed(self.terms) for word in spellings(t)}
        return by_spelling | {name_key(term.key): term.key for term in self.terms}

    def key_of(self, typed: str) -> str | None:
        return self._keys.get(name_key(typed) or typed)

    def words(self) -> dict[str, str]:
        """What the reader types for each key. A rarity goes by the code on the card."""
        return {t.key: t.key if self.ranked else shown(t.key, t.label) for t in self.terms}

    def choices(self, index: Index) -> list[Term]:
        """The values that some card has: the declared ones, then any others."""
        groups, declared = self.groups(index), {term.key for term in self.terms}
        others = sorted(str(value) for value in groups if value not in declared)
        return [t for t in self.terms if t.key in groups] + [Term(v, same(v)) for v in others]

    def find(self, index: Index, comparison: str, value: str) -> int:
        groups, word = self.groups(index), name_key(value) or value
        key = self.key_of(value)
        if self.ranked and key and comparison not in ":=":
            order, holds = [term.key for term in self.terms], COMPARISONS[comparison]
            wanted = order.index(key)
            return union(groups.get(k, 0) for at, k in enumerate(order) if holds(at, wanted))
        if key or not self.ranked:
            self._only_equality(comparison)
        if key:
            return groups.get(key, 0)
        spelled = index.groups(f"{self.key} as typed", self._spelled)
        if word not in spelled and self.terms:
            raise unknown_value(self.name, value, self.words().values())
        return spelled.get(word, 0)

    def _spelled(self, card: Card, printing: Printing) -> list[str]:
        return [name_key(str(value)) for value in self.values(card, printing)]


@dataclass(frozen=True, kw_only=True)
class SetField(ValueField):
    """Takes a set's code, its name in any language, or the code that its parts share."""

    def find(self, index: Index, comparison: str, value: str) -> int:
        self._only_equality(comparison)
        groups, codes = self.groups(index), index.pool.derived(_set_codes)
        return union(groups.get(code, 0) for code in codes.get(name_key(value), ()))


def _set_codes(pool: Pool) -> dict[str, list[str]]:
    codes: dict[str, list[str]] = {}
    for code, card_set in pool.sets.items():
        for word in {code.partition("-")[0], *card_set.names.values()}:
            codes.setdefault(name_key(word), []).append(code)
    return codes | {name_key(code): [code] for code in pool.sets}


def _whole_trait(index: Index, value: str) -> int:
    def traits(card: Card, _: Printing) -> set[str]:
        texts = (text for side in card.sides for text in side.texts.values())
        return {name_key(trait) for text in texts for trait in text.traits}

    return index.groups("trait", traits).get(name_key(value), 0)


def _common(kind: type[SearchField], key: str, **more: Any) -> SearchField:
    label, aliases = COMMON[key]
    return kind(key, in_both_languages(label), aliases, **more)


def _if_given(fact: str) -> Values:
    return lambda _, printing: filter(None, [getattr(printing, fact)])


def _declared(stat: Stat, values: Values) -> SearchField:
    if stat.type == "word":
        return WordField(stat.key, stat.label, stat.aliases, values=values, terms=stat.values)
    kind = NumberField if stat.type == "number" else FlagField
    return kind(stat.key, stat.label, stat.aliases, values=values)


def _kinds(card: Card, _: Printing) -> list[str]:
    return [side.kind for side in card.sides]


def _stat_values(key: str) -> Values:
    def values(card: Card, _: Printing) -> list[Any]:
        found = [side.stats[key] for side in card.sides if side.stats.get(key) is not None]
        return [item for v in found for item in (v if isinstance(v, list | tuple) else [v])]

    return values


def _tag_values(key: str) -> Values:
    return lambda card, _: card.reading.tags.get(key, ())


@cache
def fields_of(game: Game) -> dict[str, SearchField]:
    """The game's fields by key, in the order in which help lists them."""
    tiers = {rarity.code: rarity.art_tier for rarity in game.rarities}
    rarities = tuple(Term(rarity.code, rarity.label) for rarity in game.rarities)
    of_printing = partial(_common, per_printing=True)
    fields = [
        _common(NameField, "name"),
        _common(TextField, "text", column=lambda i: i.texts),
        _common(TextField, "trait", column=lambda i: i.traits, whole=_whole_trait),
        _common(WordField, "type", values=_kinds, terms=game.kinds),
        of_printing(SetField, "set", values=lambda _, p: [p.set]),
        of_printing(WordField, "rarity", values=_if_given("rarity"), terms=rarities, ranked=True),
        *(_declared(stat, _stat_values(stat.key)) for stat in game.stats),
        *(_declared(tag, _tag_values(tag.key)) for tag in game.tags),
        of_printing(NumberField, "art", values=lambda _, p: [tiers.get(p.rarity, 0)]),
        of_printing(WordField, "environment", values=_if_given("environment")),
        _common(TextField, "number", column=lambda i: i.numbers),
        _common(TextField, "flavor", column=lambda i: i.flavors),
        *(
            UserField(key, in_both_languages(count.wording), count=count)
            for key, count in extensions.user_counts.items()
        ),
    ]
    return {field.key: field for field in fields}


@cache
def field_names(game: Game) -> dict[str, SearchField]:
    """Every name by which a field can be typed. Keys outrank aliases, and aliases labels."""
    fields = list(reversed(fields_of(game).values()))
    return {
        **{name_key(label): field for field in fields for label in field.label},
        **{name_key(alias): field for field in fields for alias in field.aliases},
        **{name_key(field.key): field for field in fields},
    }
