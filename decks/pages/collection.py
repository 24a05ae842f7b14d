"""A collection's pages: progress in every set, counts by set or by search, and built decks."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from cards.checklists import contents
from cards.drawing.tiles import frame_of
from cards.drawing.wording import name_of, set_name, spoken
from cards.search.finding import search
from decks.collection.counts import counts_of
from decks.collection.products import product
from decks.collection.progress import progress_by_set, set_progress
from decks.collection.stock import Stock
from longbox.web.language import card_language, interface_language
from rules.core.cards import Card, Pool, Printing
from rules.core.game import Game
from rules.core.wording import Refusal

FOUND = 60  # printings shown for a search
Counts = dict[str, int]


def _practice_sets(pool: Pool) -> set[str]:
    return {printing.set for card in pool if card.practice for printing in card.printings}


@require_safe
def overview(request: HttpRequest, game: Game) -> HttpResponse:
    pool, counts, language = pool_of(game), counts_of(request.user, game), interface_language()
    practice_sets = pool.derived(_practice_sets)
    progress = sorted(progress_by_set(game, pool, counts), key=lambda p: p.set in practice_sets)
    context = {
        "sets": [
            (p.set, set_name(pool, p.set, language), p, pool.derived(product, game, p.set))
            for p in progress
        ],
        "copies": sum(counts.values()),
        "printings": len(counts),
    }
    return render(request, "decks/collection.html", context | _found(request, game, counts))


@require_safe
def one_set(request: HttpRequest, game: Game, code: str) -> HttpResponse:
    pool, counts = pool_of(game), counts_of(request.user, game)
    if not (pairs := pool.derived(contents).get(code)):
        raise Http404
    context = {
        "code": code,
        "name": set_name(pool, code, interface_language()),
        "box": pool.derived(product, game, code),
        "progress": set_progress(game, pool, counts, code),
        "holdings": _holdings(request, game, pairs, counts),
    }
    found = _found(request, game, counts, code)
    return render(request, "decks/collection_set.html", context | found)


def _found(request: HttpRequest, game: Game, counts: Counts, code: str = "") -> dict[str, Any]:
    """Every printing of the cards that match, perhaps within one set. Those that match lead."""
    if not request.GET.get("q", "").strip():
        return {}
    pool = pool_of(game)
    try:
        hits = search(game, pool, request.GET["q"], user=request.user, practice=bool(code))
    except Refusal as refusal:
        return {"refusal": spoken(pool, refusal.text, card_language(request))}
    pairs = dict.fromkeys(
        (hit.card.code, printing.key)
        for hit in hits
        for printing in (hit.printing, *hit.card.printings)
        if code in ("", printing.set)
    )
    shown = [(pool[card], p) for card, key in [*pairs][:FOUND] if (p := pool.printing(key))]
    return {
        "holdings": _holdings(request, game, shown, counts),
        "cards": len({card for card, _key in pairs}),
        "more": len(pairs) > FOUND,
    }


def _holdings(
    request: HttpRequest, game: Game, pairs: Iterable[tuple[Card, Printing]], counts: Counts
) -> list[tuple[Printing, str, str, int]]:
    language = card_language(request)
    return [
        (printing, name_of(card, language), frame_of(game, card)[0], counts.get(printing.key, 0))
        for card, printing in pairs
    ]


@require_safe
def built(request: HttpRequest, game: Game) -> HttpResponse:
    """The decks that a user has together in real cards, and the cards that they fight over."""
    stock = Stock(request.user, game)
    context = {
        "pool": stock.pool,
        "stock": stock,
        "conflicts": stock.conflicts(),
        "decks": [(deck, stock.lacking(deck.file), stock.moves(deck)) for deck in stock.built],
    }
    return render(request, "decks/built.html", context)
