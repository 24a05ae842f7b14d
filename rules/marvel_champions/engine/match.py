"""The match that tables, bots and scenarios hold."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from rules.core.agenda import Question, work_through
from rules.core.free_moves import need
from rules.core.match import GAME_OVER, NOT_YOUR_DECISION, Match
from rules.core.positions import Position
from rules.core.views import REFEREE, Move, View
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    free_moves,
    positions,
    redealing,
    saving,
    views,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import NOTHING_ASKED
from rules.marvel_champions.engine.free_moves.habits import shortcuts
from rules.marvel_champions.engine.harm.defeat import eliminate
from rules.marvel_champions.engine.playing import refusals
from rules.marvel_champions.engine.state import NOBODY

CONCEDED = Text("The heroes concede.", "英雄认输。")
LEAVES = Text("concedes and leaves the game.", "认输并退出对局。")


class ChampionsMatch(Match):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.seats = len(board.state.players)
        self.log = board.log
        self._advance()

    def _advance(self) -> None:
        board = self.board
        board.log = self.log
        self._moves = work_through(board)
        self.turn, self.outcome = board.state.turn, board.state.outcome
        self.to_act = self._question.seat if self._moves else None
        if self.outcome:  # what refers back to the board would keep it for the garbage collector
            board.asked = NOTHING_ASKED
            board.changed()

    @property
    def _question(self) -> Question:
        """What a match that is not over rests at."""
        return self.board.agenda[-1]  # type: ignore[return-value]

    def legal_moves(self) -> Sequence[Move]:
        return self._moves

    def play(self, move: Move) -> None:
        board = self.board
        question: Any = board.agenda.pop()
        if not board.asked.cancellable:
            board.state.nothing_revealed = True
        question.answer(board, move)
        self._advance()

    def view(self, seat: int) -> View:
        view = views.view(self.board, seat, self.to_act)
        if self._moves and seat in (self.to_act, REFEREE):
            view.prompt = self._question.prompt(self.board, self._moves)
            view.prompt.shortcuts = shortcuts(self.board, self._question)
        return view

    def _shown_to(self, seat: int) -> set[int]:
        ask = self.board.asked
        return {*ask.shown, ask.source} - {NOBODY} if seat == self.to_act else set()

    def free_move(self, seat: int, verb: str, arguments: dict[str, Any]) -> None:
        need(self.outcome is None, GAME_OVER)
        board = self.board
        board.log = self.log
        listed = {piece.id for piece in board.pieces if views.is_listed(board, piece, seat)}
        free_moves.carry_out(board, seat, verb, arguments, listed | self._shown_to(seat))
        board.state.nothing_revealed = False
        self._advance()

    def spell(self, move: Move) -> tuple[str | int, ...]:
        """Which of a card's abilities is meant goes without saying if only one is open."""
        is_alone = sum(other[:2] == move[:2] for other in self._moves) == 1
        return move[:2] if is_alone else move

    def spell_in_full(self, move: Move) -> tuple[str | int, ...]:
        return move

    def result(self, seat: int) -> float:
        return bool(self.outcome and self.outcome.winners)

    def knocked_out(self) -> list[int]:
        return [seat for seat, player in enumerate(self.board.state.players) if player.eliminated]

    def round_number(self) -> int:
        return self.board.state.round

    def concede(self, seat: int) -> None:
        """A hero who gives up is out, as if defeated. The others play on."""
        board = self.board
        board.log = self.log
        if board.seats() == [seat]:
            board.end(CONCEDED)
        elif seat in board.seats():
            board.say(LEAVES, seat, "turn")
            eliminate(board, seat)
        self._advance()

    def copy(self) -> Self:
        """It rests at the same question, which is put again only for its words."""
        twin, asked = copy(self), self.board.asked
        twin.board, twin.log = self.board.copy(), None
        twin.board.asked = replace(asked, copied=True) if self._moves else NOTHING_ASKED
        return twin

    def redeal(self, seat: int, rng: Random) -> Self:
        board, shown = self.board.copy(), self._shown_to(seat)
        found = self.board.asked.shown if shown else ()
        redealing.redeal(board, seat, shown | self._in_question(seat), found, rng)
        return type(self)(board)

    def _in_question(self, seat: int) -> set[int]:
        """The cards without which a teammate's open prompt would be gone."""
        board, asked = self.board, self.board.asked
        if self.to_act in (seat, None) or asked.pauses:
            return set()
        under_way = {board.occurrences[number].target for number in board.under_way}
        named = {each.choice.card for each in asked.options if each.choice.card is not None}
        return {*named, *asked.picked, *under_way} - {NOBODY}

    def save(self) -> dict[str, Any]:
        return saving.save(self.board)

    def position(self) -> Position:
        return positions.position_of(self.board)

    def why_not(self, seat: int, move: Move) -> Text:
        if seat != self.to_act:
            return NOT_YOUR_DECISION if self._moves else GAME_OVER
        return refusals.why_not(self.board, seat, move, self._question)
