"""The stages of the villain and the main scheme, by which a game is won or lost."""

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine import entering, piles, revealing, triggers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.queries import hit_points
from rules.marvel_champions.engine.state import Piece

NEXT_STAGE = Text("The next stage begins: {card}.", "进入下一阶段：{card}。")
WON = Text("The villain is defeated: the heroes win.", "反派被击败：英雄获胜。")
LOST = Text("The main scheme is complete: the heroes lose.", "主线密谋完成：英雄落败。")


class NextVillain(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        old, waiting = board.pieces[self.card], board.cards("villain_stages")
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
            board.then(OpenStage(board.state.first, new.id))
        piles.move(board, old, "removed")


class OpenStage(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        entering.arrive(board, piece)
        if board.state.phase == "setup":
            triggers.resolve(board, piece, "setup", self.seat)
        board.then(revealing.WhenRevealed(self.seat, self.card))


class CompleteScheme(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        scheme = board.pieces[self.card]
        if scheme.zone == "main_scheme":
            triggers.resolve(board, scheme, "completed", board.state.first)
            board.then(NextScheme(scheme.id))


class NextScheme(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        old, waiting = board.pieces[self.card], board.cards("scheme_stages")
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
    board.then(TurnScheme(scheme.id), OpenStage(first, scheme.id))


class TurnScheme(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        scheme = board.pieces[self.card]
        scheme.face = min(1, len(board.definitions[scheme.code]) - 1)
        board.changed()
