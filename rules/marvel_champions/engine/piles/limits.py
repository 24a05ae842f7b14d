"""What may be in play together, and what must go after the cards in play have changed."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board, faces_in_play
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import has_trait, keyword, stat
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.harm import Defeat, Volley
from rules.marvel_champions.engine.occurrences.piles import Discarding
from rules.marvel_champions.engine.piles.control import settle_control
from rules.marvel_champions.engine.piles.recasting import settle_kinds
from rules.marvel_champions.engine.scenarios.areas import can_meet
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import DISCARD
from rules.marvel_champions.terms import PLAYER_SIDE_SCHEME
from rules.marvel_champions.tree.piles.in_play import (
    AllowsMoreRestricted,
    BeyondAllyLimit,
    BeyondSchemeLimit,
    ChangesAllyLimit,
    CountsAsRestricted,
    NeverADouble,
)

TOO_MANY: Final = {
    "allies": Text("You may keep {n} allies. Discard one.", "你最多保留{n}名盟友，请弃置一名。"),
    "restricted": Text(
        "You may keep {n} Restricted cards. Discard one.", "你最多保留{n}张受限牌，请弃置一张。"
    ),
    "schemes": Text(
        "Only {n} player side schemes may be in play. Discard one.",
        "场上最多有{n}个玩家支线密谋，请弃置一个。",
    ),
}


@enforces(NeverADouble)
def double_of(board: Board, piece: Piece) -> Piece | None:
    """The unique card in play that keeps this one out."""
    if not (title := board.definition(piece).title):
        return None
    for other, face in board.recalled[faces_in_play]:
        if (
            face.title
            and title.matches(face.title)
            and other is not piece
            and can_meet(board, piece, other)
            and not _is_falling(board, other)
            and NeverADouble not in face.node_kinds | board.definition(piece).node_kinds
        ):
            return other
    return None


def _is_falling(board: Board, piece: Piece) -> bool:
    """A defeated card makes way for the namesake that its When Defeated text brings in."""
    under_way = (board.occurrences[number] for number in board.under_way)
    return any(
        isinstance(it, Defeat) and it.target == piece.id and it.stage == "when" for it in under_way
    )


class CheckLimits(Decision, frozen=True):
    """Defeats those whose damage now reaches their hit points, and enforces the limits."""

    seat: int = NOBODY  # whoever must choose, once that is known
    spared: tuple[int, ...] = ()  # already tried, lest one that cannot go be tried for ever

    def ask(self, board: Board) -> Ask | None:
        settle_kinds(board)
        settle_control(board)
        for piece in board.in_play():
            if piece.damage and piece.id not in self.spared and _is_beaten(board, piece):
                board.cause(Defeat(target=piece.id))
                board.then(replace(self, spared=(*self.spared, piece.id)))
                return None
        for seat, rule, pieces, most in _exceeded(board):
            loose = [
                piece
                for piece in pieces
                if piece.id not in self.spared and not keyword(board, piece, "permanent")
            ]
            if loose and seat != self.seat:
                board.then(replace(self, seat=seat))
                return None
            if loose:
                options = [
                    on_card(
                        "discard",
                        piece.id,
                        DISCARD,
                        DiscardExtra(seat, piece.id),
                        CheckLimits(spared=(*self.spared, piece.id)),
                    )
                    for piece in loose
                ]
                return Ask(TOO_MANY[rule].format(n=most), options)
        return None


class DiscardExtra(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        board.cause(Discarding(seat=self.seat, target=self.card))


def _is_beaten(board: Board, piece: Piece) -> bool:
    """Not while the damage or the defeat that is under way will see to it."""
    if not 0 < stat(board, piece, "health") <= piece.damage or keyword(board, piece, "permanent"):
        return False
    pending = [it for n in board.under_way if (it := board.occurrences[n]).stage != "after"]
    hits = [board.occurrences[n] for it in pending if isinstance(it, Volley) for n in it.hits]
    return not any(each.target == piece.id for each in (*pending, *hits))


@enforces(BeyondSchemeLimit)
def _counted_schemes(board: Board) -> list[Piece]:
    schemes = board.of_kinds(board.cards("side_schemes"), (PLAYER_SIDE_SCHEME,))
    return [each for each in schemes if BeyondSchemeLimit not in board.definition(each).node_kinds]


def _exceeded(board: Board) -> Iterator[tuple[int, str, list[Piece], int]]:
    most = 1 if board.heroes <= 2 else 2
    if len(board.pile("side_schemes")) > most and len(schemes := _counted_schemes(board)) > most:
        yield board.state.first, "schemes", schemes, most
    for seat in board.seats():
        if board.pile("allies", seat):
            allies, most = counted_allies(board, seat), ally_limit(board, seat)
            if len(allies) > most:
                yield seat, "allies", allies, most
        restricted, load, most = _restricted(board, seat)
        if load > most:
            yield seat, "restricted", restricted, most


@enforces(BeyondAllyLimit)
def counted_allies(board: Board, seat: int) -> list[Piece]:
    rules = list(in_force(board, BeyondAllyLimit))
    allies = board.cards("allies", seat)
    return [a for a in allies if not any(scene.fits(rule.target, a.id) for scene, rule in rules)]


@enforces(ChangesAllyLimit)
def ally_limit(board: Board, seat: int) -> int:
    usual = stat(board, board.identity(seat), "ally_limit")
    rules = (rule for scene, rule in in_force(board, ChangesAllyLimit) if scene.seat == seat)
    return max(0, usual + sum(-rule.n if rule.reduce else rule.n for rule in rules))


@enforces(AllowsMoreRestricted, CountsAsRestricted)
def _restricted(board: Board, seat: int) -> tuple[list[Piece], int, int]:
    """A player's Restricted cards, what they count as, and how many are allowed."""
    weights = {}
    for piece in board.cards("play", seat) + board.cards("attached"):
        if piece.seat == seat and keyword(board, piece, "restricted"):
            weights[piece] = 1
    for scene, counts_as in in_force(board, CountsAsRestricted):
        if scene.seat == seat:
            weights[scene.card] = counts_as.n
    if not weights:
        return [], 0, 0
    most = stat(board, board.identity(seat), "restricted_limit")
    for scene, rule in in_force(board, AllowsMoreRestricted):
        if scene.seat == seat:
            fitting = [p for p in weights if not rule.trait or has_trait(board, p, rule.trait.word)]
            most += min(rule.n, len(fitting))
    return list(weights), sum(weights.values()), most
