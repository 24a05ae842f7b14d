"""Turns a game's rows into the plain cards that the rules, the search and the pages use."""

import sys
from collections import defaultdict
from typing import Any

import msgspec
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from msgspec.structs import replace

from cards import models
from cards.models import Source
from rules.core.cards import Card, CardSet, CardText, Face, Pool, Printing, Reading
from rules.core.game import Game

OWN = "own"  # in Card.data: the site's owner wrote this card
RETIRED = "retired"  # likewise: and took it back, but decks or collections have it

Texts = dict[str, CardText]


def load_pool(game: Game) -> Pool:
    cards = load_cards(game)
    place = {card.printings[0].set: card.practice for card in cards.values() if card.printings}
    sets = [
        CardSet(row.code, row.names, row.released)
        for row in models.CardSet.objects.filter(game=game.slug).order_by("position", "code")
    ]
    sets.sort(key=lambda card_set: place.get(card_set.code, False))
    return Pool(cards.values(), sets, _tables(game))


def load_cards(game: Game) -> dict[int, Card]:
    """Every card of the game, in the catalogue's order, by the id of its row."""
    texts, printings = _texts(game), _printings(game)
    holder = {printing.code: id_ for id_, found in printings.items() for printing in found}
    rows = _values(
        models.Card.objects.filter(game=game.slug),
        ("source", "position", "code", "id", "kind"),
        ("stats", "data", "faces", "face_images", "reading"),
    )
    rows.sort(key=lambda row: (Source.values.index(row[0]), *row[1:3]))
    decode = msgspec.json.decode
    cards = {}
    for source, _, code, id_, kind, stats, data, faces, images, reading in rows:
        if holder.get(code, id_) != id_ or (id_, "") not in texts:
            continue  # it turned out to be a reprint, and its number now finds the original
        cards[id_] = Card(
            code=code,
            kind=kind,
            texts=texts[id_, ""],
            stats=decode(stats),
            data=decode(data) | ({OWN: True} if source == Source.OWN else {}),
            printings=tuple(printings[id_]),
            faces=tuple(
                _face(face, texts[id_, face["code"]], decode(images)) for face in decode(faces)
            ),
            practice=source == Source.PRACTICE,
            reading=decode(reading, type=Reading),
        )
    return cards


def _values(rows: QuerySet[Any], plain: tuple[str, ...], json: tuple[str, ...]) -> list[Any]:
    """Rows as tuples, with the JSON columns left as text: msgspec reads it ten times faster."""
    return list(rows.values_list(*plain, *(Cast(column, TextField()) for column in json)))


def _face(stored: dict[str, Any], texts: Texts, images: dict[str, str]) -> Face:
    image = {"image": images[stored["code"]]} if stored["code"] in images else {}
    return Face(stored["code"], stored["kind"], texts, stored["stats"], stored["data"] | image)


def _texts(game: Game) -> dict[tuple[int, str], Texts]:
    texts: dict[tuple[int, str], Texts] = defaultdict(dict)
    rows = _values(
        models.CardText.objects.filter(card__game=game.slug).order_by("id"),
        ("card_id", "face", "language", "name", "text", "subname", "flavor", "origin"),
        ("traits",),
    )
    # Most cards share their traits with others, and one tuple serves them all.
    traits_of = {raw: tuple(msgspec.json.decode(raw)) for raw in {row[-1] for row in rows}}
    for card_id, face, language, name, text, subname, flavor, origin, traits in rows:
        texts[card_id, face][sys.intern(language)] = CardText(
            name, text, traits_of[traits], subname, flavor, sys.intern(origin)
        )
    rename_traits(game, list(texts.values()))
    return texts


def rename_traits(game: Game, faces: list[Texts]) -> None:
    names = models.TraitName.objects.filter(trait__game=game.slug).exclude(corrected=[])
    renamed = {
        (code, language): name
        for code, language, name in names.values_list("trait__code", "language", "name")
    }
    for texts in faces if renamed else ():
        codes = texts[game.text_language].traits if game.text_language in texts else ()
        for language, text in texts.items():
            if len(text.traits) == len(codes):
                pairs = zip(codes, text.traits, strict=True)
                traits = tuple(renamed.get((code, language), name) for code, name in pairs)
                texts[language] = replace(text, traits=traits)


def _printings(game: Game) -> dict[int, list[Printing]]:
    printings = defaultdict(list)
    rows = _values(
        models.Printing.objects.filter(game=game.slug).order_by("position", "id"),
        (
            *("card_id", "number", "card_set__code", "rarity__code", "foil_id", "serial"),
            *("environment__code", "quantity", "image"),
        ),
        ("data",),
    )
    for card_id, number, set_, rarity, foil, serial, environment, quantity, image, data in rows:
        printings[card_id].append(
            Printing(
                code=number,
                set=set_,
                rarity=rarity or "",
                foil=foil is not None,
                serial=serial,
                environment=environment or "",
                quantity=quantity,
                image=image,
                data=msgspec.json.decode(data),
            )
        )
    return printings


def _tables(game: Game) -> dict[str, Any]:
    """The tables of every source, merged one level deep."""
    catalogue = models.Catalogue.objects.filter(game=game.slug).first()
    merged: dict[str, Any] = {}
    for source in reversed(Source.values):
        for name, table in (catalogue.tables.get(source, {}) if catalogue else {}).items():
            merged[name] = merged.get(name, {}) | table if isinstance(table, dict) else table
    return merged
