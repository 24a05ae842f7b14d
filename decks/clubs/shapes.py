"""What the pages and the API are asked, and what they answer."""

import secrets
from typing import Self

from msgspec import Struct

from cards.catalogue import pool_of
from decks.clubs.assumptions import assumptions
from decks.clubs.club_formats import rules_of
from decks.clubs.models import SEALED_OPTION, ClubFormat
from decks.clubs.sealed import SealedPool, Ticket
from decks.judging.restrictions import Unusable
from rules.core.game import Game


class FormatAnswer(Struct):
    key: str  # the value of a deck's option `club_format`
    name: str
    search: str
    banned: list[str]
    limits: dict[str, int]
    copies: int | None
    version: int
    url: str
    fault: str | None  # why it cannot be checked, such as a set that has left the catalogue

    @classmethod
    def of(cls, game: Game, saved: ClubFormat) -> Self:
        rules = rules_of(game, saved)
        stored = ("key", "name", "search", "banned", "limits", "copies", "version")
        return cls(
            **{field: getattr(saved, field) for field in stored},
            url=rules.url,
            fault=rules.reason if isinstance(rules, Unusable) else None,
        )


class PoolQuery(Struct):
    set: str
    boosters: int | None = None  # the game's usual number
    seed: str = ""  # a random one

    def open(self, game: Game) -> SealedPool:
        pool, seed = pool_of(game), self.seed.strip() or secrets.token_hex(4)
        boosters = game.construction.booster.usual if self.boosters is None else self.boosters
        return SealedPool(game, pool, Ticket.checked(game, pool, self.set, boosters, seed))


class PoolAnswer(Struct):
    set: str
    boosters: int
    seed: str
    cards: dict[str, int]
    options: dict[str, str]  # for a deck that is built from it
    assumptions: list[str]
    url: str

    @classmethod
    def of(cls, game: Game, opened: SealedPool) -> Self:
        cards, options = dict(sorted(opened.cards.items())), {SEALED_OPTION: str(opened.ticket)}
        return cls(*opened.ticket, cards, options, assumptions(game, opened), opened.url)
