"""A collection against its owner's decks: what each lacks, and what the built ones hold."""

from collections import Counter, defaultdict
from functools import cached_property

from msgspec import Struct

from cards.catalogue import pool_of
from decks.browsing.library import JudgedDeck
from decks.collection.counts import counts_of
from decks.collection.products import by_card, copies_in
from decks.models import SavedDeck
from rules.core.decks import Deck
from rules.core.game import Game
from rules.games import game_named


class Need(Struct):
    card: str
    wanted: int
    owned: int

    @property
    def missing(self) -> int:
        return self.wanted - self.owned


class Claim(Struct):
    """A built deck's copies of one card."""

    deck: str
    name: str
    url: str
    copies: int


class Conflict(Struct):
    """A card that is owned, but not often enough for all the built decks that have it."""

    card: str
    owned: int
    wanted: int
    decks: list[Claim]


class Move(Struct):
    """Copies that a deck can get only by taking them out of other built decks."""

    card: str
    copies: int
    out_of: list[Claim]


class Stock:
    """One user's cards of one game. Any printing covers a card."""

    def __init__(self, user: object, game: Game) -> None:
        self.user, self.game, self.pool = user, game, pool_of(game)

    @cached_property
    def owned(self) -> Counter[str]:
        return by_card(counts_of(self.user, self.game).items(), self.pool)

    @cached_property
    def built(self) -> list[JudgedDeck]:
        own = SavedDeck.objects.owned_by(self.user).kept()
        return JudgedDeck.each_of(own.filter(game=self.game.slug, built=True).defer("notes"))

    @cached_property
    def claims(self) -> dict[str, list[Claim]]:
        claims = defaultdict(list)
        for deck in self.built:
            url = deck.url
            for card, copies in copies_in(deck.file, self.pool).items():
                claims[card].append(Claim(deck.ref, deck.name, url, copies))
        return dict(claims)

    @cached_property
    def spare(self) -> Counter[str]:
        return self.owned - Counter({card: self.in_use(card) for card in self.claims})

    def in_use(self, card: str, but: str = "") -> int:
        """The copies that built decks call for, leaving one deck out."""
        return sum(claim.copies for claim in self._others(card, but))

    def needs(self, deck: Deck) -> list[Need]:
        wanted, owned = copies_in(deck, self.pool), self.owned
        return [Need(card, n, owned[card]) for card, n in wanted.items() if n > owned[card]]

    def lacking(self, deck: Deck) -> int:
        return sum(need.missing for need in self.needs(deck))

    def conflicts(self) -> list[Conflict]:
        return [
            Conflict(card, self.owned[card], self.in_use(card), claims)
            for card, claims in sorted(self.claims.items())
            if len(claims) > 1 and 0 < self.owned[card] < self.in_use(card)
        ]

    def moves(self, deck: JudgedDeck) -> list[Move]:
        """To play it, if the other built decks have all that they can get."""
        moves = []
        for card, wanted in sorted(copies_in(deck.file, self.pool).items()):
            free = max(0, self.owned[card] - self.in_use(card, but=deck.ref))
            if (short := min(wanted, self.owned[card]) - free) > 0:
                moves.append(Move(card, short, self._others(card, deck.ref)))
        return moves

    def _others(self, card: str, ref: str) -> list[Claim]:
        return [claim for claim in self.claims.get(card, ()) if claim.deck != ref]


class Stocks(dict[Game, Stock]):
    """For a list, whose decks may be of any game."""

    def __init__(self, user: object) -> None:
        self.user = user

    def __missing__(self, game: Game) -> Stock:
        return self.setdefault(game, Stock(self.user, game))

    def lacking(self, deck: Deck) -> int | None:
        """None if no collection of its game was entered."""
        stock = self[game_named(deck.game)]
        return stock.lacking(deck) if stock.owned else None


def owned_copies(user: object, game: Game) -> Counter[str]:
    return Stock(user, game).owned


def spare_copies(user: object, game: Game) -> Counter[str]:
    return Stock(user, game).spare
