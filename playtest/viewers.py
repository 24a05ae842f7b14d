"""What one person is shown of a table. The page and the API are both made from this alone."""

from dataclasses import dataclass

from msgspec import Struct, json
from msgspec.structs import replace

from cards.drawing.wording import side_of, text_of
from playtest import actions, history, snapshots
from playtest.history import Moment
from playtest.lessons import coaching
from playtest.models import Seat, Table
from playtest.names import seat_names, with_names
from playtest.pictures import pictured
from playtest.snapshots import Snapshot
from rules.core.cards import Pool
from rules.core.free_moves import FreeMove, free_move_named
from rules.core.views import SPECTATOR, Outcome, Shortcut, View
from rules.core.wording import EN, Text

RECENT_STEPS = 40
LOG_PAGE_STEPS = 400
WATCHER = -1  # in place of a user's id: whoever has the watching link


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
    seat: int = SPECTATOR
    view: View | None = None  # None until the cards are dealt
    pool: Pool | None = None
    log: Log | None = None
    held_back: bool = False  # another seat is taking a private turn
    cue: coaching.Cue | None = None  # in a lesson

    @property
    def is_host(self) -> bool:
        return self.table.owner_id == self.user_id

    @property
    def seats(self) -> list[int]:
        return self.table.seats_of(self.user_id)

    @property
    def bot_to_act(self) -> bool:
        return bool(self.seats) and self.table.bot_to_act

    @property
    def must_answer(self) -> bool:
        """Whether a proposal waits for this person."""
        proposal = self.table.proposal
        return bool(self.seats and proposal and self.seats[0] not in proposal["agreed"])

    @property
    def was_refused(self) -> bool:
        return any(self.table.seating[seat].refused for seat in self.seats)

    @property
    def is_out(self) -> bool:
        return bool(self.seats) and set(self.seats) <= set(self.table.knocked_out)

    @property
    def is_watcher(self) -> bool:
        return self.user_id == WATCHER

    @property
    def has_no_seat(self) -> bool:
        """Whether they have just given it up."""
        return not (self.seats or self.is_watcher)

    @property
    def absent(self) -> list[Seat]:
        return [seat for seat in self.table.seating if self.table.has_left(seat)]

    @property
    def fitting_free_moves(self) -> list[FreeMove]:
        """Those for the card whose text the prompt leaves to the player."""
        prompt, rules = self.view and self.view.prompt, self.table.game.table
        card = self.pool.get(prompt.source) if prompt and prompt.source and self.pool else None
        if not (prompt and card and card.reading.manual) or prompt.cancellable:
            return []
        verbs = rules.free_moves_for(text_of(side_of(card, prompt.source or ""), EN).text)
        return [free_move_named(rules.free_moves, verb) for verb in verbs]

    @property
    def shortcuts(self) -> list[tuple[Shortcut, str]]:
        """Each with its arguments as the page sends them."""
        offered = self.view.prompt.shortcuts if self.view and self.view.prompt else []
        return [(shortcut, json.encode(shortcut.arguments).decode()) for shortcut in offered]

    @property
    def handed_over(self) -> list[Seat]:
        return [seat for seat in self.table.seating if seat.handovers]

    @property
    def invitations(self) -> list[Seat]:
        """Seats whose links the host has still to hand out. A taken seat's link opens nothing."""
        return [seat for seat in self.table.seating if seat.is_open] if self.is_host else []


def look(table: Table, user_id: int, seat: int | None = None, now: Moment | None = None) -> Viewer:
    seat = actions.acting_seat(table, user_id, seat)
    if not table.is_dealt or (seat == SPECTATOR and user_id != WATCHER):
        return Viewer(table, user_id, seat)
    now = now or history.present(table)
    shown = shown_to(table, seat, now)
    view = named(shown.match.view(seat), seat_names(table))
    pool = pictured(table.game, shown.step.definitions)
    log = read_log(table, shown.step, seat, RECENT_STEPS)
    held_back = now.step.private_to not in (None, seat)
    return Viewer(table, user_id, seat, view, pool, log, held_back, coaching.cue(table, now))


def shown_to(table: Table, seat: int, now: Moment | None = None) -> Moment:
    """The present, or during someone else's private turn the moment at which that turn began."""
    now = now or history.present(table)
    if now.step.private_to in (None, seat) or now.step.public_step == now.step.number:
        return now
    return history.moment_at(table, now.step.public_step)


def log_page(table: Table, seat: int, until: int | None) -> tuple[Log, Pool]:
    shown = shown_to(table, seat)
    return read_log(table, shown.step, seat, LOG_PAGE_STEPS, until), shown.pool


def named(view: View, names: list[str]) -> View:
    if outcome := view.outcome:
        view.outcome = Outcome(outcome.winners, with_names(outcome.reason, names))
    if prompt := view.prompt:
        choices = [replace(c, label=with_names(c.label, names)) for c in prompt.choices]
        view.prompt = replace(prompt, text=with_names(prompt.text, names), choices=choices)
    return view


def read_log(
    table: Table, latest: Snapshot, seat: int, steps: int, until: int | None = None
) -> Log:
    """The lines of up to so many steps of the game, ending at `until`."""
    last = min(until or latest.number, latest.number)
    first = max(latest.deal, last - steps + 1)
    names = seat_names(table)
    if last == latest.number:
        read = snapshots.read_up_to(table.pk, first, latest)
    else:
        read = snapshots.read(table.pk, first, last)
    lines = [
        Line(step.number, line.seat, line.kind, with_names(line.seen_by(seat), names))
        for step in read
        for line in step.log
    ]
    return Log(lines, first - 1 if first > latest.deal else None)
