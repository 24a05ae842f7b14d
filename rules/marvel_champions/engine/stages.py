"""The stages of the villain and the main scheme, by which a game is won or lost."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine import entering, piles, triggers
from rules.marvel_champions.engine.board import Board, handles
from rules.marvel_champions.engine.queries import hit_points
from rules.marvel_champions.engine.state import Piece, Task

NEXT_STAGE = Text("The next stage begins: {card}.", "进入下一阶段：{card}。")
WON = Text("The villain is defeated: the heroes win.", "反派被击败：英雄获胜。")
LOST = Text("The main scheme is complete: the heroes lose.", "主线密谋完成：英雄落败。")


@handles
def next_villain(board: Board, task: Task) -> None:
    old, waiting = board.pieces[task.card], board.cards("villain_stages")
    if old.zone != "villain" or hit_points(board, old) or not old.damage:
        return
    if not waiting and len(board.pile("villain")) == 1:
        board.end(WON, won=True)
        return
    if waiting:
        new = waiting[-1]
        if board.definition(new).name == board.definition(old).name:
            new.statuses, new.counters = dict(old.statuses), dict(old.counters)
            for held in board.pieces:
                held.host = new.id if held.host == old.id else held.host
        board.place(new, "villain")
        board.say(NEXT_STAGE, card=new)
        board.then(Task("open_stage", board.state.first, new.id))
    piles.move(board, old, "removed")


@handles
def open_stage(board: Board, task: Task) -> None:
    piece = board.pieces[task.card]
    entering.arrive(board, piece)
    if board.state.phase == "setup":
        triggers.resolve(board, piece, "setup", task.seat)
    board.then(replace(task, op="when_revealed"))


@handles
def complete_scheme(board: Board, task: Task) -> None:
    scheme = board.pieces[task.card]
    if scheme.zone == "main_scheme":
        triggers.resolve(board, scheme, "completed", board.state.first)
        board.then(Task("next_scheme", card=scheme.id))


@handles
def next_scheme(board: Board, task: Task) -> None:
    old, waiting = board.pieces[task.card], board.cards("scheme_stages")
    if old.zone != "main_scheme":
        return
    if not waiting:
        board.end(LOST)
        return
    piles.move(board, old, "removed")
    board.place(waiting[-1], "main_scheme")
    board.say(NEXT_STAGE, card=waiting[-1])
    open_scheme(board, waiting[-1])


def open_scheme(board: Board, scheme: Piece) -> None:
    """Carry out a stage's A side, then turn to its B side."""
    first = board.state.first
    if board.definitions[scheme.code][1:]:
        triggers.resolve(board, scheme, "setup", first)
        triggers.resolve(board, scheme, "revealed", first)
    board.then(Task("turn_scheme", card=scheme.id), Task("open_stage", first, scheme.id))


@handles
def turn_scheme(board: Board, task: Task) -> None:
    scheme = board.pieces[task.card]
    scheme.face = min(1, len(board.definitions[scheme.code]) - 1)
    board.changed()
