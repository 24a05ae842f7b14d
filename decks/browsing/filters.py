"""The filters on lists of decks, for the pages and the API alike."""

from collections import defaultdict
from typing import Any

import django_filters
from django.db.models import Case, Q, When

from cards.catalogue import pool_of
from cards.search.names import characters_named, key_for, named
from decks.browsing.sharing import card_term, identity_term, tag_term
from decks.collection.stock import Stocks
from decks.models import DeckQuerySet, Facet, SavedDeck
from rules.core.decks import Deck
from rules.core.game import Game
from rules.games import all_games

ORDERS = {"updated": "-updated", "created": "-created", "name": "name"}
LACKING = "lacking"  # those that the reader can most nearly build come first
COMPARED = 2000  # the latest decks that it sets against the collection. Any others follow


class DeckFilter(django_filters.FilterSet):
    game = django_filters.ChoiceFilter(choices=[(slug, slug) for slug in all_games()])
    q = django_filters.CharFilter("name", "icontains", max_length=200)
    legal = django_filters.BooleanFilter(widget=django_filters.widgets.BooleanWidget)
    order = django_filters.ChoiceFilter(
        choices=[(key, key) for key in (*ORDERS, LACKING)], method="in_order"
    )

    class Meta:
        model = SavedDeck
        fields: list[str] = []

    def in_order(self, decks: DeckQuerySet, name: str, value: str) -> DeckQuerySet:
        return decks if value == LACKING else decks.order_by(ORDERS[value], "id")

    def for_reader(self, decks: DeckQuerySet, stocks: Stocks) -> DeckQuerySet:
        """Filtered, and in an order that may depend on the reader's collection."""
        self.is_valid()  # a page leaves out a filter that is not
        decks = self.filter_queryset(decks)
        if self.form.cleaned_data.get("order") != LACKING:
            return decks
        ids = defaultdict(list)
        for deck_id, game, sections in decks.values_list("id", "game", "sections")[:COMPARED]:
            ids[stocks.lacking(Deck(game=game, sections=sections)) or 0].append(deck_id)
        lacking = Case(*(When(id__in=each, then=copies) for copies, each in ids.items()))
        return decks.order_by(lacking.asc(nulls_last=True), "-updated", "id") if ids else decks


class OwnDeckFilter(DeckFilter):
    tag = django_filters.CharFilter(method="tagged")

    def tagged(self, decks: DeckQuerySet, name: str, tag: str) -> DeckQuerySet:
        # SQLite cannot look inside a JSON list, and one user has few different lists of tags.
        matching = [Q(tags=tags) for tags in tag_lists(decks) if tag in tags]
        return decks.filter(Q(*matching[:500], _connector=Q.OR)) if matching else decks.none()


class PublicDeckFilter(DeckFilter):
    q = django_filters.CharFilter(
        method="with_words", max_length=200, help_text="Part of a deck's name, or one of its tags."
    )
    tag = django_filters.CharFilter(method="tagged", max_length=200)
    identity = django_filters.CharFilter(
        method="with_identity", max_length=200, help_text="Colours or a hero, with commas between."
    )
    card = django_filters.CharFilter(
        method="with_card", max_length=200, help_text="A card's number or name."
    )

    def with_words(self, decks: DeckQuerySet, name: str, words: str) -> DeckQuerySet:
        return decks.filter(name__icontains=words) | self.tagged(decks, name, words)

    def tagged(self, decks: DeckQuerySet, name: str, tag: str) -> DeckQuerySet:
        return _having(decks, [tag_term(game, tag) for game in self._games()])

    def with_identity(self, decks: DeckQuerySet, name: str, keys: str) -> DeckQuerySet:
        for key in keys.split(",")[:6]:
            decks = _having(decks, [identity_term(game, key.strip()) for game in self._games()])
        return decks

    def with_card(self, decks: DeckQuerySet, name: str, words: str) -> DeckQuerySet:
        terms = []
        for game in self._games():
            pool = pool_of(game)
            cards = (
                [pool[key]]
                if (key := key_for(pool, words))
                else [*named(pool, words), *characters_named(pool, words)]
            )
            terms += [card_term(game, card.code) for card in cards]
        return _having(decks, terms)

    def _games(self) -> list[Game]:
        chosen = self.form.cleaned_data.get("game")
        return [game for game in all_games().values() if chosen in (game.slug, "", None)]


def tag_lists(decks: DeckQuerySet) -> list[Any]:
    return list(decks.order_by().values_list("tags", flat=True).distinct())


def _having(decks: DeckQuerySet, terms: list[str]) -> DeckQuerySet:
    return decks.filter(id__in=Facet.objects.filter(term__in=terms).values("deck"))
