"""Looking through one's own deck by hand, which interrupts whatever was being asked."""

from rules.core.views import Move
from rules.hero_rush.engine import board
from rules.hero_rush.engine.flags import BY_EFFECT
from rules.hero_rush.engine.records import Cause
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND


def cards_on_show(state: State) -> list[int]:
    """Top cards in their order; a whole deck sorted, so that its order stays unknown."""
    assert state.searching
    seat, depth = state.searching
    cards = state.searched(seat)
    return cards[::-1] if depth else sorted(cards, key=lambda card: (state.keys[card], card))


def offer(state: State) -> list[Move]:
    assert state.searching
    state.to_act = state.searching[0]
    return [*(("take", card) for card in cards_on_show(state)), ("close",)]


def take(state: State, move: Move) -> None:
    card = int(move[1])
    board.send(state, card, HAND, Cause(BY_EFFECT, state.owner[card]))
    one_fewer(state)


def one_fewer(state: State) -> None:
    """A card on show has been taken, and the one under them must not come into view."""
    if state.searching and state.searching[1]:
        seat, depth = state.searching
        state.searching = (seat, depth - 1) if depth > 1 else None


def close(state: State, move: Move) -> None:
    assert state.searching
    seat, depth = state.searching
    state.searching = None
    if not depth:
        board.shuffle(state, seat)
