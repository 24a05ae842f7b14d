"""Matches, log lines and card definitions as they are stored."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from msgspec import json

from decks.playtest.models import FORMAT, Definitions, Step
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


def freeze(pool: Pool, keys: Iterable[str]) -> str:
    """Keep these cards as they are now, out of the reach of errata. Returns their digest."""
    cards = {card.code: card for card in map(pool.get, keys) if card}
    kept = CardList([*pool.sets.values()], [cards[code] for code in sorted(cards)], pool.tables)
    encoded = json.encode(kept)
    digest = sha256(encoded).hexdigest()
    Definitions.objects.get_or_create(
        digest=digest, defaults={"cards": lambda: zlib.compress(encoded)}
    )
    return digest


@lru_cache(maxsize=64)
def thaw(digest: str) -> Pool:
    """The pool that `freeze` kept. A digest names its content, so the cache is never stale."""
    stored = Definitions.objects.get(digest=digest).cards
    kept = json.decode(zlib.decompress(stored), type=CardList)
    return Pool(kept.cards, kept.sets, kept.tables)
