"""No card pays twice: for an event and for its ability, or for two parts of one cost."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import combinations
from typing import Final

from rules.core.views import zone_key
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.nouns.choosing import can_do, valid_cards
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.playing import permissions, using
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Effect, Itself
from rules.marvel_champions.tree.nouns.places import PlayersPile
from rules.marvel_champions.tree.piles.in_play import Exhaust
from rules.marvel_champions.tree.playing.resources import Spend
from rules.marvel_champions.tree.script import Ability

MOST_KEPT: Final = 3  # no cost asks for more cards


@lru_cache(maxsize=4096)
def _costs_cards(ability: Ability) -> bool:
    return any(
        isinstance(node, Spend | Exhaust) or (isinstance(node, PlayersPile) and node.name == "hand")
        for node in (ability.cost.walk() if ability.cost else ())
    )


def _exhausts_for_resources(face: Definition) -> bool:
    costs = (each.cost for each in face.script.abilities if each.timing == "resource")
    return any(Exhaust(Itself()) in cost.walk() for cost in costs if cost)


def _is_ready_source(board: Board, piece: Piece) -> bool:
    is_ready = board.is_in_play(piece) and not piece.exhausted
    return is_ready and board.definition(piece).recalled[_exhausts_for_resources]


@contextmanager
def _without(board: Board, seat: int, cards: Collection[int]) -> Iterator[None]:
    """As if these had paid: they are gone from the hand, or exhausted."""
    zones, key = board.state.zones, zone_key(seat, "hand")
    hand = zones.setdefault(key, [])
    zones[key] = [card for card in hand if card not in cards]
    sources = [piece for piece in board.pieces_at(cards) if _is_ready_source(board, piece)]
    for piece in sources:
        piece.exhausted = True
    try:
        yield
    finally:
        zones[key] = hand
        for piece in sources:
            piece.exhausted = False


def can_exhaust_and_spend(scene: Scene, parts: tuple[Effect, ...]) -> bool:
    """Given that each part of a cost could be paid alone."""
    if not (spend := next((part for part in parts if type(part) is Spend), None)):
        return True
    return all(
        any(
            _can_spare(scene, piece, spend)
            for piece in valid_cards(scene, part, "target", part.target)
        )
        for part in parts
        if type(part) is Exhaust and not is_open(scene, part)
    )


def _can_spare(scene: Scene, piece: Piece, spend: Spend) -> bool:
    if not _is_ready_source(scene.board, piece):
        return True
    with _without(scene.board, scene.actor, (piece.id,)):
        return can_do(scene, spend, in_full=True)


def leaves_enough(board: Board, playing: Playing, spent: Collection[int]) -> bool:
    ability = playing.ability
    if not ability or not _costs_cards(ability):
        return True
    scene = using.scene_of(
        board, UseAbility(playing.seat, playing.target, ability, playing.trigger)
    )
    using.is_set_off(scene, ability)
    with _without(board, playing.seat, spent):
        return not using.why_barred(scene, ability)


def covers_both(board: Board, playing: Playing) -> bool:
    """Whether some cards can be kept for the ability while the rest pay for the event."""
    if not playing.ability or not _costs_cards(playing.ability):
        return True
    cards = set(board.pile("hand", playing.seat)) - {playing.target}
    cards.update(piece.id for piece in board.in_play() if _is_ready_source(board, piece))
    for kept in (each for n in range(MOST_KEPT + 1) for each in combinations(cards, n)):
        if leaves_enough(board, playing, cards.difference(kept)):
            with _without(board, playing.seat, kept):
                if permissions.is_affordable(board, playing):
                    return True
    return False
