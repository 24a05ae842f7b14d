"""Opening, dealing and deleting tables: what pages, the API and other apps call."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.text import Truncator

from cards.catalogue import pool_of
from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from playtest import frozen_cards, history
from playtest.history import Moment
from playtest.models import Seat, Table
from rules.core.bots import bots_for, check_bot
from rules.core.cards import Pool
from rules.core.decks import MAX_PLAYED_CARDS, MAYBE, Deck
from rules.core.game import Game
from rules.core.match import Match
from rules.core.table import BETWEEN_PEOPLE
from rules.core.views import Move
from rules.core.vocabulary import settle
from rules.core.wording import Refusal, Text

MAX_TABLES = 2_000
OPENING_RATE = (300, 3600)  # tables in so many seconds, on a hosted site

SEAT_COUNT = Text(
    "A table of this game has {counts} seats, not {count}.",
    "本游戏的座位数为 {counts}，而不是 {count}。",
)
NO_OWNER = Text("Take at least one seat yourself.", "请至少自己坐一个座位。")
HOST_FIRST = Text("With a friend, the host takes seat 1.", "与朋友对局时，房主须坐第 1 号座位。")
NO_SUCH_SEAT = Text("There is no seat {number}.", "没有第 {number} 号座位。")
WRONG_KIND = Text(
    "Seat {number}: in this game every seat is taken by a person.",
    "第 {number} 号座位：本游戏的每个座位都必须由玩家担任。",
)
NEEDS_DECK = Text("Seat {number} needs a deck.", "第 {number} 号座位需要一副卡组。")
OTHER_GAME = Text("That deck is not for {game}.", "该卡组不属于{game}。")
HUGE_DECK = Text(
    "A deck on the table holds at most {limit} cards.", "牌桌上的卡组最多 {limit} 张卡。"
).format(limit=MAX_PLAYED_CARDS)
TOO_MANY_TABLES = Text(
    "You have {limit} tables. Delete some first.", "你已有 {limit} 张牌桌，请先删除一些。"
).format(limit=MAX_TABLES)


@dataclass(frozen=True)
class Place:
    """Who is to take a seat. A friend without a deck picks one on joining."""

    kind: str
    deck: Deck | None = None
    bot: str = ""


def visible_to(user_id: int | None) -> QuerySet[Table]:
    """The tables at which someone sits. `deleted` tells those that they have put in the bin."""
    seated = Seat.objects.filter(user_id=user_id or 0).values("table_id")
    deleted = Q(binned__isnull=False, owner_id=user_id or 0)
    return Table.objects.filter(pk__in=seated).alias(deleted=deleted)


def find(user_id: int | None, pk: str, *, binned: bool = False) -> Table:
    """A table with its seats, in one query. Someone else's does not exist."""
    seats = list(Seat.objects.filter(table_id=pk).select_related("table"))
    if user_id is None or all(seat.user_id != user_id for seat in seats):
        raise Http404
    table = seats[0].table
    if table.binned and table.owner_id == user_id and not binned:
        raise Http404
    table.seating = seats
    return table


def hosted_by(user_id: int | None, pk: str) -> Table:
    """A table that someone opened themselves, deleted or not."""
    table = find(user_id, pk, binned=True)
    if table.owner_id != user_id:
        raise Http404
    return table


def open_table(
    owner: User,
    game: Game,
    places: Sequence[Place],
    settings: dict[str, Any] | None = None,
    *,
    name: str = "",
    first: int | None = None,
    seed: int | None = None,
    return_to: str = "",
) -> Table:
    """A new table, dealt at once unless a friend has yet to bring a deck."""
    _check_places(game, places)
    if first is not None and not 0 <= first < len(places):
        raise Refusal(NO_SUCH_SEAT.format(number=first + 1))
    settled = settle(game.table.settings, settings or {}, pool_of(game))
    if BETWEEN_PEOPLE.key in settled and _seats_a_friend(places):
        settled[BETWEEN_PEOPLE.key] = True
    with transaction.atomic():
        table = _create(owner, game, places, name, settings=settled, first=first)
        if return_to:
            history.change(table, return_to=return_to)
        if has_every_deck(table):
            deal(table, None if table.is_shared else seed)  # a chosen seed would tell the hands
        else:  # a trial, so that bad settings are refused to the host and not to each friend
            _start(table, pool_of(game), seed=0)
    return table


def open_match(owner: User, game: Game, pool: Pool, match: Match, name: str = "") -> Table:
    """A table in a position that was arranged and not dealt, with its owner in every seat."""
    with transaction.atomic():
        places = [Place(Seat.Kind.OWNER)] * match.seats
        table = _create(owner, game, places, name, origin="position")
        history.deal(table, match, frozen_cards.freeze(pool, game.table.cards_used(match)))
    return table


def open_replay(
    owner: User,
    game: Game,
    pool: Pool,
    decks: Sequence[Deck | None],
    settings: dict[str, Any],
    seed: int,
    first: int | None,
    moves: Iterable[Move],
    name: str = "",
) -> Table:
    """A finished game with a step for each move, wound back to its beginning."""
    places = [Place(Seat.Kind.OWNER, deck) for deck in decks]
    # Dealt from the decks as given: the stored ones may come back in another order.
    match = game.table.start(pool, decks, settings, seed, first=first)
    with transaction.atomic():
        table = _create(owner, game, places, name, settings=settings, first=first, origin="replay")
        now = history.deal(table, match, frozen_cards.freeze(pool, game.table.cards_used(match)))
        history.record_ahead(table, now, moves)
    return table


def deal(table: Table, seed: int | None = None) -> Moment:
    """Shuffle and begin, with the cards as the catalogue has them today."""
    pool = pool_of(table.game)
    match = _start(table, pool, secrets.randbits(63) if seed is None else seed)
    with transaction.atomic():
        definitions = frozen_cards.freeze(pool, table.game.table.cards_used(match))
        return history.deal(table, match, definitions)


def deal_again(table: Table) -> Moment:
    """Begin again with the same shuffle and the same card definitions."""
    dealt = history.moment_at(table, history.present(table).step.deal)
    return history.deal(table, dealt.match, dealt.step.definitions, dealt.step.lines)


def needs_deck(table: Table, seat: Seat) -> bool:
    brings_one = seat.kind != Seat.Kind.GOLDFISH and not table.game.table.shared_deck
    return brings_one and seat.deck is None


def default_bot(game: Game) -> str:
    known = bots_for(game)
    return "greedy" if "greedy" in known else next(iter(known), "")


def _start(table: Table, pool: Pool, seed: int) -> Match:
    rules = table.game.table
    decks = [seat.deck and msgspec.convert(seat.deck, Deck) for seat in table.seating]
    if rules.shared_deck:
        decks = [None if seat.kind == Seat.Kind.GOLDFISH else decks[0] for seat in table.seating]
    return rules.start(pool, decks, table.settings, seed, first=table.first)


def _create(owner: User, game: Game, places: Sequence[Place], name: str, **fields: Any) -> Table:
    if owner.tables.filter(binned=None).count() >= MAX_TABLES:
        raise TooLarge(TOO_MANY_TABLES)
    name = name or next((place.deck.name for place in places if place.deck), "")
    name = Truncator(name).chars(200)  # only a scenario's can be longer, and its file keeps it
    table = Table.objects.create(owner=owner, slug=game.slug, name=name, **fields)
    alone = [place.kind for place in places].count(Seat.Kind.OWNER) == 1
    # Dealt from these and not from the database, which may reorder a deck and so its shuffle.
    table.seating = Seat.objects.bulk_create(
        Seat(
            table=table,
            index=index,
            kind=place.kind,
            bot=(place.bot or default_bot(game)) if place.kind == Seat.Kind.BOT else "",
            user=owner if place.kind == Seat.Kind.OWNER else None,
            name=name_of(owner) if place.kind == Seat.Kind.OWNER and alone else "",
            deck=None if place.kind == Seat.Kind.GOLDFISH else msgspec.to_builtins(place.deck),
        )
        for index, place in enumerate(places)
    )
    return table


def name_of(user: User) -> str:
    return "" if user.is_guest else user.display_name[:40]


def has_every_deck(table: Table) -> bool:
    return not any(needs_deck(table, seat) for seat in table.seating)


def _seats_a_friend(places: Sequence[Place]) -> bool:
    return any(place.kind == Seat.Kind.FRIEND for place in places)


def _check_places(game: Game, places: Sequence[Place]) -> None:
    rules, counts = game.table, game.table.seat_counts
    if len(places) not in counts:
        allowed = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
        raise Refusal(SEAT_COUNT.format(counts=allowed, count=len(places)))
    if all(place.kind != Seat.Kind.OWNER for place in places):
        raise Refusal(NO_OWNER)
    # Rules that bind a host, such as a handicap, know the host as the first seat.
    if _seats_a_friend(places) and places[0].kind != Seat.Kind.OWNER and not rules.cooperative:
        raise Refusal(HOST_FIRST)
    for index, place in enumerate(places):
        if rules.cooperative and place.kind in (Seat.Kind.GOLDFISH, Seat.Kind.BOT):
            raise Refusal(WRONG_KIND.format(number=index + 1))
        if place.kind == Seat.Kind.BOT and place.bot:
            check_bot(game, place.bot)
        brings_deck = place.kind in (Seat.Kind.OWNER, Seat.Kind.BOT)
        if place.deck or (index == 0 if rules.shared_deck else brings_deck):
            check_playable(game, place.deck, index)
    if rules.shared_deck and places[0].kind == Seat.Kind.GOLDFISH:
        raise Refusal(NEEDS_DECK.format(number=1))


def check_playable(game: Game, deck: Deck | None, index: int) -> None:
    """An unfinished deck plays, but one whose cards would silently go missing does not."""
    if deck is None:
        raise Refusal(NEEDS_DECK.format(number=index + 1))
    if deck.game != game.slug:
        raise Refusal(OTHER_GAME.format(game=game.name))
    played = [cards for section, cards in deck.sections.items() if section != MAYBE]
    if sum(abs(count) for cards in played for count in cards.values()) > MAX_PLAYED_CARDS:
        raise TooLarge(HUGE_DECK)
    deck.check_known(pool_of(game))
