"""The steps between laying the cards out and the first turn."""

from collections.abc import Mapping
from typing import Any

from rules.core.agenda import SeatTask, Task
from rules.marvel_champions import terms
from rules.marvel_champions.engine import (
    abilities,
    entering,
    harm,
    piles,
    player_phase,
    stages,
    team_ups,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.queries import printed, stat
from rules.marvel_champions.engine.stages import open_scheme
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.text.script import Ability


def plan_opening(board: Board, settings: Mapping[str, Any]) -> None:
    seats, first = board.seats(), board.state.first
    for key in sorted(board.state.zones):
        if key.endswith(("deck", "encounter")):
            board.shuffle(key)
    team_ups.plan_swaps(board)
    for piece in board.pieces:
        if printed(board, piece, "setup") and not piece.zone.endswith("nemesis"):
            board.then(entering.Enter(first if piece.owner == NOBODY else piece.owner, piece.id))
    if scheme := board.first_in("main_scheme"):
        open_scheme(board, scheme)
        board.then(stages.OpenStage(first, board.pile("villain")[0]))
        extras = tuple(board.pile("removed"))
        board.then(CarryOver(settings["extra_threat"], extras))
    for seat in seats:
        is_dealt = str(seat + 1) in settings["dealt"]
        board.then(TakeSeat(seat, settings[f"hit_points_{seat + 1}"], is_dealt))
    board.then(*(OpeningHand(seat) for seat in seats))
    board.then(*(player_phase.RenewHand(seat) for seat in seats))
    board.then(*(HeroSetup(seat) for seat in seats), player_phase.PlayerPhase())


class CarryOver(Task, frozen=True):
    """What a campaign adds to the villain's side."""

    threat: int
    cards: tuple[int, ...]

    def run(self, board: Board) -> None:
        piles.shuffle_into(board, "encounter", [board.pieces[card] for card in self.cards])
        harm.add_threat(board, board.first_in("main_scheme"), self.threat)


def _is_early(ability: Ability) -> bool:
    """A card that its hero sets aside is never part of the draw pile."""
    return ability.timing == "setup" and [step.op for step in ability.effects] == ["set_aside"]


class TakeSeat(SeatTask, frozen=True):
    hit_points: int  # carried over from an earlier game, or 0 for all
    is_dealt: bool  # an encounter card

    def run(self, board: Board) -> None:
        identity = board.identity(self.seat)
        if self.hit_points:
            identity.damage = max(0, stat(board, identity, "health") - self.hit_points)
        if self.is_dealt:
            piles.deal(board, self.seat)
        for ability in filter(_is_early, board.script(identity).abilities):
            board.then(abilities.Use(self.seat, identity.id, ability))


class OpeningHand(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        piles.draw(board, self.seat)


class HeroSetup(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        identity = board.identity(self.seat)
        group = board.definition(identity).group
        for piece in board.cards("aside", self.seat):
            definition = board.definition(piece)
            if definition.permanent and definition.group == group and definition.kind != terms.HERO:
                board.then(entering.Enter(self.seat, piece.id))
        for ability in board.script(identity).abilities:
            if ability.timing == "setup" and not _is_early(ability):
                board.then(abilities.Use(self.seat, identity.id, ability))
