"""The cards that a format's search finds. It is stricter than the card browser's."""

from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from django.utils.translation import gettext as _

from cards.search.fields import field_names, nearest
from cards.search.finding import search
from cards.search.folding import name_key
from cards.search.index import Index
from cards.search.matching import Matcher
from cards.search.query import Either, Every, Exact, Field, Node, Not, Words, parse
from decks.clubs.parts import Parts
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal

REMEMBERED = 128
NAMING_FIELDS = ("name", "number", "trait", "text")  # any other refuses a wrong value by itself


class Found(NamedTuple):
    codes: frozenset[str]
    parts: frozenset[str]  # of a deck. Where the search finds nothing for one, it is left open.
    is_practice: bool


class Everyone:
    """Searches in place of a user, so that a term about one user's cards is refused."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Refusal(_("A format is the same for everyone, so it cannot search a collection."))


def cards_found(game: Game, pool: Pool, query: str) -> Found:
    """Or a Refusal that says what is wrong with the search."""
    return pool.remembering(_find, REMEMBERED)(game, query)


def unknown_set(pool: Pool, code: str) -> Refusal:
    words = {"set": code[:60], "known": nearest(code, pool.sets)}
    return Refusal(_("There is no set “%(set)s”. Try %(known)s.") % words)


def _find(pool: Pool, game: Game, query: str) -> Found:
    cards = search(game, pool, query, user=Everyone(), practice=True).cards()
    for term in _terms(parse(query)):
        _check_known(game, pool, term)
    if not (parts := pool.derived(Parts, game).among(cards)):
        raise Refusal(_("The search finds no card that a player could choose."))
    codes = frozenset(card.code for card in cards)
    return Found(codes, frozenset(parts), all(card.practice for card in cards))


def _terms(node: Node) -> Iterator[Words | Exact | Field]:
    if isinstance(node, Every | Either):
        for term in node.terms:
            yield from _terms(term)
    elif isinstance(node, Not):
        yield from _terms(node.term)
    else:
        yield node


def _check_known(game: Game, pool: Pool, term: Words | Exact | Field) -> None:
    """A misspelt set or card would silently let cards in, or leave them out."""
    key = "name"
    if isinstance(term, Field):
        field = field_names(game).get(name_key(term.name))
        if field is None or field.key not in ("set", *NAMING_FIELDS):
            return
        key, term = field.key, term._replace(operator=term.operator.removeprefix("!"))
    if Matcher(game, pool.derived(Index), Everyone()).run(term):
        return
    if key == "set":
        raise unknown_set(pool, term[-1])
    raise Refusal(_("No card matches “%(words)s”.") % {"words": term[-1]})
