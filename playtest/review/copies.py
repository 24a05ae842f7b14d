"""Playing on from a step of a replay, on a table of its own."""

from django.utils.translation import gettext as _
from msgspec import convert

from longbox.accounts.models import User
from playtest import history, tables
from playtest.models import Seat, Table
from playtest.review.replays import Standpoint
from playtest.seating import Place
from rules.core.decks import Deck
from rules.core.wording import Refusal


def play_on(owner: User, at: Standpoint) -> Table:
    """A half-chosen action is dropped, since the copy would have no earlier step to cancel to."""
    table, now = at.table, at.moment
    if not at.replay.is_open:
        raise Refusal(_("A copy holds every hidden card, so every player must agree to show them."))
    if now.match.to_act is None:
        raise Refusal(_("The game is over here. Go back a step to play on."))
    if begun := history.cancel_target(table, now, now.match.to_act):
        now = history.moment_at(table, begun)
    places = [
        Place(_kind(at, seat), convert(seat.deck, Deck | None), seat.bot) for seat in table.seating
    ]
    name = _("%(name)s, from step %(step)s") % {"name": table, "step": now.step.number}
    return tables.open_position(
        owner, table.game, places, now.match, now.step.definitions, name, settings=table.settings
    )


def _kind(at: Standpoint, seat: Seat) -> str:
    """A bot stands in for a friend. Whoever played several seats plays them again."""
    if at.replay.is_goldfish(seat.index):
        return Seat.Kind.GOLDFISH
    own = [] if at.table.is_replay else at.table.seats_of(at.user_id)
    is_mine = seat.index == at.seat or {seat.index, at.seat} <= set(own)
    return Seat.Kind.OWNER if is_mine or at.table.game.table.cooperative else Seat.Kind.BOT
