"""Turning over a card that has two faces."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text, mention
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    happens,
    matches,
)
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.occurrences.playing import FormChange
from rules.marvel_champions.engine.occurrences.scenarios import Flipping
from rules.marvel_champions.engine.piles import attaching, moving
from rules.marvel_champions.engine.piles.control import foe_of, zone_for
from rules.marvel_champions.engine.piles.entering import arrive, give_counters
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.piles.putting import face_with
from rules.marvel_champions.engine.playing.forms import family_of
from rules.marvel_champions.engine.scenarios.stages import resolve_as_revealed
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Itself
from rules.marvel_champions.tree.enemies.encounters import Reveal
from rules.marvel_champions.tree.nouns.filters import LyingUnder
from rules.marvel_champions.tree.piles.table import Flip, Flips, FlipsToThisSide, OnSide

FLIPS = Text("{old} is flipped to {card}.", "{old}翻面为{card}。")


def _flipping(scene: Scene, effect: Flip, piece: Piece) -> Flipping | FormChange:
    """To flip a form upgrade is to change form."""
    board = scene.board
    other = (piece.face + 1) % len(board.definitions[piece.code])
    face = face_with(board, piece, effect.side, piece.face) if effect.side else other
    is_form = family_of(board, piece) or zones.name_of(piece.zone) == "identity"
    if is_form and piece.seat != NOBODY:
        return FormChange(seat=piece.seat, target=piece.id, face=face, card=scene.card.id)
    return Flipping(seat=scene.actor, target=piece.id, face=face, card=scene.card.id)


@affects(Flip)
def may_flip(scene: Scene, effect: Flip, piece: Piece) -> bool:
    it = _flipping(scene, effect, piece)
    return can_happen[type(it)](scene.board, it)


@carries_out(Flip)
def flip(scene: Scene, effect: Flip) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(_flipping(scene, effect, piece))


@can_happen(Flipping)
def can_flip(board: Board, it: Flipping) -> bool:
    return board.pieces[it.target].face != it.face and not forbidden(board, it)


@happens(Flipping)
def be_flipped(board: Board, it: Flipping) -> None:
    """A card keeps all that is on it, unless it becomes another type of card."""
    piece = board.pieces[it.target]
    old = board.printed(piece)
    piece.face = it.face
    board.changed()
    new = board.printed(piece)
    board.say(FLIPS, old=mention(old.code), card=piece)
    if not board.is_in_play(piece):
        return
    seat = board.state.first if it.seat == NOBODY else it.seat
    if new.kind != old.kind:
        _arrive_anew(board, piece, seat)
    elif new.kind in (terms.SIDE_SCHEME, terms.PLAYER_SIDE_SCHEME):
        arrive(board, piece)
    elif new.kind == terms.VILLAIN and not (old.number("health") and new.number("health")):
        piece.damage = 0  # one of its sides has no end of hit points
    give_counters(board, piece)
    is_seen_to = it.card == piece.id and _reveals_its_back(old, new)
    if new.is_encounter and not (is_seen_to or it.changes_form):
        board.then(ResolveNewFace(seat, piece.id))
    board.then(CheckLimits())


def _reveals_its_back(old: Definition, new: Definition) -> bool:
    """Text that goes on to reveal the new face sees to its When Revealed itself."""
    targets = (node.target for node in old.nodes if isinstance(node, Reveal))
    return any(
        isinstance(each, Itself) or terms.plain_name(each.say().en) == new.name for each in targets
    )


def _arrive_anew(board: Board, piece: Piece, seat: int) -> None:
    """A face that speaks of the cards under it takes them over from the other."""
    words = board.printed(piece).nodes
    keeps = any(isinstance(word, LyingUnder) and isinstance(word.host, Itself) for word in words)
    moving.strip(board, piece, but=zones.TUCKED if keeps else "")
    seat = foe_of(board, piece, seat)
    board.place(piece, zone_for(board, piece, seat))
    attaching.seek_host(board, piece, seat)
    arrive(board, piece)
    if board.kind(piece) == terms.MINION:
        board.cause(Engaging(seat=seat, target=piece.id, arrives=True))


class ResolveNewFace(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        resolve_as_revealed(board, board.pieces[self.card], self.seat)


@passes(OnSide)
def on_side(scene: Scene, word: OnSide, piece: Piece) -> bool:
    return face_with(scene.board, piece, word.side, NOBODY) == piece.face


@matches(Flips, Flipping, FormChange)
def flips(scene: Scene, event: Flips, it: Flipping | FormChange) -> bool:
    return scene.fits_player(event.player, it.seat) and scene.fits(event.target, it.target)


@matches(FlipsToThisSide, Flipping)
def flips_to_this_side(scene: Scene, event: FlipsToThisSide, it: Flipping) -> bool:
    return it.target == scene.card.id and it.face == scene.card.face
