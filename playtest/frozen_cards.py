"""The cards as they were when a game was dealt, out of the reach of errata.

Each card is stored once, under a digest of its content, for all the tables that have it. A
sample of the game's cards is the dictionary that each is compressed with, to a sixth of its size.
"""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from hashlib import sha256
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.utils import timezone
from msgspec import json, to_builtins
from msgspec.structs import replace
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor

from cards.catalogue import pool_of
from playtest.models import Definitions, Part
from rules.core.cards import Card, CardList, Pool
from rules.core.game import Game
from rules.core.wording import EN, LANGUAGES

REMEMBERED_POOLS = 24  # of about 0.6 MB each, with their compiled cards
REMEMBERED_PARTS = 1024
SAMPLE_CARDS = 100
COMPRESSION_LEVEL = 12
GRACE = timedelta(days=1)  # far longer than a deal takes to list the parts that it has touched


def pack_cards(pool: Pool, keys: Iterable[str]) -> bytes:
    """These cards in one piece."""
    cards = [pool[code] for code in _codes(pool, keys)]
    return zlib.compress(_as_json(CardList([*pool.sets.values()], cards, pool.tables)), 9)


def unpack_cards(packed: bytes | memoryview) -> Pool:
    kept = json.decode(zlib.decompress(packed), type=CardList)
    return Pool(kept.cards, kept.sets, kept.tables)


def freeze(pool: Pool, keys: Iterable[str]) -> str:
    """Store a table's cards, and return the digest by which `thaw` finds them."""
    sample, common = pool.derived(_common_parts)
    packer = _packer(sample)
    cards = (packer.compress(_as_json(CardList([], [pool[code]]))) for code in _codes(pool, keys))
    parts = {_digest(packed): packed for packed in (*common, *cards)}
    listing = " ".join(parts)
    digest = _digest(listing.encode())
    if not Definitions.objects.filter(digest=digest).exists():
        Part.objects.filter(digest__in=parts).update(used=timezone.now())
        rows = (Part(digest=key, packed=packed) for key, packed in parts.items())
        Part.objects.bulk_create(rows, ignore_conflicts=True)
        Definitions.objects.get_or_create(digest=digest, defaults={"parts": listing})
    return digest


@lru_cache(maxsize=REMEMBERED_POOLS)
def thaw(digest: str) -> Pool:
    """A digest names its content, so the cache is never stale."""
    kept = Definitions.objects.get(digest=digest)
    if kept.cards:
        return unpack_cards(kept.cards)
    listed = kept.parts.split()
    packed = dict(Part.objects.filter(digest__in=listed).values_list("digest", "packed"))
    unpacker = ZstdDecompressor(_dictionary(ZstdDecompressor().decompress(packed[listed[0]])))
    common, *cards = (_shared_part(key, packed[key], unpacker) for key in listed[1:])
    return Pool((part.cards[0] for part in cards), common.sets, common.tables)


def cards_of(game: Game, digest: str) -> Pool:
    """What a table plays with."""
    return thaw(digest).derived(_renewed, game)


def _renewed(kept: Pool, game: Game) -> Pool:
    """With fresh readings, where the engine can no longer run those that were stored."""
    if all(game.reader.is_current(card.reading) for card in kept):
        return kept
    return Pool((_read_again(game, card) for card in kept), kept.sets.values(), kept.tables)


def _read_again(game: Game, card: Card) -> Card:
    """The catalogue has already read it, unless its text has changed since."""

    def words(card: Card) -> list[object]:
        return [(side.kind, side.texts.get(game.text_language)) for side in _bare(card).sides]

    today = pool_of(game).get(card.code)
    is_same = today and words(today) == words(card)
    return replace(card, reading=today.reading if today and is_same else game.reader.read(card))


def forget_unused() -> None:
    """Delete the cards that no table has any more."""
    Definitions.objects.filter(stretches=None).delete()
    idle = Part.objects.filter(used__lt=timezone.now() - GRACE)
    unused = set(idle.values_list("digest", flat=True))
    for listing in Definitions.objects.values_list("parts", flat=True).iterator():
        unused.difference_update(listing.split())
    idle.filter(digest__in=unused).delete()


def _codes(pool: Pool, keys: Iterable[str]) -> list[str]:
    return sorted({card.code for card in map(pool.get, keys) if card})


def _common_parts(pool: Pool) -> tuple[bytes, list[bytes]]:
    """The sample, and the parts that all of a game's tables begin with: it, and then the sets."""
    # Spread over every kind and set, and seldom changed by a new card.
    chosen = sorted(pool, key=lambda card: zlib.crc32(card.code.encode()))[:SAMPLE_CARDS]
    sample = b"".join(_as_json(CardList([], [card])) for card in chosen)
    sets = _as_json(CardList([*pool.sets.values()], [], pool.tables))
    return sample, [_packer(b"").compress(sample), _packer(sample).compress(sets)]


def _as_json(cards: CardList) -> bytes:
    bare = replace(cards, cards=[_bare(card) for card in cards.cards])
    return json.encode(_in_our_languages(to_builtins(bare)))


def _packer(sample: bytes) -> ZstdCompressor:
    return ZstdCompressor(COMPRESSION_LEVEL, _dictionary(sample), write_checksum=True)


def _dictionary(sample: bytes) -> ZstdCompressionDict:
    return ZstdCompressionDict(sample, DICT_TYPE_RAWCONTENT)


@cached(LRUCache(REMEMBERED_PARTS), key=lambda digest, *content: digest, lock=Lock())
def _shared_part(digest: str, packed: bytes | memoryview, unpacker: ZstdDecompressor) -> CardList:
    """Tables with a card in common hold one copy of it."""
    return json.decode(unpacker.decompress(packed), type=CardList)


def _bare(card: Card) -> Card:
    """Without what only the catalogue's pages and exports show, which compresses worst."""
    return replace(
        card,
        texts={language: replace(text, flavor="") for language, text in card.texts.items()},
        printings=tuple(replace(printing, data={}) for printing in card.printings),
    )


def _in_our_languages(value: Any) -> Any:
    """Without the translations that no table shows, which are two thirds of a Champions card."""
    if isinstance(value, list | tuple):
        return [_in_our_languages(item) for item in value]
    if isinstance(value, dict):
        kept = (key for key in value if EN not in value or key in LANGUAGES)
        return {key: _in_our_languages(value[key]) for key in kept}
    return value


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()[:12]).decode()
