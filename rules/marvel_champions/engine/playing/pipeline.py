"""The way of every occurrence: would, interrupts, the thing itself, responses."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.playing import waiting, windows
from rules.marvel_champions.engine.playing.additional_costs import DEEDS, levy
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scenarios import watching

PAYING, UNDER_WAY, AFTER = "additional costs", "under way", "after"


class Course(Struct, frozen=True):
    """What the topics have entered for one kind of occurrence."""

    can_happen: Callable[..., bool] | None
    prepare: Callable[..., None] | None
    happen: Callable[..., None] | None
    follow: Callable[..., None] | None
    may_cost: bool


@cache
def _course_of(kind: type) -> Course:
    return Course(
        handlers.can_happen.get(kind),
        handlers.before_window.get(kind),
        handlers.happens.get(kind),
        handlers.follows.get(kind),
        kind in DEEDS,
    )


@handlers.runs(Proceed)
def proceed(board: Board, it: Occurrence) -> None:
    """Take it on, stage by stage, until a stage plans tasks that must be done first."""
    course, under_way, planned = _course_of(type(it)), board.under_way, board.planned
    if (number := it.id) not in under_way:
        if under_way:
            it.within = under_way[-1]
        under_way.append(number)
    while (stage := it.stage) != AFTER and not it.cancelled:
        if stage == UNDER_WAY:
            _respond(board, it, course)
        elif course.can_happen and not course.can_happen(board, it):
            it.cancelled = True
        elif course.may_cost and not stage and levy(board, it):
            it.stage = PAYING
        elif _gets_through_windows(board, it, course):
            it.stage = UNDER_WAY
            if course.happen:
                course.happen(board, it)
        if planned:
            planned.append(Proceed(number))
            return
    _close(board, it, course)


def _gets_through_windows(board: Board, it: Occurrence, course: Course) -> bool:
    """Open those that are still to come, but stop as soon as anything may have changed."""
    prepare, awaited = course.prepare, board.recalled[waiting.awaited].get(type(it), ())
    if not (prepare or awaited):
        return True
    ahead = it.WINDOWS
    if it.stage in ahead:
        ahead = ahead[ahead.index(it.stage) + 1 :]
    for window in ahead:
        it.stage = window
        if prepare:
            prepare(board, it, window)
        if window in awaited and not it.cancelled:
            windows.open_window(board, window, (it,))
        if board.planned or (prepare and (course.can_happen or it.cancelled)):
            return False
    return True


def _respond(board: Board, it: Occurrence, course: Course) -> None:
    it.stage = AFTER
    whole = board.occurrences.get(it.within)
    if whole is not None and whole.stage == UNDER_WAY and whole.gathers(it):
        whole.parts += (it.id, *it.parts)
        return
    parts = tuple(map(board.occurrences.__getitem__, it.parts)) if it.parts else ()
    if course.prepare:
        course.prepare(board, it, AFTER)
    for part in parts:
        if prepare := _course_of(type(part)).prepare:
            prepare(board, part, AFTER)
    if parts or AFTER in board.recalled[waiting.awaited].get(type(it), ()):
        windows.open_window(board, AFTER, (it, *parts))


def _close(board: Board, it: Occurrence, course: Course) -> None:
    board.under_way.remove(it.id)
    if (use := board.uses.get(it.use)) is not None:
        use.done += not it.cancelled
        use.missed += it.cancelled or it.short
    for lasting in board.lasting:
        if lasting.during == it.id:
            _end_with(board, it)
            break
    if course.follow and not it.cancelled:
        course.follow(board, it)
    for duty in board.recalled[watching.duties]:
        duty(board)


def _end_with(board: Board, it: Occurrence) -> None:
    board.end_lasting(lambda each: each.during == it.id)
