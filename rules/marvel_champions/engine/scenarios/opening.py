"""The steps between laying the cards out and the first turn."""

from collections.abc import Mapping
from typing import Any

from rules.core.agenda import SeatTask, Task
from rules.marvel_champions import terms
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import stat
from rules.marvel_champions.engine.occurrences.enemies import Dealing
from rules.marvel_champions.engine.occurrences.harm import ThreatPlacing
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.playing import player_phase
from rules.marvel_champions.engine.playing.forms import family_of
from rules.marvel_champions.engine.playing.open_decks import starts_aside
from rules.marvel_champions.engine.scenarios import stages, team_ups
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.piles.moves import SetAside
from rules.marvel_champions.tree.script import Ability


def plan_opening(board: Board, settings: Mapping[str, Any], waiting: set[int]) -> None:
    seats, first = board.seats(), board.state.first
    for key in sorted(board.state.zones):
        if key.endswith(("deck", "encounter")):
            board.shuffle(key)
    team_ups.plan_swaps(board)
    for piece, sides in zip(board.pieces, board.sides, strict=True):
        if "setup" not in sides[piece.face].keywords or piece.id in waiting:
            continue
        if not piece.zone.endswith(("nemesis", "outside")):
            seat = first if piece.owner == NOBODY else piece.owner
            board.cause(Entering(seat=seat, target=piece.id))
    if scheme := board.first_in("main_scheme"):
        stages.open_scheme(board, scheme, first)
        board.then(*(stages.OpenStage(first, villain) for villain in board.pile("villain")))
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
        moving.shuffle_into(board, "encounter", [board.pieces[card] for card in self.cards])
        for scheme in board.pile("main_scheme")[:1] if self.threat else ():
            board.cause(ThreatPlacing(target=scheme, amount=self.threat))


def _is_early(ability: Ability) -> bool:
    """A card that its hero sets aside is never part of the draw pile."""
    return ability.timing == "setup" and isinstance(ability.effect, SetAside)


class TakeSeat(SeatTask, frozen=True):
    hit_points: int  # carried over from an earlier game, or 0 for all
    is_dealt: bool  # an encounter card

    def run(self, board: Board) -> None:
        identity = board.identity(self.seat)
        if self.hit_points:
            identity.damage = max(0, stat(board, identity, "health") - self.hit_points)
        if self.is_dealt:
            board.cause(Dealing(seat=self.seat))
        for ability in filter(_is_early, board.script(identity).abilities):
            board.then(UseAbility(self.seat, identity.id, ability))


class OpeningHand(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        moving.draw(board, self.seat)


class HeroSetup(SeatTask, frozen=True):
    """A hero's permanent cards begin in play, unless the hero's own text sees to them."""

    def run(self, board: Board) -> None:
        identity = board.identity(self.seat)
        setups = [each for each in board.script(identity).abilities if each.timing == "setup"]
        for piece in board.cards("aside", self.seat):
            face = board.printed(piece)
            is_own = face.group == board.printed(identity).group and face.kind != terms.HERO
            is_placed = any(not each.by_hand for each in setups) and family_of(board, piece)
            is_permanent = "permanent" in face.keywords
            if is_own and is_permanent and not is_placed and not starts_aside(board, piece):
                board.cause(Entering(seat=self.seat, target=piece.id))
        for ability in setups:
            if not _is_early(ability):
                board.then(UseAbility(self.seat, identity.id, ability))
