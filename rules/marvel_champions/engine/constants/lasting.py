"""Lasting effects that are tied to one card, and end when it leaves play."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.records import Lasting, Use
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Rule
from rules.marvel_champions.tree.constants.changes import GainsTrait
from rules.marvel_champions.tree.constants.compounds import swapped
from rules.marvel_champions.tree.nouns.cards import These


def put_on(board: Board, piece: Piece, rule: Rule, until: str = "") -> None:
    """A rule about one card, which no text asked for."""
    use = Use(seat=piece.seat, card=piece.id)
    board.make_lasting(
        Lasting(rule=rule, use=use, actor=piece.seat, until=until, tied_to=(piece.id,))
    )


def give_trait(board: Board, piece: Piece, trait: str) -> None:
    put_on(board, piece, GainsTrait(These((piece.id,)), trait))


def release(board: Board, piece: Piece) -> None:
    """A card that has left play is rid of what lasted on it."""
    if any(piece.id in each.tied_to for each in board.lasting):
        board.end_lasting(
            lambda each: (
                piece.id in each.tied_to
                and not any(board.is_in_play(board.pieces[card]) for card in each.tied_to)
            )
        )


def carry_over(board: Board, old: Piece, new: Piece) -> None:
    """A villain's next stage is the same character."""
    was, now = These((old.id,)), These((new.id,))
    for each in board.lasting:
        if each.tied_to == (old.id,):
            each.rule = swapped(each.rule, lambda node: now if node == was else None)
            each.tied_to = (new.id,)
    board.changed()
