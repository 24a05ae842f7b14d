"""A card as JSON, for the API and for `longbox search --json`."""

from typing import Any

from cards import relations
from cards.drawing.wording import text_of
from cards.glossary import terms_of
from cards.images.files import full_url, thumbnail_url
from cards.search.finding import Hit
from longbox.web.language import say
from rules.core.cards import Card, CardText, Face, Pool, Printing
from rules.core.game import Game
from rules.core.markup import plain
from rules.core.vocabulary import Term
from rules.core.wording import EN, ZH

Json = dict[str, Any]


def card_json(game: Game, hit: Hit, language: str, one_printing: bool = False) -> Json:
    """What a search gives for each card, or with `one_printing` for each printing."""
    card = hit.card
    printings = [hit.printing] if one_printing else [p for p in card.printings if p.quantity]
    return {
        **_side(card, language),
        "code": hit.printing.code if one_printing else card.code,
        "printings": [printing_json(game, printing) for printing in printings],
        "faces": [_side(face, language) for face in card.faces],
        "automated": not card.reading.manual,
        "practice": card.practice,
    }


def detail_json(game: Game, pool: Pool, card: Card, language: str) -> Json:
    """Everything on the card's page."""
    reading = card.reading
    return {
        **card_json(game, Hit(card, Printing(card.code, "")), language),
        "texts": {code: _words(text) for code, text in card.texts.items()},
        "literal": reading.literal,
        "manual": say(reading.manual) or None,
        "notices": [say(notice) for notice in reading.notices],
        "tags": reading.tags,
        "glossary": [term_json(term) for term in terms_of(game, card)],
        "picks": [other.code for other in relations.picks(game, pool, card)],
        "picked_by": [other.code for other in relations.picked_by(game, pool, card)],
    }


def printing_json(game: Game, printing: Printing) -> Json:
    pictures = {"image": full_url(printing.image), "thumbnail": thumbnail_url(printing.image)}
    return {
        "code": printing.code,
        "key": printing.key,
        "set": printing.set,
        "rarity": printing.rarity,
        "art_tier": next((r.art_tier for r in game.rarities if r.code == printing.rarity), 0),
        "foil": printing.foil,
        **({"environment": printing.environment} if printing.environment else {}),
        **(pictures if printing.image else {}),
    }


def term_json(term: Term) -> Json:
    return {
        "key": term.key,
        "names": {EN: term.label.en, ZH: term.label.zh},
        "aliases": term.aliases,
        "meaning": say(term.meaning),
    }


def _side(side: Card | Face, language: str) -> Json:
    words = _words(text_of(side, language))
    return {"code": side.code, **words, "type": side.kind, "stats": side.stats}


def _words(text: CardText) -> Json:
    return {
        "name": plain(text.name),
        **({"subname": text.subname} if text.subname else {}),
        "text": plain(text.text),
        "traits": text.traits,
        "origin": text.origin,
    }
