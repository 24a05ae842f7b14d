"""The match that tables, bots and scenarios hold."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Self, cast

import msgspec

from rules.core.agenda import Question, work_through
from rules.core.match import GAME_OVER, NOT_YOUR_DECISION, IllegalMove, Match
from rules.core.positions import Position
from rules.core.views import REFEREE, Move, View
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    free_moves,
    harm,
    positions,
    refusals,
    saving,
    views,
    zones,
)
from rules.marvel_champions.engine.state import NOBODY

# Importing a module of steps registers them.
from rules.marvel_champions.engine import encounter_effects, pile_effects  # noqa: F401  # isort: skip
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import Piece, State

CONCEDED = Text("The heroes concede.", "英雄认输。")
LEAVES = Text("concedes and leaves the game.", "认输并退出对局。")

_PACK = msgspec.msgpack.Encoder()
_UNPACK = msgspec.msgpack.Decoder(State)


class ChampionsMatch(Match):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.seats = len(board.state.players)
        self.log = board.log
        self._advance()

    def _advance(self) -> None:
        self.board.log = self.log
        self._moves = work_through(self.board)
        self.turn, self.outcome = self.board.state.turn, self.board.state.outcome
        self.to_act = self._question.seat if self._moves else None

    @property
    def _question(self) -> Question:
        """What a match that is not over rests at."""
        return cast(Question, self.board.agenda[-1])

    def legal_moves(self) -> Sequence[Move]:
        return self._moves

    def play(self, move: Move) -> None:
        board, question = self.board, self._question
        del board.agenda[-1]
        if not board.asked.cancellable:
            board.state.nothing_revealed = True
        question.answer(board, move)
        self._advance()

    def view(self, seat: int) -> View:
        view = views.view(self.board, seat, self.to_act)
        if self._moves and seat in (self.to_act, REFEREE):
            view.prompt = self._question.prompt(self.board, self._moves)
        return view

    def _shown_to(self, seat: int) -> set[int]:
        ask = self.board.asked
        return {*ask.shown, ask.source} - {NOBODY} if seat == self.to_act else set()

    def free_move(self, seat: int, verb: str, arguments: dict[str, Any]) -> None:
        board = self.board
        if self.outcome:
            raise IllegalMove(GAME_OVER)
        board.log = self.log
        listed = {piece.id for piece in board.pieces if views.is_listed(board, piece, seat)}
        free_moves.carry_out(board, seat, verb, arguments, listed | self._shown_to(seat))
        board.state.nothing_revealed = False
        self._advance()

    def concede(self, seat: int) -> None:
        """A hero who gives up is out, as if defeated. The others play on."""
        board = self.board
        board.log = self.log
        if board.seats() == [seat]:
            board.end(CONCEDED)
        elif seat in board.seats():
            board.say(LEAVES, seat, "turn")
            harm.eliminate(board, seat)
        self._advance()

    def _board_copy(self) -> Board:
        board = Board(self.board.pool, _UNPACK.decode(_PACK.encode(self.board.state)), None)
        board.agenda = self.board.agenda[:]
        return board

    def copy(self) -> Self:
        return type(self)(self._board_copy())

    def redeal(self, seat: int, rng: Random) -> Self:
        board, shown = self._board_copy(), self._shown_to(seat)
        searched = {board.pieces[card].zone for card in (self.board.asked.shown if shown else ())}
        shown |= {piece.id for piece in board.pieces if piece.zone in searched}
        alike: dict[tuple[int, str, str], list[Piece]] = defaultdict(list)
        for piece in board.pieces:
            if piece.id not in shown and not views.is_known(board, piece, seat):
                name = zones.name_of(piece.zone)
                mixes = name in ("deck", "hand", "encounter", "dealt", "boosts")
                alike[piece.owner, piece.home, "" if mixes else piece.zone].append(piece)
        for pieces in alike.values():
            cards = sorted((piece.code, piece.face) for piece in pieces)
            rng.shuffle(cards)
            for piece, card in zip(pieces, cards, strict=True):
                piece.code, piece.face = card
        for key, pile in sorted(board.state.zones.items()):
            if zones.name_of(key) in ("deck", "encounter", "special") and not shown & set(pile):
                pile.sort()
        board.state.seed = rng.getrandbits(63)
        return type(self)(board)

    def save(self) -> dict[str, Any]:
        return saving.save(self.board)

    def position(self) -> Position:
        return positions.position_of(self.board)

    def spell(self, move: Move) -> tuple[str | int, ...]:
        return move

    def why_not(self, seat: int, move: Move) -> Text:
        if seat != self.to_act:
            return NOT_YOUR_DECISION if self._moves else GAME_OVER
        return refusals.why_not(self.board, seat, move, self._question)
