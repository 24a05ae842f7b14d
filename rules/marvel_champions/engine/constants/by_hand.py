"""Changes that a player makes to a card, for text that the table does not play."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.lasting import put_on
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Number, Rule
from rules.marvel_champions.tree.constants import changes as c
from rules.marvel_champions.tree.nouns.cards import These

TRAIT = "trait:"


def change_by_hand(board: Board, piece: Piece, key: str, amount: int, until: str) -> None:
    """`key` is a stat, a keyword or "trait:NAME". `until` is "phase", "round" or "game".

    An amount below zero takes a keyword or a trait away. The change ends if the card leaves play.
    """
    rule, opposite = _rule(piece, key, amount), _rule(piece, key, -amount)
    until = "" if until == "game" else until
    undone = (each for each in board.lasting if (each.rule, each.until) == (opposite, until))
    if mistake := next(undone, None):
        board.end_lasting(lambda each: each is mistake)
    elif amount:
        put_on(board, piece, rule, until)


def _rule(piece: Piece, key: str, amount: int) -> Rule:
    card = These((piece.id,))
    if key.startswith(TRAIT):
        return (c.GainsTrait if amount > 0 else c.LosesTrait)(card, key.removeprefix(TRAIT))
    if key in c.STAT_NAMES:
        return c.Gets(card, key, Number(abs(amount)), less=amount < 0)
    return c.Gains(card, key, Number(amount)) if amount > 0 else c.Loses(card, key)
