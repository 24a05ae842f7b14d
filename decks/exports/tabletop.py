"""A saved object for Tabletop Simulator: one deck for each section and group of companions."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

import msgspec
from django.utils.translation import gettext as _

from cards.drawing.wording import languages_of, side_of, text_of
from cards.images.painting.card import face_keys
from decks.exports.orders import Order, Pile
from decks.exports.sheets import SLOTS, SheetPlan
from longbox.web.language import interface_language, say
from rules.core.markup import plain
from rules.core.wording import Refusal

SPACING = 3  # between piles on the table

Json = dict[str, Any]


class Piece(NamedTuple):
    """A card on the table, which has two sides at most."""

    front: str
    back: str | None  # None for the back that cards share


def saved_object(order: Order) -> bytes:
    piles = [*order.sections, *order.companions]
    ids, sheets = _sheets(order, [piece for pile in piles for piece in _pieces(pile)])
    states = []
    for number, pile in enumerate(piles):
        name = f"{order.name}: {say(pile.label)}" if number else order.name
        place = _transform(number * SPACING)
        cards = [_card(order, piece, ids[piece], sheets, place) for piece in _pieces(pile)]
        states.append(cards[0] if len(cards) == 1 else _deck(name, cards, place))
    return msgspec.json.format(msgspec.json.encode({"ObjectStates": states}), indent=2)


def _pieces(pile: Pile) -> Iterator[Piece]:
    for entry in pile.entries:
        faces = face_keys(entry.card, entry.key)
        for front, back in zip_longest(faces[::2], faces[1::2]):
            yield from [Piece(front, back)] * entry.copies


def _sheets(order: Order, pieces: list[Piece]) -> tuple[dict[Piece, int], dict[str, Json]]:
    """Each piece's CardID, and the sheets by key. Two-sided cards have sheets of their own."""
    if order.publish is None:
        raise Refusal(_("A Tabletop Simulator object needs a place for its sheets."))
    look = order.choices.style, interface_language()
    ids: dict[Piece, int] = {}
    sheets: dict[str, Json] = {}
    for two_sided in (False, True):
        alike = [piece for piece in dict.fromkeys(pieces) if bool(piece.back) == two_sided]
        for start in range(0, len(alike), SLOTS):
            batch, key = alike[start : start + SLOTS], len(sheets) + 1
            fronts = SheetPlan(tuple(piece.front for piece in batch), *look)
            backs = SheetPlan(tuple(piece.back for piece in batch if piece.back), *look)
            sheets[str(key)] = {
                "FaceURL": order.publish(fronts),
                "BackURL": order.publish(backs),
                "NumWidth": fronts.grid[0],
                "NumHeight": fronts.grid[1],
                "BackIsHidden": True,
                "UniqueBack": two_sided,
            }
            ids |= {piece: 100 * key + slot for slot, piece in enumerate(batch)}
    return ids, sheets


def _card(order: Order, piece: Piece, card_id: int, sheets: dict[str, Json], place: Json) -> Json:
    side, sheet = side_of(order.pool[piece.front], piece.front), str(card_id // 100)
    texts = (plain(text_of(side, one).text) for one in languages_of(order.choices.language))
    return {
        "Name": "Card",
        "CardID": card_id,
        "Nickname": _as_text(order.name_of(piece.front)),
        "Description": _as_text("\n\n".join(dict.fromkeys(texts))),
        "Transform": place,
        "CustomDeck": {sheet: sheets[sheet]},
    }


def _deck(name: str, cards: list[Json], place: Json) -> Json:
    return {
        "Name": "DeckCustom",
        "Nickname": _as_text(name),
        "Transform": {**place, "rotZ": 180},  # face down
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transform(x: float) -> Json:
    return {
        **{"posX": x, "posY": 1, "posZ": 0},
        **{"rotX": 0, "rotY": 180, "rotZ": 0},
        **{"scaleX": 1, "scaleY": 1, "scaleZ": 1},
    }


def _as_text(words: str) -> str:
    """The game reads square brackets as BBCode."""
    return words.replace("[", "(").replace("]", ")")
