"""A table keeps the cards that it began with, but shows today's pictures on them."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from cards.catalogue import pool_of
from playtest.snapshots import thaw
from rules.core.cards import Card, Pool
from rules.core.game import Game


def pictured(game: Game, digest: str) -> Pool:
    return pool_of(game).derived(_remembering)(digest)


def _remembering(today: Pool) -> Callable[[str], Pool]:
    return lru_cache(maxsize=64)(partial(_pictured, today))


def _pictured(today: Pool, digest: str) -> Pool:
    kept = thaw(digest)
    cards = [_with_pictures(card, today.get(card.code) or card) for card in kept]
    return kept if cards == list(kept) else Pool(cards, [*kept.sets.values()], kept.tables)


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
