"""Matches, log lines and card definitions as they are stored."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from msgspec import json

from playtest.models import FORMAT, Definitions, Step
from rules.core.cards import CardList, Pool
from rules.core.game import Game
from rules.core.match import Match
from rules.core.views import LogLine
from rules.core.wording import Refusal, Text

TOO_NEW = Text(
    "This table was saved by a newer Longbox. Upgrade to open it.",
    "这张牌桌由更新版本的 Longbox 保存，请升级后再打开。",
)

_LINES = json.Decoder(list[LogLine])


def pack(match: Match) -> bytes:
    return zlib.compress(json.encode(match.save()), level=1)


def unpack(game: Game, step: Step) -> Match:
    if step.format > FORMAT:
        raise Refusal(TOO_NEW)
    return game.table.load(thaw(step.definitions_id), json.decode(zlib.decompress(step.snapshot)))


def take_lines(match: Match) -> str:
    """Empty the match's log into its stored form."""
    if not match.log:
        return ""
    stored = json.encode(match.log).decode()
    match.log.clear()
    return stored


def read_lines(stored: str) -> list[LogLine]:
    return _LINES.decode(stored) if stored else []


def pack_cards(pool: Pool, keys: Iterable[str]) -> bytes:
    """These cards as they are now, out of the reach of errata."""
    cards = {card.code: card for card in map(pool.get, keys) if card}
    kept = CardList([*pool.sets.values()], [cards[code] for code in sorted(cards)], pool.tables)
    return zlib.compress(json.encode(kept))


def unpack_cards(packed: bytes | memoryview) -> Pool:
    kept = json.decode(zlib.decompress(packed), type=CardList)
    return Pool(kept.cards, kept.sets, kept.tables)


def freeze(pool: Pool, keys: Iterable[str]) -> str:
    """Store a table's cards, once for all tables that have the same. Returns their digest."""
    packed = pack_cards(pool, keys)
    digest = sha256(packed).hexdigest()
    Definitions.objects.get_or_create(digest=digest, defaults={"cards": packed})
    return digest


@lru_cache(maxsize=64)
def thaw(digest: str) -> Pool:
    """The pool that `freeze` kept. A digest names its content, so the cache is never stale."""
    return unpack_cards(Definitions.objects.get(digest=digest).cards)
