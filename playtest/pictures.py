"""A table keeps the cards that it began with, but shows today's pictures on them."""

from dataclasses import dataclass
from weakref import ref

from msgspec.structs import replace

from cards.catalogue import pool_of
from playtest.frozen_cards import cards_of
from rules.core.cards import Card, Pool
from rules.core.game import Game


@dataclass
class _Pictured:
    catalogue: ref[Pool] | None = None  # whose pictures these are
    pool: Pool | None = None  # None where they are the pictures that the table began with


def pictured(game: Game, digest: str) -> Pool:
    """It is remembered with the table's own pool, and so is forgotten with it."""
    kept, today = cards_of(game, digest), pool_of(game)
    known = kept.derived(_unpictured)
    if not known.catalogue or known.catalogue() is not today:
        cards = [_with_pictures(card, today.get(card.code) or card) for card in kept]
        known.pool = None if cards == list(kept) else Pool(cards, kept.sets.values(), kept.tables)
        known.catalogue = ref(today)
    return known.pool or kept


def _unpictured(kept: Pool) -> _Pictured:
    return _Pictured()


def _with_pictures(card: Card, latest: Card) -> Card:
    images = {printing.key: printing.image for printing in latest.printings}
    faces = {
        face.code: {"image": face.data["image"]} for face in latest.faces if "image" in face.data
    }
    return replace(
        card,
        printings=tuple(replace(p, image=images.get(p.key, p.image)) for p in card.printings),
        faces=tuple(replace(f, data=f.data | faces.get(f.code, {})) for f in card.faces),
    )
