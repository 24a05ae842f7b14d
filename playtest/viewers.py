"""What one person is shown of a table. The page and the API are both made from this alone."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec import Struct

from longbox.web.language import say
from playtest import actions, history, snapshots
from playtest.history import Moment
from playtest.models import Seat, Table
from playtest.pictures import pictured
from playtest.snapshots import Snapshot
from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.views import SPECTATOR, View
from rules.core.wording import Text

RECENT_STEPS = 40
LOG_PAGE_STEPS = 400


class Line(Struct):
    step: int
    seat: int | None
    kind: str
    text: Text


class Log(Struct, frozen=True):
    lines: list[Line]
    earlier: int | None  # the step to ask for to read further back


@dataclass(frozen=True)
class Viewer:
    table: Table
    user_id: int
    seat: int
    view: View | None = None  # None until the cards are dealt
    pool: Pool | None = None
    log: Log | None = None
    held_back: bool = False  # another seat is taking a private turn

    @property
    def is_host(self) -> bool:
        return self.table.owner_id == self.user_id

    @property
    def bot_to_act(self) -> bool:
        to_act = self.table.to_act
        return to_act is not None and self.table.seating[to_act].kind == Seat.Kind.BOT

    @property
    def must_answer(self) -> bool:
        """Whether a proposal waits for this person."""
        return bool(self.table.proposal and self.seat not in self.table.proposal["agreed"])

    @property
    def has_no_seat(self) -> bool:
        return self.seat == SPECTATOR

    @property
    def absent(self) -> list[Seat]:
        return [seat for seat in self.table.seating if self.table.has_left(seat)]

    @property
    def handed_over(self) -> list[Seat]:
        return [seat for seat in self.table.seating if seat.handovers]

    @property
    def invitations(self) -> list[Seat]:
        """Seats whose links the host has still to hand out. A taken seat's link opens nothing."""
        return [seat for seat in self.table.seating if seat.is_open] if self.is_host else []


def look(table: Table, user_id: int, seat: int | None = None, now: Moment | None = None) -> Viewer:
    if not table.seats_of(user_id):  # they have just given their seat up
        return Viewer(table, user_id, SPECTATOR)
    seat = actions.acting_seat(table, user_id, seat)
    if not table.is_dealt:
        return Viewer(table, user_id, seat)
    now = now or history.present(table)
    shown = shown_to(table, seat, now)
    view = shown.match.view(seat)
    pool = pictured(table.game, shown.step.definitions)
    log = _read_log(table, shown.step, seat, RECENT_STEPS)
    return Viewer(table, user_id, seat, view, pool, log, now.step.private_to not in (None, seat))


def shown_to(table: Table, seat: int, now: Moment | None = None) -> Moment:
    """The present, or during someone else's private turn the moment at which that turn began."""
    now = now or history.present(table)
    if now.step.private_to in (None, seat) or now.step.public_step == now.step.number:
        return now
    return history.moment_at(table, now.step.public_step)


def log_page(table: Table, seat: int, until: int | None) -> tuple[Log, Pool]:
    shown = shown_to(table, seat)
    return _read_log(table, shown.step, seat, LOG_PAGE_STEPS, until), shown.pool


def _read_log(
    table: Table, latest: Snapshot, seat: int, steps: int, until: int | None = None
) -> Log:
    """The lines of up to so many steps of the game, ending at `until`."""
    last = min(until or latest.number, latest.number)
    first = max(latest.deal, last - steps + 1)
    lines = [
        Line(step.number, line.seat, line.kind, line.seen_by(seat))
        for step in snapshots.read(table.pk, first, last)
        for line in step.log
    ]
    return Log(lines, first - 1 if first > latest.deal else None)


def seat_names(table: Table) -> list[str]:
    names = []
    for seat in table.seating:
        name = _("Goldfish") if seat.kind == Seat.Kind.GOLDFISH else seat.name
        if seat.bot and (bot := bots_for(table.game).get(seat.bot)):
            name = say(bot.label)
        if name and len(table.seating) > 2:  # an engine's "Player 3" needs telling from the rest
            name += f" {seat.index + 1}"
        names.append(name or _("Player %(number)s") % {"number": seat.index + 1})
    return names
