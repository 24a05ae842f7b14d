"""A card's own page."""

from html import escape
from typing import Any

from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.views.decorators.http import require_safe

from cards import extensions, glossary, relations
from cards.catalogue import pool_of
from cards.drawing.markup import inline_html, to_html
from cards.drawing.tiles import stats_html, tile, type_line
from cards.drawing.wording import languages_of, name_of, term_of, text_of
from cards.images.files import full_url
from cards.lookup import card_key
from cards.models import Origin
from cards.pages.filters import set_label
from cards.pages.links import card_url, linked_name
from cards.search.folding import HAN
from longbox.web.language import BOTH, card_language, interface_language
from longbox.web.vocabulary import in_readers_terms
from rules.core.cards import Card, CardText, Face, Pool, Printing
from rules.core.game import Game
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN, LANGUAGES, ZH


@require_safe
def card(request: HttpRequest, game: Game, code: str) -> HttpResponse:
    pool, language = pool_of(game), card_language(request)
    key = card_key(pool, code)
    found = pool[key]
    printings = [printing for printing in found.printings if printing.quantity]
    shown = pool.printing(key) if pool.printing(key) in printings else next(iter(printings), None)
    context = {
        "card": found,
        "name": name_of(found, language),
        "sides": [_side(game, pool, found, side, shown, language) for side in found.sides],
        "literal": _literal(game, found),
        "printings": [_printing(game, pool, printing, shown) for printing in printings],
        "tags": [
            (tag, term_of(tag.values, value))
            for tag in game.tags
            for value in found.reading.tags.get(tag.key, ())
        ],
        "terms": glossary.terms_of(game, found),
        "picks": _links(game, relations.picks(game, pool, found), language),
        "picked_by": _links(game, relations.picked_by(game, pool, found), language),
        "panels": extensions.drawn("card_panels", request, game, found),
    }
    return render(request, "cards/card.html", context)


def _side(
    game: Game, pool: Pool, card: Card, side: Card | Face, shown: Printing | None, language: str
) -> dict[str, Any]:
    is_front = side is card
    image = (shown.image if shown else "") if is_front else side.data.get("image")
    key = shown.key if is_front and shown else side.code
    # Where there is a translation for neither, both languages would show the same words.
    texts = {
        one: text_of(side, one) for one in languages_of(BOTH) if one in side.texts or one == EN
    }
    if ZH in texts and texts[EN].text == texts[ZH].text and HAN.search(texts[EN].text):
        del texts[EN]
    others = {one: text for one, text in side.texts.items() if one not in LANGUAGES}
    return {
        "name": name_of(side, language),
        "tile": tile(game, pool, key, languages_of(language)[0], art=False),
        "image": image and full_url(image),
        "type": type_line(game, side, language),
        "stats": stats_html(game, side),
        "versions": [_version(game, one, text) for one, text in texts.items()],
        "others": [_version(game, one, text) for one, text in others.items()],
    }


def _version(game: Game, language: str, text: CardText) -> dict[str, Any]:
    """A face's words in one language."""
    return {
        "language": ZH if HAN.search(text.text) else language,
        "language_name": capfirst(LANG_INFO.get(language, {}).get("name_local")) or language,
        "origin": str(dict(Origin.choices).get(text.origin, text.origin)),
        "name": inline_html(game, text.name),
        "subname": text.subname,
        "traits": " / ".join(text.traits),
        "text": _explained(game, text.text) if language in LANGUAGES else to_html(game, text.text),
        "flavor": plain(text.flavor),
    }


def _literal(game: Game, card: Card) -> str:
    """The literal English, unless it is already standing in for the official."""
    literal = in_readers_terms(card.reading.literal)
    return _explained(game, literal) if literal != text_of(card, EN).text else ""


def _explained(game: Game, text: str) -> SafeString:
    """The text, with the first use of each glossary term as a button that opens its meaning."""
    seen: set[Term] = set()

    def piece(words: str, term: Term | None) -> str:
        if term is None or term in seen:
            return escape(words)
        seen.add(term)
        target = escape(f"term-{term.key}")
        return f'<button class="term" popovertarget="{target}">{escape(words)}</button>'

    def words(run: str) -> str:
        return "".join(piece(*found) for found in glossary.pieces(game, run))

    return to_html(game, text, words)


def _printing(game: Game, pool: Pool, printing: Printing, shown: Printing | None) -> dict[str, Any]:
    return {
        "printing": printing,
        "url": card_url(game, printing.key),
        "set": set_label(pool, printing.set, interface_language()),
        "rarity": next((r.label for r in game.rarities if r.code == printing.rarity), None),
        "is_shown": printing == shown,
    }


def _links(game: Game, cards: list[Card], language: str) -> list[SafeString]:
    return [linked_name(game, card, card.code, language) for card in cards]
