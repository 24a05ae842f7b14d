"""One villain, or one stage of him, giving way to the next."""

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import carries_out, counts, enforces, happens
from rules.marvel_champions.engine.harm.damage import is_beaten
from rules.marvel_champions.engine.harm.defeat import has_victory
from rules.marvel_champions.engine.occurrences.harm import Defeat, Downfall
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scenarios.stages import NEXT_STAGE, OpenStage, stage_of
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.scenarios.stages import (
    AdvanceVillain,
    BringVillain,
    HealthNumeral,
    NoWinByDefeat,
)

WON = Text("The villain is defeated: the heroes win.", "反派被击败：英雄获胜。")


@happens(Downfall)
def fall(board: Board, it: Downfall) -> None:
    """Villains who kept each other standing fall together, before any next stage arrives."""
    for other in board.cards("villain"):
        if other.id != it.target and is_beaten(board, other):
            board.cause(Defeat(seat=it.seat, source=it.source, target=other.id))
    board.then(GiveWay(it.target))


@enforces(NoWinByDefeat)
class GiveWay(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        old = board.pieces[self.card]
        if old.zone != "villain":
            return
        is_last = board.pile("villain") == [old.id] and not board.pile("villain_stages")
        if is_last and not any(in_force(board, NoWinByDefeat)):
            board.end(WON, won=True)
        elif new := _next_stage(board, old):
            _succeed(board, old, new)
        else:
            _retire(board, old)


def _next_stage(board: Board, old: Piece) -> Piece | None:
    """One of his own title or, for a lone villain, any that is of a later stage."""
    waiting, name = board.cards("villain_stages")[::-1], board.printed(old).name
    own = [p for p in waiting if any(face.name == name for face in board.definitions[p.code])]
    later = [piece for piece in waiting if stage_of(board, piece) != stage_of(board, old)]
    return next(iter(own or (later if len(board.pile("villain")) == 1 else ())), None)


def _succeed(board: Board, old: Piece, new: Piece) -> None:
    """The new stage arrives on the side that the old one showed, and in his place in the row."""
    was, faces = board.printed(old), board.definitions[new.code]
    if len({face.stats.get("stage") for face in faces}) == 1:
        alike = (n for n, f in enumerate(faces) if (f.name, f.traits) == (was.name, was.traits))
        new.face = next(alike, new.face)
    if board.printed(new).name == was.name:
        new.statuses, new.counters, new.threat = dict(old.statuses), dict(old.counters), old.threat
        for held in board.pieces:
            held.host = new.id if held.host == old.id else held.host
    if board.state.active_villain == old.id:
        board.state.active_villain = new.id
    board.place(new, "villain")
    row = board.pile("villain")
    row.insert(row.index(old.id), row.pop())
    _open(board, new)
    _retire(board, old)


def _open(board: Board, villain: Piece) -> None:
    board.say(NEXT_STAGE, card=villain)
    board.then(OpenStage(board.state.first, villain.id))


def _retire(board: Board, old: Piece) -> None:
    moving.move(board, old, "victory" if has_victory(board, old) else "removed")


@carries_out(AdvanceVillain)
def advance_villain(scene: Scene, effect: AdvanceVillain) -> None:
    board, old = scene.board, scene.cards(effect.villain)[0]
    back = board.definitions[old.code][old.face + 1 :]
    if effect.successor:
        _succeed(board, old, scene.cards(effect.successor)[0])
    elif back and back[0].stats.get("stage") != stage_of(board, old):
        old.face, old.damage = old.face + 1, 0
        board.changed()
        _open(board, old)
    elif new := _next_stage(board, old):
        _succeed(board, old, new)
    else:
        scene.fall_short()


@carries_out(BringVillain)
def bring_villain(scene: Scene, effect: BringVillain) -> None:
    """The deck is as good as shuffled, and has no order that could be seen."""
    board = scene.board
    if waiting := board.cards("villain_stages"):
        board.place(villain := board.at_random(waiting), "villain")
        _open(board, villain)
    else:
        scene.fall_short()


@counts(HealthNumeral)
def health_numeral(scene: Scene, value: HealthNumeral) -> int:
    return sum(scene.board.printed(piece).number("health") for piece in scene.cards(value.of))
