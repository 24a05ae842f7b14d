"""The players going off to game areas of their own, and coming together again."""

from typing import Final

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import prohibits
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.enemies.acceleration import TOKEN
from rules.marvel_champions.engine.handlers import before_window, carries_out, enforces, finds_cards
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.limits import DISCARD, DiscardExtra, double_of
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scenarios import stages
from rules.marvel_champions.engine.scenarios.areas import area_at, can_meet
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece, Player
from rules.marvel_champions.tree.nouns.kinds import covered_by
from rules.marvel_champions.tree.scenarios.areas import (
    ClearArea,
    CompletedIfDeserted,
    JoinArea,
    OpenArea,
    RegroupsAt,
    WaitingStage,
)

CENTRE: Final = -1  # the area of the stage that split them, which nobody reaches
LOCAL: Final = covered_by(terms.VILLAIN, terms.SIDE_SCHEME)  # environments are in every area

SPLITS = Text("goes to a game area of their own.", "前往自己单独的游戏区域。")
WHICH_AREA = Text("Whose game area do you join?", "加入谁的游戏区域？")
JOIN = Text("Join", "加入")
JOINS = Text("joins the game area of {card}.", "加入{card}的游戏区域。")
WHICH_DOUBLE = Text(
    "Two unique cards now meet. Discard one.", "两张相同的独有牌相遇了，请弃置其中一张。"
)


@carries_out(OpenArea)
def open_area(scene: Scene, effect: OpenArea) -> None:
    board, centre = scene.board, scene.card
    if not (scheme := stages.take_stage(board, effect.stage[:1])):
        scene.fall_short()
        return
    if not board.state.has_areas:
        # Beside the main schemes, its acceleration tokens feed each of them.
        board.state.has_areas, centre.area = True, CENTRE
        board.changed()
        board.place(centre, "environments")
        if tokens := board.state.acceleration:
            centre.counters[TOKEN], board.state.acceleration = tokens, 0
    scheme.area = board.state.players[scene.actor].area = scene.actor + 1
    scene.say(SPLITS)
    stages.bring(board, scheme, scene.actor)


@before_window(Entering)
def note_area(board: Board, it: Entering, window: str) -> None:
    if board.state.has_areas:
        piece = board.pieces[it.target]
        piece.area = area_at(board, it.seat) if board.kind(piece) in LOCAL else 0


@prohibits(OpenArea)
def _crosses(board: Board, it: Occurrence) -> bool:
    if not board.state.has_areas or NOBODY in (it.source, it.target):
        return False
    return not can_meet(board, board.pieces[it.source], board.pieces[it.target])


@enforces(CompletedIfDeserted)
def complete_deserted(board: Board) -> None:
    if board.innermost(Completion):
        return
    for scene, _ in in_force(board, CompletedIfDeserted):
        scheme = scene.card
        if not _seats_in(board, scheme.area) and stages.COMPLETED not in scheme.used:
            board.cause(Completion(seat=board.state.first, target=scheme.id, by_text=True))


def _seats_in(board: Board, area: int) -> list[int]:
    return [seat for seat in board.seats() if area_at(board, seat) == area]


@carries_out(ClearArea)
def clear_area(scene: Scene, effect: ClearArea) -> None:
    for zone in ("main_scheme", "villain")[: 1 + effect.villain] if scene.card.area else ():
        _clear(scene.board, zone, scene.card.area)


def _clear(board: Board, zone: str, area: int) -> None:
    for piece in board.cards(zone):
        if piece.area == area:
            board.say(stages.DROPPED, card=piece)
            moving.move(board, piece, "removed")


@carries_out(JoinArea)
def join_area(scene: Scene, effect: JoinArea) -> None:
    board, area = scene.board, scene.card.area
    if board.state.has_areas:
        board.then(ChooseArea((*_seats_in(board, area), board.state.first)[0], area))


class ChooseArea(Decision, frozen=True):
    area: int

    def ask(self, board: Board) -> Ask | None:
        hosts = {area_at(board, seat): board.identity(seat) for seat in board.seats()[::-1]}
        hosts.pop(self.area, None)
        if not hosts:
            _regroup(board)
            return None
        return Ask(
            WHICH_AREA,
            [
                on_card("choose", host.id, JOIN, Join(self.seat, self.area, host.id))
                for host in hosts.values()
            ],
        )


class Join(SeatTask, frozen=True):
    area: int
    host: int  # an identity in the other area

    def run(self, board: Board) -> None:
        host = board.pieces[self.host]
        for seat in _seats_in(board, self.area):
            board.say(JOINS, seat, card=host)
        _relabel(board, self.area, area_at(board, host.seat))
        board.then(DiscardDoubles(board.state.first))


def _relabel(board: Board, old: int, new: int) -> None:
    located: list[Player | Piece] = [*board.state.players, *board.in_play()]
    for each in located:
        each.area = new if each.area == old else each.area
    board.changed()


@enforces(RegroupsAt)
def _regroup(board: Board) -> None:
    """Only one area has players left. Any other has lost them, and goes too."""
    for area in {piece.area for piece in board.in_play()} | {p.area for p in board.state.players}:
        _clear(board, "main_scheme", area)
        _clear(board, "villain", area)
        _relabel(board, area, 0)
    board.state.has_areas = False
    for scene, rule in list(in_force(board, RegroupsAt)):
        board.place(scene.card, "main_scheme")
        board.state.acceleration += scene.card.counters.pop(TOKEN, 0)
        board.then(stages.NextScheme(scene.card.id, rule.stage[:1]))


class DiscardDoubles(Decision, frozen=True):
    def ask(self, board: Board) -> Ask | None:
        doubles = [
            piece
            for piece in board.in_play()
            if not piece.zone.endswith(("identity", "villain")) and double_of(board, piece)
        ]
        options = [
            on_card("discard", piece.id, DISCARD, DiscardExtra(self.seat, piece.id), self)
            for piece in doubles
        ]
        return Ask(WHICH_DOUBLE, options) if options else None


@finds_cards(WaitingStage)
def waiting_stage(scene: Scene, phrase: WaitingStage) -> list[Piece]:
    return stages.waiting_stages(scene.board, phrase.stage[:1])
