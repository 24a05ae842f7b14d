"""Who may take which seat, and with what deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from cards.catalogue import pool_of
from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from longbox.web.language import say
from playtest.models import Seat, Table
from rules.core.bots import check_bot
from rules.core.decks import MAX_PLAYED_CARDS, Deck
from rules.core.game import Game
from rules.core.wording import Refusal


@dataclass(frozen=True)
class Place:
    """Who is to take a seat. A friend without a deck picks one on joining."""

    kind: str
    deck: Deck | None = None
    bot: str = ""


def needs_deck(table: Table, seat: Seat) -> bool:
    brings_one = seat.kind != Seat.Kind.GOLDFISH and not table.game.table.shared_deck
    return brings_one and seat.deck is None


def name_of(user: User) -> str:
    return "" if user.is_guest else Truncator(user.display_name).chars(40)


def has_every_deck(table: Table) -> bool:
    return not any(needs_deck(table, seat) for seat in table.seating)


def seats_a_friend(places: Sequence[Place]) -> bool:
    return any(place.kind == Seat.Kind.FRIEND for place in places)


def check_places(game: Game, places: Sequence[Place], first: int | None) -> None:
    rules, counts = game.table, game.table.seat_counts
    if len(places) not in counts:
        allowed = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
        raise Refusal(
            _("A table of this game has %(counts)s seats, not %(count)s.")
            % {"counts": allowed, "count": len(places)}
        )
    if first is not None and not 0 <= first < len(places):
        raise Refusal(_("There is no seat %(number)s.") % {"number": first + 1})
    if all(place.kind != Seat.Kind.OWNER for place in places):
        raise Refusal(_("Take at least one seat yourself."))
    # Rules that bind a host, such as a handicap, know the host as the first seat.
    if seats_a_friend(places) and places[0].kind != Seat.Kind.OWNER and not rules.cooperative:
        raise Refusal(_("With a friend, the host takes seat 1."))
    for index, place in enumerate(places):
        if rules.cooperative and place.kind == Seat.Kind.GOLDFISH:
            raise Refusal(
                _("Seat %(number)s: in this game every seat is taken by a person or a bot.")
                % {"number": index + 1}
            )
        if place.kind == Seat.Kind.BOT and place.bot:
            check_bot(game, place.bot)
        brings_deck = place.kind in (Seat.Kind.OWNER, Seat.Kind.BOT)
        if place.deck or (index == 0 if rules.shared_deck else brings_deck):
            check_playable(game, place.deck, index)
    if rules.shared_deck and places[0].kind == Seat.Kind.GOLDFISH:
        check_playable(game, None, 0)


def check_playable(game: Game, deck: Deck | None, index: int) -> None:
    """An unfinished deck plays, but one whose cards would silently go missing does not."""
    if deck is None:
        raise Refusal(_("Seat %(number)s needs a deck.") % {"number": index + 1})
    if deck.game != game.slug:
        raise Refusal(_("That deck is not for %(game)s.") % {"game": say(game.name)})
    if sum(abs(count) for _key, count in deck.lines()) > MAX_PLAYED_CARDS:
        raise TooLarge(_("A deck on the table holds at most %d cards.") % MAX_PLAYED_CARDS)
    deck.check_known(pool_of(game))
