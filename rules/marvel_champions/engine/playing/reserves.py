"""An event whose ability costs cards from hand cannot also be paid for with those cards."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import combinations
from typing import Final

from rules.core.views import zone_key
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.playing import permissions, using
from rules.marvel_champions.tree.nouns.places import PlayersPile
from rules.marvel_champions.tree.playing.resources import Spend
from rules.marvel_champions.tree.script import Ability

MOST_KEPT: Final = 3  # no cost asks for more cards


@lru_cache(maxsize=4096)
def _costs_cards(ability: Ability) -> bool:
    return any(
        isinstance(node, Spend) or (isinstance(node, PlayersPile) and node.name == "hand")
        for node in (ability.cost.walk() if ability.cost else ())
    )


@contextmanager
def _without(board: Board, seat: int, cards: Collection[int]) -> Iterator[None]:
    zones, key = board.state.zones, zone_key(seat, "hand")
    hand = zones.setdefault(key, [])
    zones[key] = [card for card in hand if card not in cards]
    try:
        yield
    finally:
        zones[key] = hand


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
    hand = set(board.pile("hand", playing.seat)) - {playing.target}
    for kept in (each for n in range(MOST_KEPT + 1) for each in combinations(hand, n)):
        if leaves_enough(board, playing, hand.difference(kept)):
            with _without(board, playing.seat, kept):
                if permissions.is_affordable(board, playing):
                    return True
    return False
