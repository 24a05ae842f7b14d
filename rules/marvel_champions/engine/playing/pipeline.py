"""The way of every occurrence: would, interrupts, the thing itself, responses."""

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.playing import waiting, windows
from rules.marvel_champions.engine.playing.additional_costs import DEEDS, levy
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scenarios import watching

PAYING, UNDER_WAY, AFTER = "additional costs", "under way", "after"


@handlers.runs(Proceed)
def proceed(board: Board, it: Occurrence) -> None:
    """Take it on, stage by stage, until a stage plans tasks that must be done first."""
    if it.id not in board.under_way:
        it.within = board.under_way[-1] if board.under_way else it.within
        board.under_way.append(it.id)
    while it.stage != AFTER and not it.cancelled:
        if it.stage == UNDER_WAY:
            _respond(board, it)
        elif (can := handlers.can_happen.get(type(it))) and not can(board, it):
            it.cancelled = True
        elif not it.stage and type(it) in DEEDS and levy(board, it):
            it.stage = PAYING
        else:
            _approach(board, it)
        if board.planned:
            board.planned.append(Proceed(it.id))
            return
    _close(board, it)


def _approach(board: Board, it: Occurrence) -> None:
    """Go through its windows and do it, but stop as soon as anything may have changed."""
    prepare = handlers.before_window.get(type(it))
    passed = it.WINDOWS.index(it.stage) + 1 if it.stage in it.WINDOWS else 0
    awaited = board.recalled[waiting.awaited]
    for window in it.WINDOWS[passed:]:
        it.stage = window
        if prepare:
            prepare(board, it, window)
        if not it.cancelled and (type(it), window) in awaited:
            windows.open_window(board, window, (it,))
        if board.planned or (prepare and (it.cancelled or type(it) in handlers.can_happen)):
            return
    it.stage = UNDER_WAY
    if happen := handlers.happens.get(type(it)):
        happen(board, it)


def _respond(board: Board, it: Occurrence) -> None:
    it.stage = AFTER
    whole = board.occurrences.get(it.within)
    if whole and whole.stage == UNDER_WAY and whole.gathers(it):
        whole.parts += (it.id, *it.parts)
        return
    together = (it, *map(board.occurrences.__getitem__, it.parts)) if it.parts else (it,)
    for each in together:
        if prepare := handlers.before_window.get(type(each)):
            prepare(board, each, AFTER)
    if it.parts or (type(it), AFTER) in board.recalled[waiting.awaited]:
        windows.open_window(board, AFTER, together)


def _close(board: Board, it: Occurrence) -> None:
    board.under_way.remove(it.id)
    if use := board.uses.get(it.use):
        use.done += not it.cancelled
        use.missed += it.cancelled or it.short
    if board.lasting and any(each.during == it.id for each in board.lasting):
        board.end_lasting(lambda each: each.during == it.id)
    if not it.cancelled and (follow := handlers.follows.get(type(it))):
        follow(board, it)
    watching.check(board)
