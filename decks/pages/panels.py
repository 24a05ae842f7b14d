"""What decks and collections add to the catalogue's pages."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from cards.catalogue import pool_of
from cards.drawing.tiles import frame_of
from cards.drawing.wording import set_name
from decks.browsing import sharing
from decks.browsing.library import CHOICES, UNTITLED, JudgedDeck
from decks.collection.counts import counts_of
from decks.collection.progress import set_progress
from decks.models import SavedDeck
from longbox.web.language import interface_language
from rules.core.cards import Card, CardSet
from rules.core.game import Game


def card_in_decks(request: HttpRequest, game: Game, card: Card) -> str:
    pool = pool_of(game)
    usage = sharing.usage(game, pool, card)
    if not usage.total:
        return ""
    decks = JudgedDeck.each_of(usage.latest)
    context = {"pool": pool, "card": card, "usage": usage, "decks": decks}
    return render_to_string("decks/parts/card_in_decks.html", context, request)


def card_in_collection(request: HttpRequest, game: Game, card: Card) -> str:
    pool, counts = pool_of(game), counts_of(request.user, game)
    frame = frame_of(game, card)[0]
    holdings = [
        (p, set_name(pool, p.set, interface_language()), frame, counts.get(p.key, 0))
        for p in card.printings
    ]
    context = {"holdings": holdings, **_own_decks(request, game, card)}
    return render_to_string("decks/parts/card_in_collection.html", context, request)


def _own_decks(request: HttpRequest, game: Game, card: Card) -> dict[str, Any]:
    """The user's decks that have the card, and the latest of those that do not."""
    section = game.construction.section_for(card)
    keys = {card.code, *(key for p in card.printings for key in (p.code, p.key))}
    own = SavedDeck.objects.owned_by(request.user).kept().filter(game=game.slug)
    with_card, without = [], list[SavedDeck]()
    for saved in own.only("name", "game", "sections", "built"):
        lines = saved.sections.get(section, {})
        if copies := sum(lines[key] for key in keys & lines.keys()):
            with_card.append((saved, copies))
        elif len(without) < CHOICES:
            without.append(saved)
    return {
        "card": card,
        "section": section,
        "with_card": sorted(with_card[:CHOICES], key=lambda each: (each[0].name, each[0].id)),
        "without": without,
        "untitled": UNTITLED,
    }


def set_in_collection(request: HttpRequest, game: Game, card_set: CardSet) -> str:
    counts = counts_of(request.user, game)
    progress = set_progress(game, pool_of(game), counts, card_set.code)
    context = {"code": card_set.code, "progress": progress}
    if not progress.total:
        return ""
    return render_to_string("decks/parts/set_in_collection.html", context, request)
