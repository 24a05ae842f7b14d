"""A table's line of steps: adding one, and moving back and forth along it.

Every change is worked out first and stored afterwards, on condition that the table's version is
still the one that was read. So nothing is locked while an engine or a bot thinks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import json

from longbox.web.errors import Conflict, TooLarge
from playtest import frozen_cards, signals, snapshots
from playtest.models import Seat, Table
from playtest.snapshots import Cause, Snapshot
from rules.core.cards import Pool
from rules.core.match import Match
from rules.core.saving import refusing_damage
from rules.core.views import Move
from rules.core.wording import Refusal

MAX_STEPS = 20_000
MAX_GOLDFISH_MOVES = 5_000


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__(
            _("The table has changed since you saw it, so nothing was done. Look again and retry.")
        )


@dataclass(frozen=True)
class Moment:
    """A step with its match loaded."""

    step: Snapshot
    match: Match
    pool: Pool


def step_at(table: Table, number: int) -> Snapshot:
    if not table.is_dealt:
        raise Refusal(_("The game begins when every seat has a deck."))
    if step := next(snapshots.read(table.pk, number, number), None):
        return step
    raise Stale  # another request replaced it a moment ago


def moment_at(table: Table, number: int) -> Moment:
    return moment_of(table, step_at(table, number))


def moment_of(table: Table, step: Snapshot) -> Moment:
    pool = frozen_cards.cards_of(table.game, step.definitions)
    with refusing_damage():
        saved = json.decode(step.state)
    return Moment(step, table.game.table.load(pool, saved), pool)


def present(table: Table) -> Moment:
    return moment_at(table, table.step)


def change(table: Table, **fields: Any) -> None:
    """Store new values, unless someone else has changed the table since it was read."""
    fields = {"proposal": None, **fields, "version": table.version + 1, "updated": timezone.now()}
    if not Table.objects.filter(pk=table.pk, version=table.version).update(**fields):
        raise Stale
    for name, value in fields.items():
        setattr(table, name, value)


def deal(table: Table, match: Match, definitions: str, lines: bytes = b"") -> Moment:
    """Begin a game. Any earlier one stays in the history, so a restart can be undone."""
    number = _number_after(table.step)
    play_goldfish(table, match)
    step = Snapshot(
        number,
        Cause.DEAL,
        seat=None,
        deal=number,
        private_to=_private_to(table, match),
        public_step=number,
        definitions=definitions,
        state=json.encode(match.save()),
        lines=lines or snapshots.take_lines(match),
    )
    dealt = Moment(step, match, frozen_cards.cards_of(table.game, definitions))
    return _append(table, dealt)


def record(table: Table, played: Moment, cause: Cause, seat: int) -> Moment:
    """Add a step for what has just been played on the present moment's match."""
    play_goldfish(table, played.match)
    return _append(table, _following(table, played, cause, seat))


def record_ahead(table: Table, now: Moment, moves: Iterable[Move]) -> None:
    """Add a step for each move, as the future that redo walks through."""

    def steps(moment: Moment) -> Iterator[Snapshot]:
        yield moment.step
        for move in moves:
            seat = moment.match.to_act or 0
            moment.match.apply(seat, move)
            moment = _following(table, moment, Cause.MOVE, seat)
            yield moment.step

    change(table, last_step=snapshots.store_all(table.pk, steps(now)))


def go_to(table: Table, number: int, *, keep_redo: bool = True) -> Moment:
    moment, was_over = moment_at(table, number), table.is_over
    with transaction.atomic():
        last_step = table.last_step if keep_redo else number
        change(table, step=number, last_step=last_step, **_summary(moment.match))
        if not keep_redo:
            snapshots.drop_after(table.pk, moment.step)
        if table.is_over != was_over:
            signals.outcome_changed.send(Table, table=table, now=moment)
    return moment


def undo_target(table: Table, seats: list[int]) -> int | None:
    """The step before the last thing that these seats did, bots' answers to it included."""
    step = None
    for number in range(table.step, 1, -1):
        step = (step and step.previous) or step_at(table, number)
        is_theirs = not table.is_shared or step.seat in seats or step.cause == Cause.DEAL
        if is_theirs and step.cause != Cause.BOT:
            return number - 1
    return None


def redo_target(table: Table) -> int | None:
    """The step after the next thing that a person did, and after the bots' answers to it."""
    if table.step == table.last_step:
        return None
    ahead = snapshots.read(table.pk, table.step + 2, table.last_step)
    return next((step.number - 1 for step in ahead if step.cause != Cause.BOT), table.last_step)


def cancel_target(table: Table, now: Moment, seat: int) -> int | None:
    """The step at which this seat's half-chosen action began."""
    moment = now
    while moment.step.cause == Cause.MOVE and moment.step.seat == seat:
        prompt = moment.match.view(seat).prompt
        if not (prompt and prompt.cancellable):
            break
        moment = moment_at(table, moment.step.number - 1)
    return None if moment is now else moment.step.number


def play_goldfish(table: Table, match: Match) -> None:
    for _move in range(MAX_GOLDFISH_MOVES):
        if match.to_act is None or table.seating[match.to_act].kind != Seat.Kind.GOLDFISH:
            return
        match.play(table.game.table.goldfish_move(match))
    raise Refusal(_("After that move the goldfish would never stop playing."))


def _following(table: Table, played: Moment, cause: Cause, seat: int) -> Moment:
    before, match = played.step, played.match
    number, private_to = _number_after(before.number), _private_to(table, match)
    same_turn = table.turn == match.turn and before.private_to == private_to
    still_private = private_to is not None and same_turn
    step = Snapshot(
        number,
        cause,
        seat,
        before.deal,
        private_to,
        public_step=before.public_step if still_private else number,
        definitions=before.definitions,
        state=json.encode(match.save()),
        lines=snapshots.take_lines(match),
        previous=before if before.has_room_after() else None,
    )
    return Moment(step, match, played.pool)


def _number_after(step: int) -> int:
    if step >= MAX_STEPS:
        raise TooLarge(_("A table keeps at most %d steps. Open a new table.") % MAX_STEPS)
    return step + 1


def _append(table: Table, now: Moment) -> Moment:
    number, stretch = now.step.number, snapshots.pack(table.pk, now.step)
    before_redo = step_at(table, table.step) if table.last_step > table.step else None
    was_over = table.is_over
    with transaction.atomic():
        change(table, step=number, last_step=number, **_summary(now.match))
        if before_redo:
            snapshots.drop_after(table.pk, before_redo)
        snapshots.store(stretch)
    if now.match.outcome and not was_over:
        signals.ended.send(Table, table=table, match=now.match)
        signals.outcome_changed.send(Table, table=table, now=now)
    return now


def _summary(match: Match) -> dict[str, Any]:
    return {
        "turn": match.turn,
        "round": match.round_number(),
        "to_act": match.to_act,
        "knocked_out": list(match.knocked_out()),
    }


def _private_to(table: Table, match: Match) -> int | None:
    return match.to_act if table.game.table.is_private_turn(match) else None
