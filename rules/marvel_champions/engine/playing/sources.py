"""What a player could pay with, and whether that would be enough."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.occurrences.playing import Payment, Playing
from rules.marvel_champions.engine.playing.using import scene_of, why_barred
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import RESOURCES
from rules.marvel_champions.tree.playing.resources import Generate
from rules.marvel_champions.tree.script import Ability


class Source(NamedTuple):
    piece: Piece
    icons: tuple[str, ...]
    use: UseAbility | None = None  # a card in hand is simply discarded


def sources(board: Board, seat: int, payment: Payment) -> list[Source]:
    being_played = {payment.target, payment.card} | {
        each.target for n in board.under_way if isinstance(each := board.occurrences[n], Playing)
    }
    found = [
        Source(piece, icons)
        for piece in board.cards("hand", seat)
        if piece.id not in being_played and (icons := board.printed(piece).resources)
    ]
    return [*found, *_abilities(board, seat, payment)]


def _abilities(board: Board, seat: int, payment: Payment) -> Iterator[Source]:
    if "resource abilities" not in board.recalled:
        board.recalled["resource abilities"] = [
            (piece, ability)
            for piece in board.in_play()
            for ability in board.script(piece).abilities
            if ability.timing == "resource" and generator_of(ability)
        ]
    for piece, ability in board.recalled["resource abilities"]:
        generate = generator_of(ability)
        if generate and (piece.seat == seat or (generate.player and seat == payment.seat)):
            task = UseAbility(piece.seat, piece.id, ability)
            scene = scene_of(board, task)
            if (icons := generated(scene, generate, payment)) and not why_barred(scene, ability):
                yield Source(piece, icons, task)


@lru_cache(maxsize=1024)
def generator_of(ability: Ability) -> Generate | None:
    return next((node for node in ability.effect.walk() if isinstance(node, Generate)), None)


def generated(scene: Scene, effect: Generate, payment: Payment) -> tuple[str, ...]:
    if not scene.fits(effect.bought, payment.target):
        return ()
    if not scene.fits_player(effect.player, payment.seat):
        return ()
    return effect.icons.resources * (scene.number(effect.times) if effect.times else 1)


def counted(payment: Payment, icons: Sequence[str]) -> int:
    """How many of these go towards the amount. Wild stands in for any type."""
    have = Counter(icons)
    wild = have.pop("wild", 0)
    if payment.only:
        return wild + have[payment.only]
    if payment.types == "same":
        return wild + max(have.values(), default=0)
    if payment.types == "different":
        return min(wild + len(have), len(RESOURCES))
    return len(icons)


def covers(payment: Payment, icons: Sequence[str]) -> bool:
    """Nothing stands in for wild."""
    if payment.needs:
        have = Counter(icons)
        spare_wilds = have["wild"] - payment.needs.count("wild")
        if spare_wilds < (Counter(payment.needs) - have).total():
            return False
    return counted(payment, icons) >= payment.amount


def payers(board: Board, payment: Payment) -> list[int]:
    card = payment.card if payment.target == NOBODY else payment.target
    is_shared = board.heroes > 1 and keyword(board, board.pieces[card], "alliance")
    return board.seats(payment.seat) if is_shared else [payment.seat]


def can_pay(board: Board, payment: Payment) -> bool:
    if covers(payment, ()):
        return True
    if any(board.pile("hand", helper) for helper in payers(board, payment)[1:]):
        return True  # what the others hold is their secret until they are asked
    found = sources(board, payment.seat, payment)
    return covers(payment, [icon for source in found for icon in source.icons])
