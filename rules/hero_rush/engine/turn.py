"""The mulligan, the phases of a turn, and the actions of the action phase."""

from collections.abc import Sequence
from itertools import repeat
from typing import Final

from rules.core.views import Move, Outcome
from rules.core.wording import Text
from rules.hero_rush.engine import board, checks, journal, resolution, summoning, values
from rules.hero_rush.engine.abilities import Pause
from rules.hero_rush.engine.clauses import permitted
from rules.hero_rush.engine.flags import (
    DEPLOYED,
    ENTERED,
    NO_BASE_MOVE,
    NO_MOVE,
    RESPONDED,
    SKIPS,
    TIME,
    USED_MOVE,
)
from rules.hero_rush.engine.records import CHARACTER, DUMMY, FACE_DOWN, NOBODY, RULE
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, CAPACITY, DECK, HAND, RETREAT, SEATS, SLOTS

OPENING_HAND: Final = 6
CARDS_A_TURN: Final = 2
SUMMONS_A_TURN: Final = 3
FIRST_TURN_SUMMONS: Final = 1  # for the first player
HAND_LIMIT: Final = 9
MAX_TURNS: Final = 200

KEEP: Final[Move] = ("keep",)
END: Final[Move] = ("end",)
_SPENT: Final = ENTERED | USED_MOVE
_ROOTED: Final = NO_MOVE | NO_BASE_MOVE

TOO_LONG: Final = Text(
    "Nobody has won after {turns} turns: a draw.", "{turns}个回合后仍无人获胜，平局。"
).format(turns=MAX_TURNS)


def offer_mulligan(state: State) -> list[Move]:
    seat = state.to_act = state.active
    hand = state.zones[HAND + seat]
    return [*(("mulligan", card) for card in hand if card not in state.picked), KEEP]


def pick(state: State, move: Move) -> None:
    state.picked += (int(move[1]),)


def take_up(step: str, state: State, move: Move) -> None:
    """Hold a card, for that step to ask what becomes of it."""
    state.held, state.step = int(move[1]), step


def keep(state: State, move: Move) -> None:
    seat, returned = state.active, state.picked
    if not state.goldfish[seat]:
        journal.say(
            state, seat, journal.MULLIGANS if returned else journal.KEEPS, count=len(returned)
        )
    if returned:
        for card in returned:
            board.send(state, card, DECK, bottom=True)
        board.draw(state, seat, len(returned))
        board.shuffle(state, seat)
        state.events.clear()  # no ability works before the first turn
    state.picked, state.active = (), 1 - seat
    if state.active == state.first:
        state.step = "start"


def summons_allowed(state: State) -> int:
    return FIRST_TURN_SUMMONS if state.turn == 1 else SUMMONS_A_TURN


def start(state: State) -> None:
    _enter_phase(state, "start", "draw")
    state.summons_left = summons_allowed(state)
    if state.log is not None:
        journal.say(state, state.active, journal.TURN, kind="turn", turn=state.turn)
    if state.wall and state.goldfish[state.active]:
        rebuild_wall(state, state.active)
    board.announce_at(state, "turn_start", state.active)


def rebuild_wall(state: State, seat: int) -> None:
    spares = [
        card
        for card, key in enumerate(state.keys)
        if key == DUMMY and state.owner[card] == seat and state.where[card] >= BASE
    ]
    for card, place in zip(spares, state.free(SLOTS[seat]), strict=False):
        board.put(state, card, place)


def draw(state: State) -> None:
    state.phase, state.step = "draw", "action_phase"
    if not state.goldfish[state.active]:
        board.draw(state, state.active, CARDS_A_TURN)


def action_phase(state: State) -> None:
    _enter_phase(state, "action", "action")


def offer_actions(state: State) -> Sequence[Move] | None:
    seat = state.to_act = state.active
    if state.player_history[seat] & SKIPS["action"]:
        state.step = "battle_phase"
        return None
    hand, base = state.zones[HAND + seat], state.zones[BASE + seat]
    moves = summoning.summons(state, seat, hand) if state.summons_left and hand else []
    fighters = state.fighters(seat)
    movers = base if len(fighters) < len(SLOTS[seat]) else []
    if len(base) < CAPACITY[BASE]:
        movers = fighters + movers
        if not state.player_history[seat] & DEPLOYED:
            if "deploy" in state.clause_kinds:
                hand = permitted(state, seat, "deploy", hand)
            moves += zip(repeat("deploy"), hand)
    form, history, flags = state.form, state.history, state.flags
    for card in movers:
        if form[card] == CHARACTER and not (history[card] & _SPENT or flags[card] & _ROOTED):
            moves.append(("move", card))
    moves += resolution.activations(state, seat, as_response=False)
    if not moves:
        return Pause([END])  # to leave room for free moves
    moves.append(END)
    return moves


def deploy(state: State, move: Move) -> None:
    seat = state.active
    state.player_history[seat] |= DEPLOYED
    board.put(state, int(move[1]), BASE + seat, RULE, FACE_DOWN)
    board.draw(state, seat, 1)


def offer_destinations(state: State) -> list[Move]:
    seat = state.active
    places = state.free(SLOTS[seat]) if state.where[state.held] >= BASE else [BASE + seat]
    return [summoning.PLACINGS[place] for place in places]


def finish_move(state: State, place: int) -> None:
    card, state.held, state.step = state.held, NOBODY, "action"
    state.history[card] |= USED_MOVE
    board.put(state, card, place)


def end_actions(state: State, move: Move) -> None:
    state.step = "battle_phase"


def battle_phase(state: State) -> None:
    if state.turn == 1 or state.player_history[state.active] & SKIPS["battle"]:
        state.step = "response_phase"
    else:
        _enter_phase(state, "battle", "reposition")
        board.announce_at(state, "battle_start", state.active)


def response_phase(state: State) -> None:
    if state.player_history[state.active] & SKIPS["response"]:
        state.step = "end"
        return
    _enter_phase(state, "response", "response")
    state.responder, state.passes = 1 - state.active, 0
    for seat in SEATS:
        state.player_history[seat] &= ~RESPONDED


def end(state: State) -> None:
    _enter_phase(state, "end", "expire")
    board.announce_at(state, "turn_end", state.active)


def expire(state: State) -> None:
    values.expire(state)
    state.step = "discard"


def offer_discards(state: State) -> list[Move] | None:
    seat = state.to_act = state.active
    hand = state.zones[HAND + seat]
    if len(hand) - len(state.picked) > HAND_LIMIT and not state.goldfish[seat]:
        return [("discard", card) for card in hand if card not in state.picked]
    for card in state.picked:
        board.send(state, card, RETREAT)
    state.picked, state.step = (), "next_turn"
    return None


def next_turn(state: State) -> None:
    if state.turn >= MAX_TURNS:
        checks.finish(state, Outcome((), TOO_LONG))
        return
    values.expire(state)
    state.turn += 1
    state.active ^= 1
    state.history = [0] * len(state.history)
    state.player_history, state.uses, state.activations = [0, 0], (), 0
    start(state)


def _enter_phase(state: State, phase: str, step: str) -> None:
    state.phase, state.step = phase, step
    state.changed |= state.watched & TIME
