"""Damage, from being dealt to being taken."""

from typing import cast

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.constants.queries import forbidden, hit_points, stat
from rules.marvel_champions.engine.handlers import before_window, can_happen, happens
from rules.marvel_champions.engine.harm import toll
from rules.marvel_champions.engine.harm.obstacles import ignores
from rules.marvel_champions.engine.harm.statuses import use_up
from rules.marvel_champions.engine.occurrences.harm import Damage, Defeat, Volley
from rules.marvel_champions.engine.state import Piece

TAKES = Text("{card} takes {n} damage.", "{card}受到{n}点伤害。")
UNHARMED = Text("{card} cannot take damage.", "{card}不会受到伤害。")
SHRUGS_OFF = Text("{card} loses its tough status instead.", "{card}改为失去坚韧状态。")
REDUCED = Text("The damage to {card} is reduced by {n}.", "{card}受到的伤害减少{n}点。")


def can_take(board: Board, it: Damage) -> bool:
    return board.is_in_play(board.pieces[it.target]) and not forbidden(board, it)


def is_beaten(board: Board, piece: Piece) -> bool:
    """A card with no hit points only holds its damage."""
    return 0 < stat(board, piece, "health") <= piece.damage


@can_happen(Damage)
def can_be_dealt(board: Board, it: Damage) -> bool:
    piece = board.pieces[it.target]
    if it.amount <= 0 or not board.is_in_play(piece):
        return False
    if barred := forbidden(board, it):
        board.say(UNHARMED, card=piece)
    return not barred


@before_window(Damage)
def apply_constants_and_tough(board: Board, it: Damage, window: str) -> None:
    piece = board.pieces[it.target]
    if window == "would be dealt":
        toll.increase(board, it)
    if window != "would":
        return
    before = it.suffered
    toll.reduce(board, it)
    if it.suffered < before:
        board.say(REDUCED, card=piece, n=before - it.suffered)
    is_tough = it.suffered and "tough" in piece.statuses
    if is_tough and not (it.ignores_tough or ignores(board, it.source, "tough")):
        it.prevented = it.amount
        board.say(SHRUGS_OFF, card=piece)
        use_up(board, piece, "tough")


@happens(Damage)
def be_taken(board: Board, it: Damage) -> None:
    piece = board.pieces[it.target]
    it.taken = it.suffered
    it.short = it.must_take and it.taken < it.amount
    if not it.taken:
        return
    left = hit_points(board, piece)
    piece.damage += it.taken
    board.say(TAKES, card=piece, n=it.taken)
    if is_beaten(board, piece):
        it.excess = it.taken - left
        if not it.in_volley:
            board.cause(defeat_by(it))


def defeat_by(it: Damage) -> Defeat:
    return Defeat(seat=it.seat, source=it.source, target=it.target, card=it.card, blow=it.id)


@happens(Volley)
def land(board: Board, it: Volley) -> None:
    board.then(*map(Proceed, it.hits), DefeatTheBeaten(it.hits))


class DefeatTheBeaten(Task, frozen=True):
    """A villain goes last, so that heroes who all fall with him have not won."""

    hits: tuple[int, ...]

    def run(self, board: Board) -> None:
        hits = [cast(Damage, board.occurrences[number]) for number in self.hits]
        for it in sorted(hits, key=lambda hit: board.pieces[hit.target].zone == "villain"):
            if it.taken and is_beaten(board, board.pieces[it.target]):
                it.parts += (board.cause(defeat_by(it)).id,)
