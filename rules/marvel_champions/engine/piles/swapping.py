"""Two cards changing places."""

from itertools import pairwise

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.lasting import carry_over
from rules.marvel_champions.engine.constants.queries import forbidden, stat
from rules.marvel_champions.engine.handlers import can_happen, carries_out, happens
from rules.marvel_champions.engine.occurrences.piles import Entering, Leaving, Swapping
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.leaving import can_leave
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.piles.moves import Swap

SWAPS = Text("swaps two cards.", "交换了两张牌。")
SWAPPED = Text("{card} is swapped with {other}.", "{card}与{other}交换。")

WHERE_IT_LIES = ("zone", "host", "down", "seat")
WHAT_IS_ON_IT = ("exhausted", "damage", "threat", "counters", "statuses")


@carries_out(Swap)
def swap(scene: Scene, effect: Swap) -> None:
    pieces = scene.cards(effect.target) + (scene.cards(effect.other) if effect.other else [])
    for one, other in pairwise(pieces):
        scene.cause(Swapping(target=one.id, other=other.id))
    if len(pieces) < 2:
        scene.fall_short()


@can_happen(Swapping)
def can_swap(board: Board, it: Swapping) -> bool:
    old, new = _in_play_first(board, it)
    if old is new or forbidden(board, it):
        return False
    return (
        not moving.is_live(board, old)
        or _are_one(board, old, new)
        or can_leave(board, _away(it, old, new))
    )


def _in_play_first(board: Board, it: Swapping) -> tuple[Piece, Piece]:
    one, other = board.pieces[it.target], board.pieces[it.other]
    return (other, one) if moving.is_live(board, other) else (one, other)


def _are_one(board: Board, old: Piece, new: Piece) -> bool:
    """They share a title, or one villain stands in for another."""
    one, other = (board.definitions[piece.code][0] for piece in (old, new))
    return one.name == other.name or one.kind == other.kind == "villain"


def _away(it: Swapping, old: Piece, new: Piece) -> Leaving:
    return Leaving(
        seat=it.seat, card=it.card, target=old.id, zone=new.zone, host=new.host, down=new.down
    )


@happens(Swapping)
def be_swapped(board: Board, it: Swapping) -> None:
    old, new = _in_play_first(board, it)
    board.state.nothing_revealed = False
    if not moving.is_live(board, old):
        exchange(board, old, new)
        board.say(SWAPS, it.seat)
    elif _are_one(board, old, new):
        board.say(SWAPPED, card=old, other=new)
        take_over(board, old, new)
    else:
        board.cause(_away(it, old, new))
        seat = it.seat if old.seat == NOBODY else old.seat
        board.cause(Entering(seat=seat, target=new.id, card=it.card))


def exchange(board: Board, one: Piece, other: Piece, also: tuple[str, ...] = ()) -> None:
    """Each takes the other's very place in its pile, so no deck runs out in between."""
    piles = board.state.zones
    here, there = piles[one.zone].index(one.id), piles[other.zone].index(other.id)
    piles[one.zone][here], piles[other.zone][there] = other.id, one.id
    for field in (*WHERE_IT_LIES, *also):
        first, second = getattr(one, field), getattr(other, field)
        setattr(one, field, second)
        setattr(other, field, first)
    board.changed()


def take_over(board: Board, old: Piece, new: Piece) -> None:
    """Nothing enters or leaves play: all that was on one card is on the other."""
    health = stat(board, old, "health")
    exchange(board, old, new, WHAT_IS_ON_IT)
    for zone in (zones.ATTACHED, zones.TUCKED, "boosts"):
        for held in board.on(old, zone):
            held.host = new.id
    if board.state.active_villain == old.id:
        board.state.active_villain = new.id
    carry_over(board, old, new)
    new.damage = max(0, new.damage + stat(board, new, "health") - health)
    board.then(CheckLimits())
