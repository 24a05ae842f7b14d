"""The two response windows: in each battle, and in the response phase."""

from collections.abc import Sequence
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import battle, journal, resolution, summoning
from rules.hero_rush.engine.abilities import Pause
from rules.hero_rush.engine.flags import INTERCEPT, INTERCEPTED, NO_ACTIVATING, RESPONDED, RESPONSE
from rules.hero_rush.engine.records import FACE_DOWN, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND

PASS: Final[Move] = ("pass",)


def offer_in_battle(state: State) -> Sequence[Move] | None:
    targets = battle.open_targets(state)
    if state.target not in targets:
        state.step = "retarget"
        return None
    if moves := _offer(state, targets):
        return moves
    battle.resolve(state)
    return None


def offer_in_phase(state: State) -> Sequence[Move] | None:
    if moves := _offer(state, ()):
        return moves
    state.step = "end"
    return None


def pass_(state: State, move: Move) -> None:
    state.responder ^= 1
    state.passes += 1


def intercept(state: State, move: Move) -> None:
    card = int(move[1])
    state.history[card] |= INTERCEPTED
    journal.say(state, state.responder, journal.INTERCEPTS, card=card)
    battle.aim(state, card)
    _acted(state)


def activate(state: State, move: Move) -> None:
    if state.phase != "action":
        _acted(state)
    resolution.activate(state, move)


def _acted(state: State) -> None:
    state.responder ^= 1
    state.passes = 0


def _offer(state: State, targets: Sequence[Target]) -> Sequence[Move] | None:
    """The choices of the next player who has any; None once both have passed."""
    flags, index = state.flags, state.index
    while state.passes < 2:
        seat = state.to_act = state.responder
        moves: list[Move] = []
        if not state.player_history[seat] & RESPONDED:
            quick = []
            for held in state.zones[HAND + seat]:
                if flags[held] & RESPONSE:
                    quick.append(held)
            if quick:
                moves = summoning.summons(state, seat, quick)
        moves += resolution.activations(state, seat, as_response=True)
        if seat != state.active:
            for card in targets:
                if isinstance(card, int) and flags[card] & INTERCEPT and _can_step_in(state, card):
                    moves.append(("intercept", card))
        if moves:
            return [*moves, PASS]
        if state.has_secrets(seat) or (index.responders_by_hand and _may_act_by_hand(state, seat)):
            return Pause([PASS])
        state.responder ^= 1
        state.passes += 1
    return None


def _can_step_in(state: State, card: int) -> bool:
    spent = state.history[card] & INTERCEPTED or state.flags[card] & NO_ACTIVATING
    return card != state.target and not spent


def _may_act_by_hand(state: State, seat: int) -> bool:
    where = state.where
    return any(
        where[card] <= HAND + 1 and where[card] & 1 == seat and state.form[card] != FACE_DOWN
        for card in state.index.responders_by_hand
    )
