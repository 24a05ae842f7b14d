"""The match that tables, bots and scenarios hold."""

from collections import defaultdict
from random import Random
from typing import Any, Self

import msgspec

from rules.core.match import GAME_OVER, NOT_YOUR_DECISION, IllegalMove, Match
from rules.core.positions import Position
from rules.core.views import Move, View
from rules.core.wording import Text

# Importing a module of rules registers its handlers.
from rules.marvel_champions.engine import (  # noqa: F401
    defending,
    encounter_effects,
    free_moves,
    harm,
    player_phase,
    positions,
    refusals,
    script_runner,
    stages,
    views,
    villain_phase,
    zones,
)
from rules.marvel_champions.engine.board import HANDLERS, Ask, Board
from rules.marvel_champions.engine.state import NOBODY, Piece, State

CONCEDED = Text("The heroes concede.", "英雄认输。")
LEAVES = Text("concedes and leaves the game.", "认输并退出对局。")
RUNAWAY = Text(
    "The cards set each other off without end, so the game stops here.",
    "卡牌效果无限循环，对局到此结束。",
)
MOST_TASKS = 20_000  # between two prompts; a whole round takes a few hundred

_PACK = msgspec.msgpack.Encoder()
_UNPACK = msgspec.msgpack.Decoder(State)


class ChampionsMatch(Match):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.seats = len(board.state.players)
        self.log = board.log
        self._ask: Ask | None = None
        self._advance()

    def _advance(self) -> None:
        """Work through the agenda until somebody must answer."""
        board, state = self.board, self.board.state
        board.log, self._ask = self.log, None
        for _ in range(MOST_TASKS):
            state.agenda.extend(reversed(board.planned))
            board.planned.clear()
            if state.outcome:
                break
            task = state.agenda.pop()
            is_out = task.seat != NOBODY and state.players[task.seat].eliminated
            if is_out and task.op != "run":  # a card's steps may go on to other players
                continue
            if (ask := HANDLERS[task.op](board, task)) is None:
                continue
            if ask.pauses or len(ask.options) > 1:
                state.agenda.append(task)
                self._ask = ask
                break
            board.then(*(then for only in ask.options for then in only.then))
        else:
            board.end(RUNAWAY)
        self.turn, self.outcome = state.turn, state.outcome
        self.to_act = state.agenda[-1].seat if self._ask else None

    def legal_moves(self) -> list[Move]:
        return [found.choice.move for found in self._ask.options] if self._ask else []

    def play(self, move: Move) -> None:
        assert self._ask
        state = self.board.state
        state.agenda.pop()
        state.nothing_revealed = state.nothing_revealed or not self._ask.cancellable
        self.board.then(*next(o.then for o in self._ask.options if o.choice.move == move))
        self._advance()

    def view(self, seat: int) -> View:
        return views.view_of(self.board, seat, self.to_act, self._ask)

    def _shown_to(self, seat: int) -> set[int]:
        ask = self._ask if seat == self.to_act else None
        return {*ask.shown, ask.source} - {NOBODY} if ask else set()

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
        return Board(self.board.pool, _UNPACK.decode(_PACK.encode(self.board.state)), None)

    def copy(self) -> Self:
        return type(self)(self._board_copy())

    def redeal(self, seat: int, rng: Random) -> Self:
        board, shown = self._board_copy(), self._shown_to(seat)
        searched = {
            board.pieces[card].zone for card in (self._ask.shown if shown and self._ask else ())
        }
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
        return dict(msgspec.json.decode(msgspec.json.encode(self.board.state)))

    def position(self) -> Position:
        return positions.position_of(self.board)

    def spell(self, move: Move) -> tuple[str | int, ...]:
        return move

    def why_not(self, seat: int, move: Move) -> Text:
        if seat != self.to_act:
            return NOT_YOUR_DECISION if self._ask else GAME_OVER
        return refusals.why_not(self.board, seat, move, self.board.state.agenda[-1])
