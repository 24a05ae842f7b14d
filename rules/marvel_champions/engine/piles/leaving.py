"""Cards leaving play."""

from typing import Final

from rules.core.views import zone_key
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.guises import guise_of
from rules.marvel_champions.engine.constants.queries import (
    forbidden,
    keyword,
    keyword_details,
)
from rules.marvel_champions.engine.handlers import before_window, can_happen, happens
from rules.marvel_champions.engine.occurrences.harm import Defeat
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.attaching import hosts_for, seek_host
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import HERO
from rules.marvel_champions.tree.piles.events import LeavesPlay

FIXTURES: Final = ("identity", "villain", "main_scheme")


def is_held_fast(board: Board, piece: Piece, by: int) -> bool:
    """Only text from a card's own set can remove a permanent card or one of the game's fixtures."""
    if zones.name_of(piece.zone) not in FIXTURES and not keyword(board, piece, "permanent"):
        return False
    if by == NOBODY or zones.name_of(piece.zone) == "identity":
        return True
    return by != piece.id and not _are_of_one_set(board, piece, board.pieces[by])


def _are_of_one_set(board: Board, one: Piece, other: Piece) -> bool:
    """A hero's side deck is listed as a set of its own, but is part of the hero's."""
    first, second = board.printed(one), board.printed(other)
    if first.faction == second.faction == HERO and one.owner == other.owner:
        return True
    return bool(first.group) and first.group == second.group


@can_happen(Leaving)
def can_leave(board: Board, it: Leaving) -> bool:
    piece = board.pieces[it.target]
    if it.gone:
        return True
    if it.with_host != NOBODY:
        return piece.zone == zones.ATTACHED and piece.host == it.with_host
    if not board.is_in_play(piece) or forbidden(board, it):
        return False
    return it.card == NOBODY or not is_held_fast(board, piece, it.card)


def take_out(board: Board, it: Leaving) -> None:
    """A card that is already leaving play does not leave it twice: it only goes elsewhere."""
    pending = board.innermost(Leaving)
    if (
        pending
        and pending.target == it.target
        and pending.stage == "when"
        and not pending.cancelled
    ):
        leave(board, it)
        pending.gone, pending.zone, pending.controller = True, it.zone, it.controller
        pending.guise = it.guise
    else:
        board.cause(it)


@before_window(Leaving)
def spare_permanent(board: Board, it: Leaving, window: str) -> None:
    """One that loses its host is bound for no discard pile, so no text may take it for such."""
    piece = board.pieces[it.target]
    if it.with_host == NOBODY or window != it.WINDOWS[0] or it.zone:
        return
    if keyword(board, piece, "permanent"):
        it.cancelled = _finds_another_place(board, piece)
        it.zone = "removed" if piece.owner == NOBODY else zone_key(piece.owner, "aside")


@happens(Leaving)
def leave(board: Board, it: Leaving) -> None:
    if it.gone:
        return
    piece = board.pieces[it.target]
    it.controller = piece.seat
    if LeavesPlay in board.census.kinds:
        it.guise = guise_of(board, piece)
    if not it.zone and _is_won(board, piece, it):
        it.zone = "victory"
    elif piece.home in zones.SIDE_DECKS and it.zone != "victory":
        it.zone, it.host, it.down, it.bottom = piece.home, NOBODY, False, True
    elif board.definitions[piece.code][1:] and _is_among_cards_with_backs(it.zone or piece.home):
        it.zone = "removed"
    if it.zone:
        moving.send(board, piece, it)
    else:
        moving.discard(board, piece, quietly=True)


def _finds_another_place(board: Board, piece: Piece) -> bool:
    """A permanent card outlasts its host, if it has another or began in a play area."""
    if piece.owner == NOBODY:
        first = board.state.first
        return bool(hosts_for(board, piece, first)) and seek_host(board, piece, first)
    if "setup" not in board.definitions[piece.code][0].keywords:
        return False
    board.place(piece, zone_key(piece.owner, "play"))
    return True


def _is_won(board: Board, piece: Piece, it: Leaving) -> bool:
    """Victory also counts when a card's host is defeated, and when its uses are spent."""
    if not keyword(board, piece, "victory"):
        return False
    defeat = board.innermost(Defeat)
    is_spent = any(name not in piece.counters for name in keyword_details(board, piece, "uses"))
    return is_spent or (defeat is not None and defeat.target == it.with_host)


def _is_among_cards_with_backs(zone: str) -> bool:
    return zones.name_of(zone) in ("hand", "deck", "discard", "encounter", "encounter_discard")
