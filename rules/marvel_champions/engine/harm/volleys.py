"""Joining the damage that one effect deals to several characters."""

from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.occurrences.harm import Damage, Volley


def land_at_once(board: Board, earlier: int) -> None:
    """Join what was planned after so many earlier tasks, if that is damage and nothing else."""
    if len(tasks := board.planned[earlier:]) < 2:
        return
    caused = (board.occurrences[task.occurrence] for task in tasks if isinstance(task, Proceed))
    hits = [it for it in caused if isinstance(it, Damage)]
    if len(hits) == len(tasks):
        del board.planned[earlier:]
        for it in hits:
            it.in_volley = True
        board.cause(Volley(hits=tuple(it.id for it in hits)))
