"""Finding, opening and dealing tables: what pages, the API and other apps call."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from playtest import frozen_cards, history, seating
from playtest.history import Moment
from playtest.models import Seat, Table
from playtest.seating import Place
from rules.core.bots import default_bot
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.match import Match
from rules.core.table import BETWEEN_PEOPLE
from rules.core.views import Move
from rules.core.vocabulary import settle

MAX_TABLES = 2_000
OPENING_RATE = (300, 3600)  # tables in so many seconds, on a hosted site


def visible_to(user_id: int, *, deleted: bool = False) -> QuerySet[Table]:
    """The tables at which someone sits, or else those that they have put in the bin."""
    seated = Seat.objects.filter(user_id=user_id).values("table_id")
    binned = Q(binned__isnull=False, owner_id=user_id)
    return Table.objects.filter(binned if deleted else ~binned, pk__in=seated).prefetch_related(
        "seats"
    )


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
    seating.check_places(game, places, first)
    settled = settle(game.table.settings, settings or {}, pool_of(game))
    if BETWEEN_PEOPLE.key in settled and seating.seats_a_friend(places):
        settled[BETWEEN_PEOPLE.key] = True
    with transaction.atomic():
        table = _create(owner, game, places, name, settings=settled, first=first)
        if return_to:
            history.change(table, return_to=return_to)
        if seating.has_every_deck(table):
            deal(table, None if table.is_shared else seed)  # a chosen seed would tell the hands
        else:  # a trial, so that bad settings are refused to the host and not to each friend
            _start(table, pool_of(game), seed=0)
    return table


def open_match(
    owner: User, game: Game, pool: Pool, match: Match, name: str = "", ahead: Iterable[Move] = ()
) -> Table:
    """A table in a position that was arranged and not dealt, with its owner in every seat.

    Redo walks through the moves `ahead`.
    """
    with transaction.atomic():
        places = [Place(Seat.Kind.OWNER)] * match.seats
        definitions = frozen_cards.freeze(pool, game.table.cards_used(match))
        table = open_position(owner, game, places, match, definitions, name)
        history.record_ahead(table, history.present(table), ahead)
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


def open_position(
    owner: User,
    game: Game,
    places: Sequence[Place],
    match: Match,
    definitions: str,
    name: str,
    **fields: Any,
) -> Table:
    """A table that begins with a match under way. `definitions` names its frozen cards."""
    with transaction.atomic():
        table = _create(owner, game, places, name, origin="position", **fields)
        history.deal(table, match, definitions)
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


def _start(table: Table, pool: Pool, seed: int) -> Match:
    rules = table.game.table
    decks = [seat.deck and msgspec.convert(seat.deck, Deck) for seat in table.seating]
    if rules.shared_deck:
        decks = [None if seat.kind == Seat.Kind.GOLDFISH else decks[0] for seat in table.seating]
    # The game goes on with its frozen cards, so the catalogue need not keep their compiled forms.
    return rules.start(pool.afresh(), decks, table.settings, seed, first=table.first)


def _create(owner: User, game: Game, places: Sequence[Place], name: str, **fields: Any) -> Table:
    if owner.tables.filter(binned=None).count() >= MAX_TABLES:
        raise TooLarge(_("You have %d tables. Delete some first.") % MAX_TABLES)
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
            name=seating.name_of(owner) if place.kind == Seat.Kind.OWNER and alone else "",
            deck=None if place.kind == Seat.Kind.GOLDFISH else msgspec.to_builtins(place.deck),
        )
        for index, place in enumerate(places)
    )
    return table
