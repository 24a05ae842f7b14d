"""Drawing cards."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, stat
from rules.marvel_champions.engine.handlers import can_happen, carries_out, happens, is_possible
from rules.marvel_champions.engine.occurrences.piles import Drawing
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.playing.hand_size import counted
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.piles.decks import Draw, DrawUpToHandSize


@can_happen(Drawing)
def can_draw(board: Board, it: Drawing) -> bool:
    has_cards = board.pile("deck", it.seat) or board.pile("discard", it.seat)
    return it.amount > 0 and bool(has_cards) and not forbidden(board, it)


@happens(Drawing)
def be_drawn(board: Board, it: Drawing) -> None:
    it.cards = tuple(piece.id for piece in moving.draw(board, it.seat, it.amount))


def _drawing(scene: Scene, effect: Draw | DrawUpToHandSize) -> Drawing:
    board, seat = scene.board, scene.actor
    if isinstance(effect, Draw):
        return Drawing(seat=seat, amount=scene.number(effect.amount))
    identity = board.identity(seat)
    printed = board.printed(identity).number("hand_size")
    size = printed if effect.printed else stat(board, identity, "hand_size")
    return Drawing(seat=seat, amount=size - counted(board, seat, but=(scene.card.id,)))


@is_possible(Draw, DrawUpToHandSize)
def may_draw(scene: Scene, effect: Draw | DrawUpToHandSize, in_full: bool) -> bool:
    """Neither how many nor from what is asked: the rest of the ability may yet change those."""
    return not forbidden(scene.board, Drawing(seat=scene.actor, amount=1))


@carries_out(Draw, DrawUpToHandSize)
def draw(scene: Scene, effect: Draw | DrawUpToHandSize) -> None:
    scene.cause(_drawing(scene, effect))
