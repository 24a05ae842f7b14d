"""Effects that bring cards into play, attach them, or take control of them."""

from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import affects, can_happen, carries_out, happens
from rules.marvel_champions.engine.nouns.choosing import suits_as_host
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.occurrences.piles import (
    Attaching,
    ControlChange,
    Entering,
    Moving,
)
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.attaching import attaching_rule, can_hold, hosts_for
from rules.marvel_champions.engine.piles.control import give_control, zone_for
from rules.marvel_champions.engine.piles.entering import is_kept_out
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.piles.sending import room_on
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Name, Trait
from rules.marvel_champions.tree.piles.in_play import Attach, PutIntoPlay, TakeControl

NEVER_IN_PLAY = (terms.EVENT, terms.RESOURCE, terms.TREACHERY)


@affects(PutIntoPlay)
def may_put_into_play(scene: Scene, effect: PutIntoPlay, piece: Piece) -> bool:
    board = scene.board
    if effect.origin and piece.zone not in scene.piles(effect.origin):
        return False
    if effect.trait:
        return True
    if board.is_in_play(piece) and not piece.down:
        return effect.engaged or effect.controlled or effect.facedown or effect.side is not None
    if piece.owner != NOBODY and not effect.host and hosts_for(board, piece, scene.actor) == []:
        return False
    entering = Entering(seat=scene.actor, target=piece.id, card=scene.card.id)
    return not is_kept_out(board, piece) and not forbidden(board, entering)


@carries_out(PutIntoPlay)
def put_into_play(scene: Scene, effect: PutIntoPlay) -> None:
    board = scene.board
    hosts = scene.cards(effect.host) if effect.host else []
    for piece in scene.cards(effect.target):
        seat = _recipient(scene, effect, piece)
        if effect.side:
            piece.face = face_with(board, piece, effect.side, piece.face)
            board.changed()
        if effect.facedown and not effect.trait:
            moving.move(board, piece, zone_for(board, piece, seat), down=True)
        elif effect.trait or piece.down or not board.is_in_play(piece):
            it = Entering(seat=seat, target=piece.id, exhausted=effect.exhausted)
            it.host = hosts[0].id if hosts else NOBODY
            it.bearing = scene.card.id if effect.bearing else NOBODY
            if effect.trait:
                it.acts_as, it.trait = terms.MINION, effect.trait.word
            scene.cause(it)
        elif effect.engaged:
            scene.cause(Engaging(seat=seat, target=piece.id))
        elif effect.controlled:
            scene.cause(ControlChange(seat=seat, target=piece.id))


def _recipient(scene: Scene, effect: PutIntoPlay, piece: Piece) -> int:
    """Unless the text says otherwise, a player's card enters under its owner's control."""
    if effect.player:
        return scene.players(effect.player)[0]
    is_owned = piece.owner != NOBODY and not scene.board.is_out(piece.owner)
    return piece.owner if is_owned and not effect.trait else scene.actor


def face_with(board: Board, piece: Piece, side: Trait | Name, default: int) -> int:
    word = terms.plain_name(side.word if isinstance(side, Trait) else side.title)
    faces = enumerate(board.definitions[piece.code])
    return next((n for n, face in faces if word == face.name or word in face.traits), default)


def _lies_face_down(scene: Scene, effect: Attach, piece: Piece) -> bool:
    """A player's card that an encounter card takes from a hand or a pile does not enter play."""
    board = scene.board
    is_taken = scene.card.owner == NOBODY and piece.owner != NOBODY and not board.is_in_play(piece)
    return effect.facing == "facedown" or (is_taken and not attaching_rule(board, piece))


def _only_lies_there(scene: Scene, effect: Attach, piece: Piece) -> bool:
    return _lies_face_down(scene, effect, piece) or scene.board.kind(piece) in NEVER_IN_PLAY


@affects(Attach)
def may_attach(scene: Scene, effect: Attach, piece: Piece) -> bool:
    hosts = scene.cards(effect.host)
    # With no host, it is yet to be chosen.
    return not hosts or any(_has_room(scene, effect, host, piece) for host in hosts)


@suits_as_host(Attach)
def may_be_host(scene: Scene, effect: Attach, host: Piece) -> bool:
    pieces = scene.cards(effect.target)
    return not pieces or any(_has_room(scene, effect, host, piece) for piece in pieces)


def _has_room(scene: Scene, effect: Attach, host: Piece, piece: Piece) -> bool:
    if _only_lies_there(scene, effect, piece):
        return room_on(scene, host, zones.ATTACHED, effect.most) > 0
    return can_hold(scene.board, host, piece)


@carries_out(Attach)
def attach(scene: Scene, effect: Attach) -> None:
    board, host = scene.board, scene.cards(effect.host)[0].id
    entering = board.innermost(Entering)
    for piece in scene.cards(effect.target):
        is_arriving = entering and entering.target == piece.id and entering.stage == "under way"
        if _only_lies_there(scene, effect, piece):
            down = _lies_face_down(scene, effect, piece)
            scene.cause(Moving(target=piece.id, zone=zones.ATTACHED, host=host, down=down))
        elif is_arriving or moving.is_live(board, piece):
            scene.cause(Attaching(target=piece.id, host=host))
        else:
            scene.cause(Entering(target=piece.id, host=host))


@carries_out(TakeControl)
def take_control(scene: Scene, effect: TakeControl) -> None:
    for piece in scene.cards(effect.target):
        kind = ControlChange if moving.is_live(scene.board, piece) else Entering
        scene.cause(kind(target=piece.id))


@can_happen(ControlChange)
def can_change_hands(board: Board, it: ControlChange) -> bool:
    piece = board.pieces[it.target]
    is_new = piece.zone != zone_for(board, piece, it.seat)
    return is_new and board.is_in_play(piece) and not forbidden(board, it)


@happens(ControlChange)
def change_hands(board: Board, it: ControlChange) -> None:
    give_control(board, board.pieces[it.target], it.seat)
    board.then(CheckLimits())
