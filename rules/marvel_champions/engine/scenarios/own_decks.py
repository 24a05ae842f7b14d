"""An encounter deck for each villain.

The active villain's is the encounter deck. The cards of the others keep their order in the
scenario's deck and its discard pile, and each card's home says on which side it now belongs.
"""

from typing import Final

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import enforces, finds_cards
from rules.marvel_champions.engine.occurrences.enemies import Accelerating
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.scenarios.several import OwnEncounterDecks, TopOfOwnDeck

RESTING: Final = zones.EXTRA_DECKS[0]
RESTING_DISCARD: Final = zones.REFILLS[RESTING]


@enforces(OwnEncounterDecks)
def take_up(board: Board, active: Piece) -> None:
    if [p for p in board.cards("villain") if p.home != RESTING_DISCARD] != [active]:
        _sort_out(board, active)
    for villain in board.cards("villain") if board.pile(RESTING_DISCARD) else ():
        if not _has_cards_left(board, villain) and (
            discards := _his(board, villain, RESTING_DISCARD)
        ):
            moving.shuffle_into(board, RESTING, discards)
            board.say(moving.NEW_ENCOUNTER_DECK)
            board.cause(Accelerating())


def _has_cards_left(board: Board, villain: Piece) -> bool:
    group, sides = board.printed(villain).group, board.sides
    return any(sides[card][board.pieces[card].face].group == group for card in board.pile(RESTING))


def _sort_out(board: Board, active: Piece) -> None:
    group = board.printed(active).group
    for piece in board.pieces:
        if piece.owner == NOBODY:
            is_his = board.printed(piece).group == group
            piece.home = "encounter_discard" if is_his else RESTING_DISCARD
    for his, theirs in (("encounter", RESTING), ("encounter_discard", RESTING_DISCARD)):
        for piece in (*board.cards(his), *board.cards(theirs)):
            board.place(piece, theirs if piece.home == RESTING_DISCARD else his)


def _his(board: Board, villain: Piece, *piles: str) -> list[Piece]:
    group = board.printed(villain).group
    return [p for pile in piles for p in board.cards(pile) if board.printed(p).group == group]


@finds_cards(TopOfOwnDeck)
def top_of_own_deck(scene: Scene, phrase: TopOfOwnDeck) -> list[Piece]:
    count = scene.number(phrase.count) if phrase.count else 1
    decks = (_his(scene.board, each, "encounter", RESTING) for each in scene.cards(phrase.villain))
    return [piece for deck in decks for piece in deck[::-1][:count]]
