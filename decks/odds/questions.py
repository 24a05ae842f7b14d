"""What can be asked about a deck's draws, and the answers."""

import secrets
from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cards.lookup import card_key
from cards.search.finding import search
from decks.browsing.library import JudgedDeck
from longbox.web.language import worded
from rules.core import odds
from rules.core.decks import Opening

MOST_TURNS = 30
SEEDS = 10**9

Turns = Annotated[int, Meta(ge=0, le=MOST_TURNS)]
Going = Literal["first", "second"]


class HandQuestion(Struct):
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1)] = field(
        default_factory=lambda: secrets.randbelow(SEEDS)
    )
    put_away: list[int] = []  # places in the first hand, from 0
    turns: Turns = 0
    going: Going = "first"


class SampleHand(Struct):
    seed: int
    hand: list[str]
    put_away: list[str]
    turns: list[list[str]]


class OddsQuestion(Struct):
    card: list[str] = []
    q: str = ""  # a search; its cards count together with those of `card`
    at_least: Annotated[int, Meta(ge=1, le=20)] = 1
    turns: Turns = 8
    going: Going = "first"


class Chance(Struct):
    turn: int  # 0 is the opening hand
    keeping: float
    with_mulligan: float | None


class Odds(Struct):
    pile: int
    cards: list[str]
    hits: int
    chances: list[Chance]
    studies: list[odds.Study]


def opening_of(deck: JudgedDeck) -> Opening:
    return deck.game.construction.opening(deck.deck, deck.pool)


def sample_hand(deck: JudgedDeck, asked: HandQuestion) -> SampleHand:
    first = asked.going == "first"
    dealt = odds.deal(opening_of(deck), asked.seed, asked.put_away, asked.turns, first)
    return SampleHand(asked.seed, *dealt)


def wanted_cards(deck: JudgedDeck, asked: OddsQuestion, user: object) -> dict[str, int]:
    """The deck's copies of each card that was asked about, whatever their printing."""
    pool = deck.pool
    codes = {pool[card_key(pool, typed)].code for typed in asked.card}
    if asked.q.strip():
        found = search(deck.game, pool, asked.q, user=user, practice=True)
        codes |= {card.code for card in found.cards()}
    return {code: copies for code, copies in copies_in(deck).items() if code in codes}


def copies_in(deck: JudgedDeck) -> dict[str, int]:
    return Counter(deck.pool[key].code for key in opening_of(deck).pile)


def chances(opening: Opening, hits: int, asked: OddsQuestion) -> list[Chance]:
    def by(turn: int, mulligan: bool) -> float:
        first, at_least = asked.going == "first", asked.at_least
        return float(
            odds.chance(opening, hits, turn, at_least=at_least, first=first, mulligan=mulligan)
        )

    return [
        Chance(turn, by(turn, False), by(turn, True) if opening.mulligan else None)
        for turn in range(asked.turns + 1)
    ]


def studies(deck: JudgedDeck, asked: OddsQuestion) -> list[odds.Study]:
    return odds.studies(deck.game, opening_of(deck), deck.pool, asked.going == "first")


def answer_odds(deck: JudgedDeck, asked: OddsQuestion, user: object) -> Odds:
    opening, wanted = opening_of(deck), wanted_cards(deck, asked, user)
    hits, tables = sum(wanted.values()), worded(studies(deck, asked), deck.pool)
    return Odds(len(opening.pile), list(wanted), hits, chances(opening, hits, asked), tables)
