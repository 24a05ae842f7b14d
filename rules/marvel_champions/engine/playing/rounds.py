"""Rounds, phases and turns beginning and ending."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import before_window, happens, matches
from rules.marvel_champions.engine.occurrences.playing import Beginning, Ending
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.playing import limits
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.playing.time import Begins, Ends


def _names(it: Beginning | Ending) -> tuple[str, ...]:
    return (it.period, "phase") if it.period.endswith("phase") else (it.period,)


@before_window(Beginning)
def begin(board: Board, it: Beginning, window: str) -> None:
    if window == it.WINDOWS[0] and (period := _names(it)[-1]) in limits.PERIODS:
        board.state.began[period] = board.state.began["turn"] = it.id


@happens(Ending)
def end(board: Board, it: Ending) -> None:
    periods = _names(it)
    if periods[-1] in limits.PERIODS:
        limits.renew(board, periods[-1])
    if board.lasting and any(each.until in periods for each in board.lasting):
        board.end_lasting(lambda each: each.until in periods)
        board.then(CheckLimits())


@matches(Begins, Beginning)
@matches(Ends, Ending)
def is_the_period(scene: Scene, event: Begins | Ends, it: Beginning | Ending) -> bool:
    return event.period in _names(it) and scene.fits_player(event.player, it.seat)
