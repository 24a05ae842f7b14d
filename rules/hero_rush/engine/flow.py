"""The loop that runs a game from one decision to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import (
    battle,
    checks,
    ordering,
    repositioning,
    resolution,
    responses,
    searching,
    summoning,
    triggers,
    turn,
)
from rules.hero_rush.engine.abilities import Pause
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import PLACE_OF

# A step either moves the game on and returns None, or returns the answers that it waits for.
# One that waits changes nothing by being run again, which is how a loaded game finds its prompt.
STEPS: Final[dict[str, Callable[[State], Sequence[Move] | None]]] = {
    "mulligan": turn.offer_mulligan,
    "start": turn.start,
    "draw": turn.draw,
    "action_phase": turn.action_phase,
    "action": turn.offer_actions,
    "pay": summoning.offer_payers,
    "arrive": summoning.offer_places,
    "move": turn.offer_destinations,
    "battle_phase": turn.battle_phase,
    "reposition": repositioning.offer_repositions,
    "reposition_to": repositioning.offer_slots,
    "attack": battle.offer_attacks,
    "battle_response": responses.offer_in_battle,
    "retarget": battle.offer_new_targets,
    "battle_over": battle.end_battle,
    "response_phase": turn.response_phase,
    "response": responses.offer_in_phase,
    "end": turn.end,
    "expire": turn.expire,
    "discard": turn.offer_discards,
    "next_turn": turn.next_turn,
}

# The one answer left to a player whose reason for being asked was lost in a redeal.
WAIT: Final[Move] = ("wait",)

PLACERS: Final[dict[str, Callable[[State, int], None]]] = {
    "arrive": summoning.arrive,
    "move": turn.finish_move,
    "reposition_to": repositioning.reposition,
}

ANSWERS: Final[dict[str | int, Callable[[State, Move], None]]] = {
    "mulligan": turn.pick,
    "keep": turn.keep,
    "summon": summoning.begin,
    "pay": turn.pick,
    "place": lambda state, move: PLACERS[state.step](state, PLACE_OF[str(move[1])]),
    "deploy": turn.deploy,
    "move": partial(turn.take_up, "move"),
    "activate": responses.activate,
    "end": turn.end_actions,
    "reposition": partial(turn.take_up, "reposition_to"),
    "done": lambda state, move: repositioning.begin_attacks(state),
    "attacker": partial(turn.take_up, "attack"),
    "attack": battle.declare,
    "hold": battle.hold,
    "target": battle.choose_target,
    "intercept": responses.intercept,
    "pass": responses.pass_,
    "discard": turn.pick,
    "resolve": ordering.start_trigger,
    "decline": lambda state, move: ordering.drop_triggers(state, state.to_act),
    "take": searching.take,
    "close": searching.close,
    "wait": lambda state, move: None,
}


def advance(state: State, move: Move | None = None) -> None:
    """Take an answer, and run on until a player has a real choice. The last one is the idlest."""
    while True:
        if move is not None:
            if state.frame is None or move == WAIT:
                ANSWERS[move[0]](state, move)
            else:
                resolution.present_step(state, state.frame).hear(state, state.frame, move)
            move = None
        if changed := state.changed:
            checks.settle(state)
            if state.frame is None:
                if changed & checks.DECISIVE and state.phase != "mulligan":
                    checks.check_end(state)
                if state.noticed:
                    triggers.close_batch(state)
                if state.last_values and not state.batches:
                    _forget_chain(state)
        if state.outcome is not None:
            state.to_act, state.moves = None, ()
            return
        if state.frame is not None:
            moves = resolution.run(state, state.frame)
        elif state.searching:
            moves = searching.offer(state)
        elif state.batches:
            moves = ordering.offer_triggers(state)
            if not state.batches:
                _forget_chain(state)
        else:
            moves = STEPS[state.step](state)
        if moves is None:
            continue
        assert state.to_act is not None
        if (len(moves) > 1 or isinstance(moves, Pause)) and not state.goldfish[state.to_act]:
            state.moves = moves
            return
        move = moves[-1]


def abandon_choice(state: State) -> None:
    """Go back to before an action that is half chosen."""
    earlier = {"pay": state.resume, "arrive": state.resume, "move": "action"}
    if state.step == "reposition_to":
        state.step = "reposition"
    elif state.step != "reposition":
        state.step, state.picked = earlier.get(state.step, state.step), ()
    state.held = NOBODY


def _forget_chain(state: State) -> None:
    state.chain = 0
    state.last_values.clear()
