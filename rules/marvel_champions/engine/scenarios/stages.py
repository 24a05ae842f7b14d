"""The stages of the main scheme, and text that ends the game."""

from typing import Final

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
    is_possible,
    matches,
)
from rules.marvel_champions.engine.occurrences.harm import ThreatPlacing
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.piles import entering, moving
from rules.marvel_champions.engine.scenarios.several import encounter_schemes
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.scenarios.stages import (
    AddStage,
    Advance,
    DropStage,
    IsCompleted,
    LoseGame,
    LostIfCompleted,
    WinGame,
)

COMPLETED: Final = "completed"

NEXT_STAGE = Text("The next stage begins: {card}.", "进入下一阶段：{card}。")
DROPPED = Text("{card} is removed from the game.", "{card}被移出游戏。")
LOST = Text("The main scheme is complete: the heroes lose.", "主线密谋完成：英雄落败。")
WON_BY = Text("{card}: the heroes win.", "{card}：英雄获胜。")
LOST_BY = Text("{card}: the heroes lose.", "{card}：英雄落败。")


class OpenStage(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        entering.arrive(board, piece)
        if board.state.phase == "setup":
            resolve_text(board, piece, "setup", self.seat)
        resolve_as_revealed(board, piece, self.seat)


def resolve_as_revealed(board: Board, piece: Piece, seat: int) -> None:
    """A face that turns up in play has its incite and its When Revealed text."""
    n = keyword(board, piece, "incite")
    for scheme in encounter_schemes(board, seat) if n else ():
        board.cause(ThreatPlacing(source=piece.id, target=scheme.id, amount=n, card=piece.id))
    resolve_text(board, piece, "revealed", seat)


@can_happen(Completion)
def is_complete(board: Board, it: Completion) -> bool:
    """An interrupt may have taken the threat off again."""
    scheme = board.pieces[it.target]
    is_open = scheme.zone == "main_scheme" and COMPLETED not in scheme.used
    return is_open and (it.by_text or scheme.threat >= stat(board, scheme, "threat"))


@happens(Completion)
@enforces(LostIfCompleted)
def complete(board: Board, it: Completion) -> None:
    scheme = board.pieces[it.target]
    if LostIfCompleted() in board.script(scheme).rules:
        board.end(LOST)
        return
    resolve_text(board, scheme, "completed", board.state.first, it.id)
    if scheme.area:  # it stays, complete, until its text closes the area
        scheme.used[COMPLETED] = "game"
    else:
        board.then(NextScheme(scheme.id))


@matches(IsCompleted, Completion)
def is_completed(scene: Scene, event: IsCompleted, it: Completion) -> bool:
    return scene.fits(event.target, it.target)


class NextScheme(Task, frozen=True):
    card: int  # the stage that it replaces, or NOBODY where text has taken that away
    stage: str = ""  # its number, where text names one

    def run(self, board: Board) -> None:
        if self.card != NOBODY and board.pieces[self.card].zone != "main_scheme":
            return
        if not (new := take_stage(board, self.stage)):
            board.end(LOST)
            return
        if self.card != NOBODY:
            moving.move(board, board.pieces[self.card], "removed")
        bring(board, new, board.state.first)


def stage_of(board: Board, piece: Piece) -> str:
    return str(board.printed(piece).stats.get("stage", ""))


def waiting_stages(board: Board, number: str) -> list[Piece]:
    return [p for p in board.cards("scheme_stages") if stage_of(board, p).startswith(number)]


def take_stage(board: Board, number: str) -> Piece | None:
    """The next that waits. Of several with one number, a random one."""
    if not (waiting := waiting_stages(board, number)):
        return None
    alike = [each for each in waiting if stage_of(board, each) == stage_of(board, waiting[-1])]
    return board.at_random(alike) if alike[1:] else alike[0]


def bring(board: Board, scheme: Piece, seat: int) -> None:
    board.place(scheme, "main_scheme")
    board.say(NEXT_STAGE, card=scheme)
    open_scheme(board, scheme, seat)


def open_scheme(board: Board, scheme: Piece, seat: int) -> None:
    """Carry out a stage's A side, then turn to its B side."""
    if board.definitions[scheme.code][1:]:
        resolve_text(board, scheme, "setup", seat)
        resolve_text(board, scheme, "revealed", seat)
    board.then(TurnScheme(seat, scheme.id))


class TurnScheme(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        scheme = board.pieces[self.card]
        if board.is_in_play(scheme):
            scheme.face = min(1, len(board.definitions[scheme.code]) - 1)
            board.changed()
            OpenStage(self.seat, scheme.id).run(board)


@is_possible(Advance)
def can_advance(scene: Scene, effect: Advance, in_full: bool) -> bool:
    return bool(waiting_stages(scene.board, effect.stage[:1]))


@carries_out(Advance)
def advance(scene: Scene, effect: Advance) -> None:
    board = scene.board
    if effect.stage.endswith("B"):
        return  # a stage turns to its own B side anyway
    if not can_advance(scene, effect, in_full=True):
        scene.fall_short()
        return
    scheme = scene.card if scene.card.zone == "main_scheme" else board.first_in("main_scheme")
    board.then(NextScheme(scheme.id if scheme else NOBODY, effect.stage[:1]))
    scene.use.done += 1


@carries_out(AddStage, DropStage)
def add_or_drop_stage(scene: Scene, effect: AddStage | DropStage) -> None:
    if not (scheme := take_stage(scene.board, effect.stage[:1])):
        scene.fall_short()
    elif isinstance(effect, AddStage):
        bring(scene.board, scheme, scene.actor)
    else:
        scene.board.say(DROPPED, card=scheme)
        moving.move(scene.board, scheme, "removed")


@carries_out(WinGame, LoseGame)
def end_game(scene: Scene, effect: WinGame | LoseGame) -> None:
    won = isinstance(effect, WinGame)
    scene.board.end(scene.board.words(WON_BY if won else LOST_BY, card=scene.card), won)
