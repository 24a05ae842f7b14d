"""Where an activation stands."""

from typing import cast

from rules.core.agenda import Task
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.harm.characters import present_stage
from rules.marvel_champions.engine.occurrences.enemies import Activation, EnemyAttack
from rules.marvel_champions.engine.state import Piece


def activation_at(board: Board, number: int) -> Activation:
    return cast(Activation, board.occurrences[number])


def queue(board: Board, it: Activation) -> None:
    """One that has just been caused waits for any other that is under way to finish."""
    under_way = (board.occurrences[number] for number in reversed(board.under_way))
    for outer in under_way:
        if isinstance(outer, Activation) and outer.stage != "after" and not outer.cancelled:
            board.planned.remove(Proceed(it.id))
            at = board.agenda.index(Proceed(outer.id))
            while _is_queued(board, board.agenda[at - 1]):
                at -= 1
            board.agenda.insert(at, Proceed(it.id))
            return


def _is_queued(board: Board, task: Task) -> bool:
    it = board.occurrences[task.occurrence] if isinstance(task, Proceed) else None
    return isinstance(it, Activation) and not it.stage


def is_still_on(board: Board, it: Activation) -> bool:
    """It breaks off when the enemy leaves play, or the player is out of the game."""
    enemy = present_stage(board, board.pieces[it.source])
    it.source = enemy.id  # a villain's next stage carries on
    return not it.cancelled and board.is_in_play(enemy) and not board.is_out(it.seat)


def victim(board: Board, attack: EnemyAttack) -> Piece:
    """An ally that has left play is hit no longer: its player's identity is."""
    target = board.pieces[attack.target]
    return target if board.is_in_play(target) else board.identity(attack.seat)


def is_undefended(board: Board, it: Activation) -> bool:
    """A defender who falls to the attack's damage has still defended."""
    if not isinstance(it, EnemyAttack):
        return False
    return it.defender != (it.target if it.reached else victim(board, it).id)


def is_of_kind(it: Activation, kind: str) -> bool:
    return kind == "activation" or isinstance(it, EnemyAttack) == (kind == "attack")
