"""A table's line of steps: adding one, and moving back and forth along it.

Every change is worked out first and stored afterwards, on condition that the table's version is
still the one that was read. So nothing is locked while an engine or a bot thinks.
"""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone

from longbox.web.errors import Conflict, TooLarge
from playtest import signals, snapshots
from playtest.models import Seat, Step, Table
from rules.core.match import Match
from rules.core.wording import Refusal, Text

MAX_STEPS = 20_000
MAX_GOLDFISH_MOVES = 5_000

STALE = Text(
    "The table has changed since you saw it, so nothing was done. Look again and retry.",
    "牌桌已有变化，本次操作未执行。请查看后重试。",
)
NOT_DEALT = Text(
    "The game begins when every seat has a deck.", "所有座位都选好卡组后，对局才会开始。"
)
TOO_LONG = Text(
    "A table keeps at most {limit} steps. Open a new table.",
    "一张牌桌最多保存 {limit} 步，请新开一桌。",
).format(limit=MAX_STEPS)
ENDLESS = Text(
    "After that move the goldfish would never stop playing.", "该操作会使木桩无限行动下去。"
)


@dataclass(frozen=True)
class Moment:
    """A step with its match loaded."""

    step: Step
    match: Match


def moment_at(table: Table, number: int) -> Moment:
    if not table.is_dealt:
        raise Refusal(NOT_DEALT)
    try:
        step = Step.objects.get(table_id=table.pk, number=number)
    except Step.DoesNotExist:  # another request replaced it a moment ago
        raise Conflict(STALE) from None
    return Moment(step, snapshots.unpack(table.game, step))


def present(table: Table) -> Moment:
    return moment_at(table, table.step)


def change(table: Table, **fields: Any) -> None:
    """Store new values, unless someone else has changed the table since it was read."""
    fields = {"proposal": None, **fields, "version": table.version + 1, "updated": timezone.now()}
    if not Table.objects.filter(pk=table.pk, version=table.version).update(**fields):
        raise Conflict(STALE)
    for name, value in fields.items():
        setattr(table, name, value)


def deal(table: Table, match: Match, definitions: str, lines: str = "") -> Moment:
    """Begin a game. Any earlier one stays in the history, so a restart can be undone."""
    number = table.step + 1
    _play_goldfish(table, match)
    step = Step(
        cause=Step.Cause.DEAL,
        definitions_id=definitions,
        deal=number,
        public_step=number,
        lines=lines or snapshots.take_lines(match),
    )
    return _append(table, step, match)


def record(table: Table, played: Moment, cause: Step.Cause, seat: int) -> Moment:
    """Add a step for what has just been played on the present moment's match."""
    _play_goldfish(table, played.match)
    step = following(table, played, cause, seat)
    return _append(table, step, played.match)


def following(table: Table, played: Moment, cause: Step.Cause, seat: int) -> Step:
    before, match = played.step, played.match
    same_turn = table.turn == match.turn and before.private_to == _private_to(table, match)
    still_private = before.private_to is not None and same_turn
    return Step(
        cause=cause,
        seat=seat,
        definitions_id=before.definitions_id,
        deal=before.deal,
        public_step=before.public_step if still_private else before.number + 1,
        lines=snapshots.take_lines(match),
    )


def complete(table: Table, step: Step, number: int, match: Match) -> Step:
    if number > MAX_STEPS:
        raise TooLarge(TOO_LONG)
    step.table_id, step.number = table.pk, number
    step.snapshot = snapshots.pack(match)
    step.private_to = _private_to(table, match)
    return step


def go_to(table: Table, number: int, *, keep_redo: bool = True) -> Moment:
    moment = moment_at(table, number)
    with transaction.atomic():
        last_step = table.last_step if keep_redo else number
        change(table, step=number, last_step=last_step, **_summary(moment.match))
        if not keep_redo:
            table.steps.filter(number__gt=number).delete()
    return moment


def undo_target(table: Table, seats: list[int]) -> int | None:
    """The step before the last thing that these seats did, bots' answers to it included."""
    steps = table.steps.filter(number__range=(2, table.step)).exclude(cause=Step.Cause.BOT)
    if table.is_shared:
        steps = steps.filter(seat__in=seats) | steps.filter(cause=Step.Cause.DEAL)
    latest = steps.order_by("-number").values_list("number", flat=True).first()
    return latest - 1 if latest else None


def redo_target(table: Table) -> int | None:
    """The step after the next thing that a person did, and after the bots' answers to it."""
    if table.step == table.last_step:
        return None
    steps = table.steps.filter(number__gt=table.step + 1).exclude(cause=Step.Cause.BOT)
    upcoming = steps.order_by("number").values_list("number", flat=True).first()
    return upcoming - 1 if upcoming else table.last_step


def cancel_target(table: Table, now: Moment, seat: int) -> int | None:
    """The step at which this seat's half-chosen action began."""
    moment = now
    while moment.step.cause == Step.Cause.MOVE and moment.step.seat == seat:
        prompt = moment.match.view(seat).prompt
        if not (prompt and prompt.cancellable):
            break
        moment = moment_at(table, moment.step.number - 1)
    return None if moment is now else moment.step.number


def _append(table: Table, step: Step, match: Match) -> Moment:
    number = table.step + 1
    complete(table, step, number, match)
    abandons_redo, was_over = table.last_step > table.step, table.is_over
    with transaction.atomic():
        change(table, step=number, last_step=number, **_summary(match))
        if abandons_redo:
            table.steps.filter(number__gte=number).delete()
        step.save(force_insert=True)
    if match.outcome and not was_over:
        signals.ended.send(Table, table=table, match=match)
    return Moment(step, match)


def _summary(match: Match) -> dict[str, int | None]:
    return {"turn": match.turn, "to_act": match.to_act}


def _private_to(table: Table, match: Match) -> int | None:
    return match.to_act if table.game.table.is_private_turn(match) else None


def _play_goldfish(table: Table, match: Match) -> None:
    for _ in range(MAX_GOLDFISH_MOVES):
        if match.to_act is None or table.seating[match.to_act].kind != Seat.Kind.GOLDFISH:
            return
        match.play(table.game.table.goldfish_move(match))
    raise Refusal(ENDLESS)
