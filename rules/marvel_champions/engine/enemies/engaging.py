"""Minions engaging players, and the keywords that answer it: quickstrike and teamwork."""

from rules.core.agenda import Task
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import (
    forbidden,
    has_trait,
    keyword,
    keyword_details,
)
from rules.marvel_champions.engine.enemies.activations import activation
from rules.marvel_champions.engine.enemies.under_way import queue
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    happens,
    matches,
)
from rules.marvel_champions.engine.occurrences.enemies import Engaging, Revealing
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import MINION, plain_name
from rules.marvel_champions.tree.enemies import encounters as nodes

ENGAGES = Text("is engaged by {card}.", "与{card}交战。")


def _is_engaged(piece: Piece) -> bool:
    return zones.name_of(piece.zone) == "minions"


@can_happen(Engaging)
def can_engage(board: Board, it: Engaging) -> bool:
    minion = board.pieces[it.target]
    is_new = it.arrives or not _is_engaged(minion) or minion.seat != it.seat
    is_minion = board.is_in_play(minion) and board.kind(minion) == MINION
    return is_new and is_minion and not board.is_out(it.seat) and not forbidden(board, it)


@happens(Engaging)
def engage(board: Board, it: Engaging) -> None:
    minion, zone = board.pieces[it.target], zone_key(it.seat, "minions")
    if minion.zone != zone:
        board.place(minion, zone)
    board.say(ENGAGES, it.seat, card=minion)
    revealing = board.innermost(Revealing)
    if not (revealing and revealing.target == minion.id and revealing.stage == "under way"):
        board.then(MinionArrives(minion.id, it.arrives))


class MinionArrives(Task, frozen=True):
    """For a minion that is being revealed, this waits until its When Revealed text is done."""

    card: int
    entered: bool = True

    def run(self, board: Board) -> None:
        minion = board.pieces[self.card]
        if not _is_engaged(minion):
            return
        if keyword(board, minion, "quickstrike") and board.is_hero(minion.seat):
            queue(board, board.cause(activation(board, minion, minion.seat, "attack")))
        if self.entered and _has_teammate(board, minion):
            queue(board, board.cause(activation(board, minion, minion.seat)))


def _has_teammate(board: Board, minion: Piece) -> bool:
    return any(
        other is not minion and _is_engaged(other) and has_trait(board, other, plain_name(trait))
        for trait in keyword_details(board, minion, "teamwork")
        for other in board.in_play()
    )


def _seat_to_engage(scene: Scene, effect: nodes.Engage) -> int:
    found = scene.cards(effect.player) if effect.player else []
    return found[0].seat if len(found) == 1 else NOBODY if effect.player else scene.actor


@affects(nodes.Engage)
def may_engage(scene: Scene, effect: nodes.Engage, piece: Piece) -> bool:
    seat = _seat_to_engage(scene, effect)
    return can_engage(scene.board, Engaging(seat=seat, target=piece.id))


@carries_out(nodes.Engage)
def make_engage(scene: Scene, effect: nodes.Engage) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Engaging(seat=_seat_to_engage(scene, effect), target=piece.id))


@matches(nodes.Engages, Engaging)
def engages(scene: Scene, event: nodes.Engages, it: Engaging) -> bool:
    identity = scene.board.identity(it.seat).id
    return any(
        scene.fits(event.source, one) and scene.fits(event.other, other)
        for one, other in ((it.target, identity), (identity, it.target))
    )
