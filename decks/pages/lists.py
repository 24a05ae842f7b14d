"""Lists of decks: a user's own, their bin, the ready ones and the community's."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from cards.search.names import suggest
from decks.browsing.choosing import ReadyQuery, featured, ready_matching
from decks.browsing.filters import OwnDeckFilter, PublicDeckFilter, tag_lists
from decks.browsing.library import JudgedDeck
from decks.browsing.shipped import Kind
from decks.collection.stock import Need, Stock, Stocks
from decks.models import DeckQuerySet, SavedDeck
from longbox.api.inputs import from_page
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.vocabulary import Term

PAGE = 24


@require_safe
def own(request: HttpRequest, game: Game) -> HttpResponse:
    decks = SavedDeck.objects.owned_by(request.user).filter(game=game.slug)
    in_bin, binned = "bin" in request.GET, decks.exclude(binned=None)
    shown = binned if in_bin else decks.kept()
    stocks = Stocks(request.user)
    context = {
        **_page(request, OwnDeckFilter(request.GET).for_reader(shown, stocks), stocks[game]),
        "in_bin": in_bin,
        "binned": binned.count(),
        "tags": sorted({tag for tags in tag_lists(shown) for tag in tags}),
        "ready": _shelf(featured(game), stocks[game]),
    }
    return render(request, "decks/list.html", context)


@require_safe
def ready(request: HttpRequest, game: Game) -> HttpResponse:
    query, stocks = from_page(request.GET, ReadyQuery), Stocks(request.user)
    page = Paginator(ready_matching(game, query, stocks), PAGE).get_page(request.GET.get("page"))
    context = _listing(page, page, stocks[game]) | {"query": query, "kinds": Kind.choices}
    return render(request, "decks/ready.html", context)


@require_safe
def public(request: HttpRequest, game: Game) -> HttpResponse:
    given, pool = request.GET.copy(), pool_of(game)
    chosen = [key for keys in given.getlist("identity") for key in keys.split(",") if key]
    given["game"], given["identity"] = game.slug, ",".join(chosen)
    stocks = Stocks(request.user)
    decks = PublicDeckFilter(given).for_reader(SavedDeck.objects.public(), stocks)
    context = _page(request, decks.prefetch_related("owner"), stocks[game])
    card = given.get("card", "")[:200]
    context |= {
        "identities": pool.derived(_identities, game),
        "chosen": chosen,
        "suggestions": suggest(pool, card) if card and not context["decks"] else [],
    }
    return render(request, "decks/public.html", context)


def _page(request: HttpRequest, decks: DeckQuerySet, stock: Stock) -> dict[str, Any]:
    page = Paginator(decks.defer("notes"), PAGE).get_page(request.GET.get("page"))
    return _listing(page, JudgedDeck.each_of(page), stock)


def _listing(page: object, decks: Iterable[JudgedDeck], stock: Stock) -> dict[str, Any]:
    return {"page": page, "decks": _shelf(decks, stock), "pool": stock.pool, "stock": stock}


def _shelf(decks: Iterable[JudgedDeck], stock: Stock) -> list[tuple[JudgedDeck, int, list[Need]]]:
    return [(deck, stock.lacking(deck.file), stock.needs(deck.file)) for deck in decks]


def _identities(pool: Pool, game: Game) -> list[Term]:
    """Everything that a deck can be called by, found by asking about the smallest decks."""
    construction = game.construction
    decks = [
        Deck(game=game.slug, sections={construction.section_for(card): {card.code: 1}})
        for card in pool
    ]
    decks += [
        Deck(game=game.slug, options={s.key: [term.key] if s.type == "choices" else term.key})
        for s in construction.options
        for term in s.choices(pool)
    ]
    terms = (term for deck in decks for term in construction.identity(deck, pool))
    return list({term.key: term for term in terms}.values())
