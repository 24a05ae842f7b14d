"""The stages of the villain and the main scheme, by which a game is won or lost."""

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import resolve_text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import keyword, stat
from rules.marvel_champions.engine.handlers import (
    can_happen,
    carries_out,
    enforces,
    happens,
    matches,
)
from rules.marvel_champions.engine.occurrences.harm import Downfall, ThreatPlacing
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.piles import entering, moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.scenarios.stages import (
    Advance,
    IsCompleted,
    LoseGame,
    LostIfCompleted,
    WinGame,
)

NEXT_STAGE = Text("The next stage begins: {card}.", "进入下一阶段：{card}。")
WON = Text("The villain is defeated: the heroes win.", "反派被击败：英雄获胜。")
LOST = Text("The main scheme is complete: the heroes lose.", "主线密谋完成：英雄落败。")
WON_BY = Text("{card}: the heroes win.", "{card}：英雄获胜。")
LOST_BY = Text("{card}: the heroes lose.", "{card}：英雄落败。")


@happens(Downfall)
def next_villain(board: Board, it: Downfall) -> None:
    old, waiting = board.pieces[it.target], board.cards("villain_stages")
    if old.zone != "villain":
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
    moving.move(board, old, "removed")


class OpenStage(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        entering.arrive(board, piece)
        if board.state.phase == "setup":
            resolve_text(board, piece, "setup", self.seat)
        if (n := keyword(board, piece, "incite")) and (scheme := board.first_in("main_scheme")):
            board.cause(ThreatPlacing(source=piece.id, target=scheme.id, amount=n, card=piece.id))
        resolve_text(board, piece, "revealed", self.seat)


@can_happen(Completion)
def is_complete(board: Board, it: Completion) -> bool:
    """An interrupt may have taken the threat off again."""
    scheme = board.pieces[it.target]
    return scheme.zone == "main_scheme" and scheme.threat >= stat(board, scheme, "threat")


@happens(Completion)
@enforces(LostIfCompleted)
def complete(board: Board, it: Completion) -> None:
    scheme = board.pieces[it.target]
    if LostIfCompleted() in board.script(scheme).rules:
        board.end(LOST)
        return
    resolve_text(board, scheme, "completed", board.state.first, it.id)
    board.then(NextScheme(scheme.id))


@matches(IsCompleted, Completion)
def is_completed(scene: Scene, event: IsCompleted, it: Completion) -> bool:
    return scene.fits(event.target, it.target)


class NextScheme(Task, frozen=True):
    card: int
    stage: str = ""  # its number, where text names one

    def run(self, board: Board) -> None:
        old, waiting = board.pieces[self.card], board.cards("scheme_stages")
        if old.zone != "main_scheme":
            return
        waiting = [each for each in waiting if _stage_of(board, each).startswith(self.stage)]
        if not waiting:
            board.end(LOST)
            return
        moving.move(board, old, "removed")
        board.place(waiting[-1], "main_scheme")
        board.say(NEXT_STAGE, card=waiting[-1])
        open_scheme(board, waiting[-1])


def _stage_of(board: Board, scheme: Piece) -> str:
    return str(board.printed(scheme).stats.get("stage", ""))


def open_scheme(board: Board, scheme: Piece) -> None:
    """Carry out a stage's A side, then turn to its B side."""
    first = board.state.first
    if board.definitions[scheme.code][1:]:
        resolve_text(board, scheme, "setup", first)
        resolve_text(board, scheme, "revealed", first)
    board.then(TurnScheme(first, scheme.id))


class TurnScheme(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        scheme = board.pieces[self.card]
        if scheme.zone == "main_scheme":
            scheme.face = min(1, len(board.definitions[scheme.code]) - 1)
            board.changed()
            board.then(OpenStage(self.seat, scheme.id))


@carries_out(Advance)
def advance(scene: Scene, effect: Advance) -> None:
    """A stage turns to its own B side anyway."""
    board, number = scene.board, effect.stage[:1]
    scheme = scene.card if scene.card.zone == "main_scheme" else board.first_in("main_scheme")
    if scheme and not (number and _stage_of(board, scheme).startswith(number)):
        board.then(NextScheme(scheme.id, number))


@carries_out(WinGame, LoseGame)
def end_game(scene: Scene, effect: WinGame | LoseGame) -> None:
    won = isinstance(effect, WinGame)
    scene.board.end(scene.board.words(WON_BY if won else LOST_BY, card=scene.card), won)
