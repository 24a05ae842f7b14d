"""Acceleration tokens, and the threat that a main scheme gains each round.

Those on the only main scheme are kept with the game, since they outlast each stage. Any others
are counters on their cards.
"""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import icons, icons_on, stat
from rules.marvel_champions.engine.handlers import (
    before_window,
    carries_out,
    counts,
    happens,
    matches,
)
from rules.marvel_champions.engine.occurrences.enemies import Accelerating
from rules.marvel_champions.engine.scenarios.areas import area_of, within
from rules.marvel_champions.engine.scenarios.several import encounter_schemes
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.enemies import encounters as nodes

TOKEN: Final = "acceleration"

PLACED = Text("An acceleration token is placed on {card}.", "在{card}上放置一个加速标记。")


def tokens_on(board: Board, piece: Piece) -> int:
    shared = board.state.acceleration if piece is board.first_in("main_scheme") else 0
    return shared + piece.counters.get(TOKEN, 0)


def icons_within(board: Board, name: str, area: int) -> int:
    if not area:
        return icons(board, name)
    return sum(icons_on(board, piece, name) for piece in within(board, area, board.in_play()))


def escalation(board: Board, scheme: Piece) -> int:
    own = stat(board, scheme, "escalation_threat") + tokens_on(board, scheme)
    area = area_of(board, scheme)
    if not area and scheme not in encounter_schemes(board):
        return own
    elsewhere = sum(p.counters.get(TOKEN, 0) for p in board.in_play() if p.zone != "main_scheme")
    return own + icons_within(board, "acceleration", area) + elsewhere


@happens(Accelerating)
def accelerate(board: Board, it: Accelerating) -> None:
    piece = None if it.target == NOBODY else board.pieces[it.target]
    if piece is None or board.pile("main_scheme") == [piece.id]:
        board.state.acceleration += 1
    else:
        piece.counters[TOKEN] = piece.counters.get(TOKEN, 0) + 1
    if piece:
        board.say(PLACED, card=piece)


@carries_out(nodes.Accelerate)
def place_tokens(scene: Scene, effect: nodes.Accelerate) -> None:
    for piece in scene.cards(effect.target):
        for _ in range(scene.number(effect.amount)):
            scene.cause(Accelerating(target=piece.id))


@carries_out(nodes.MoveAcceleration)
def move_tokens(scene: Scene, effect: nodes.MoveAcceleration) -> None:
    board, origin, target = (
        scene.board,
        scene.cards(effect.origin)[0],
        scene.cards(effect.target)[0],
    )
    for _ in range(tokens_on(board, origin)):
        scene.cause(Accelerating(target=target.id))
    origin.counters.pop(TOKEN, None)
    if origin is board.first_in("main_scheme"):
        board.state.acceleration = 0


@before_window(Accelerating)
def aim_token(board: Board, it: Accelerating, window: str) -> None:
    if it.target == NOBODY and (scheme := board.first_in("main_scheme")):
        it.target = scheme.id


@matches(nodes.IsAccelerated, Accelerating)
def is_accelerated(scene: Scene, event: nodes.IsAccelerated, it: Accelerating) -> bool:
    return scene.fits(event.card, it.target)


@counts(nodes.AccelerationTokens)
def count_tokens(scene: Scene, value: nodes.AccelerationTokens) -> int:
    return sum(tokens_on(scene.board, piece) for piece in scene.cards(value.of))
