"""The steps between laying the cards out and the first turn."""

from collections.abc import Mapping
from typing import Any

from rules.marvel_champions import terms
from rules.marvel_champions.engine import harm, piles, team_ups
from rules.marvel_champions.engine.board import Board, handles
from rules.marvel_champions.engine.queries import printed, stat
from rules.marvel_champions.engine.stages import open_scheme
from rules.marvel_champions.engine.state import NOBODY, Task
from rules.marvel_champions.text.script import Ability


def plan_opening(board: Board, settings: Mapping[str, Any]) -> None:
    seats, first = board.seats(), board.state.first
    for key in sorted(board.state.zones):
        if key.endswith(("deck", "encounter")):
            board.shuffle(key)
    team_ups.plan_swaps(board)
    for piece in board.pieces:
        if printed(board, piece, "setup") and not piece.zone.endswith("nemesis"):
            board.then(Task("enter", first if piece.owner == NOBODY else piece.owner, piece.id))
    if scheme := board.first_in("main_scheme"):
        open_scheme(board, scheme)
        board.then(Task("open_stage", first, board.pile("villain")[0]))
        extras = tuple(board.pile("removed"))
        board.then(Task("carry_over", n=settings["extra_threat"], ids=extras))
    for seat in seats:
        dealt = ("dealt",) * (str(seat + 1) in settings["dealt"])
        board.then(Task("take_seat", seat, n=settings[f"hit_points_{seat + 1}"], words=dealt))
    board.then(*(Task("opening_hand", seat) for seat in seats))
    board.then(*(Task("renew_hand", seat) for seat in seats))
    board.then(*(Task("hero_setup", seat) for seat in seats), Task("player_phase"))


@handles
def carry_over(board: Board, task: Task) -> None:
    """What a campaign adds to the villain's side."""
    piles.shuffle_into(board, "encounter", [board.pieces[card] for card in task.ids])
    harm.add_threat(board, board.first_in("main_scheme"), task.n)


def _is_early(ability: Ability) -> bool:
    """A card that its hero sets aside is never part of the draw pile."""
    return ability.timing == "setup" and [step.op for step in ability.effects] == ["set_aside"]


@handles
def take_seat(board: Board, task: Task) -> None:
    """`n` is the hit points carried over from an earlier game, or 0 for all."""
    identity = board.identity(task.seat)
    if task.n:
        identity.damage = max(0, stat(board, identity, "health") - task.n)
    if task.words:
        piles.deal(board, task.seat)
    for ability in filter(_is_early, board.definition(identity).script.abilities):
        board.then(Task("use", task.seat, identity.id, ability=ability))


@handles
def opening_hand(board: Board, task: Task) -> None:
    piles.draw(board, task.seat)


@handles
def hero_setup(board: Board, task: Task) -> None:
    identity = board.identity(task.seat)
    group = board.definition(identity).group
    for piece in board.cards("aside", task.seat):
        definition = board.definition(piece)
        if definition.permanent and definition.group == group and definition.kind != terms.HERO:
            board.then(Task("enter", task.seat, piece.id))
    for ability in board.definition(identity).script.abilities:
        if ability.timing == "setup" and not _is_early(ability):
            board.then(Task("use", task.seat, identity.id, ability=ability))
