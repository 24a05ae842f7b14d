"""The battle phase: repositioning, the order of attacks, and one battle from target to result."""

from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import board, checks, journal
from rules.hero_rush.engine.clauses import shielded
from rules.hero_rush.engine.flags import (
    ABILITIES,
    ASSAULT,
    ATTACKED,
    ATTACKED_TWICE,
    BATTLE,
    BY_ATTACKING,
    BY_DEFEAT,
    BY_TIE,
    DECLARED_ATTACK,
    HELD_BACK,
    ONSLAUGHT,
    PROGRESS,
    QUICK_ATTACK,
    SKIPS,
    WAS_ATTACKED,
)
from rules.hero_rush.engine.records import CHARACTER, NOBODY, Cause, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import PLACINGS
from rules.hero_rush.engine.targets import has_chance, legal_targets
from rules.hero_rush.engine.zones import HAND, PLACE_OF, RETREAT, ROWS, SLOTS

DONE: Final[Move] = ("done",)


# Repositioning. Each character is given its final slot once, which reaches every arrangement.
# It is one change, so values are left alone until it is over.


def offer_repositions(state: State) -> list[Move]:
    seat = state.to_act = state.active
    settled = state.picked
    if len(settled) >= len(SLOTS[seat]) - 1:
        return [DONE]
    return [*(("reposition", card) for card in state.fighters(seat) if card not in settled), DONE]


def lift_for_reposition(state: State, move: Move) -> None:
    state.held, state.step = int(move[1]), "reposition_to"


def offer_slots(state: State) -> list[Move]:
    taken = [state.where[card] for card in (state.held, *state.picked)]
    return [PLACINGS[place] for place in SLOTS[state.active] if place not in taken]


def reposition(state: State, place: int) -> None:
    card, zones = state.held, state.zones
    origin = state.where[card]
    zones[origin], zones[place] = zones[place], zones[origin]
    board.carry(state, card, place)
    for displaced in zones[origin]:
        board.carry(state, displaced, origin)
    state.held, state.picked, state.step = NOBODY, (*state.picked, card), "reposition"
    if state.log is not None:
        journal.repositioned(state, card, zones[origin])


def begin_attacks(state: State) -> None:
    if state.picked:
        state.changed |= ABILITIES
    state.picked, state.row, state.step = (), 0, "attack"


# Declaring an attack


def offer_attacks(state: State) -> list[Move] | None:
    seat = state.to_act = state.active
    zones, history = state.zones, state.history
    for row in () if state.deeds[seat] & SKIPS["battle"] else ROWS[seat][state.row :]:
        ready = [
            (card, targets)
            for place in row
            for card in zones[place]
            if has_chance(state, card)
            and state.held in (card, NOBODY)
            and (targets := legal_targets(state, card, history[card] & ATTACKED > 0))
        ]
        if len(ready) > 1:
            return [("attacker", card) for card, _ in ready]
        for card, targets in ready:
            return [*(("attack", card, target) for target in targets), ("hold", card)]
        state.row += 1
    board.announce_at(state, "battle_end", seat)
    state.step = "response_phase"
    return None


def choose_attacker(state: State, move: Move) -> None:
    state.held = int(move[1])


def hold(state: State, move: Move) -> None:
    state.held = NOBODY
    state.history[int(move[1])] |= HELD_BACK
    journal.say(state, state.active, journal.HOLDS, card=int(move[1]))


def declare(state: State, move: Move) -> None:
    card = state.attacker = int(move[1])
    state.held = NOBODY
    state.history[card] |= ATTACKED_TWICE if state.history[card] & ATTACKED else ATTACKED
    state.deeds[state.active] |= DECLARED_ATTACK
    target = move[2]
    board.announce(state, "attacks", card, other=target if isinstance(target, int) else NOBODY)
    if isinstance(target, str):
        board.announce(state, "attacks_opening", card)
    choose_target(state, move[1:])


def choose_target(state: State, move: Move) -> None:
    aim(state, move[1])
    state.step, state.responder, state.passes = "battle_response", 1 - state.active, 0


def aim(state: State, target: Target) -> None:
    """Point the attack at a target, which counts as attacked once in a battle."""
    state.target = target
    state.changed |= state.watched & BATTLE
    if state.log is not None:
        journal.attacks(state, target)
    if target not in state.targeted:
        state.targeted += (target,)
        if isinstance(target, str):
            board.announce_at(state, "opening_attacked", PLACE_OF[target])
        else:
            board.announce(state, "attacked", target, other=state.attacker)


def open_targets(state: State) -> list[Target]:
    """What the attacker of the battle in progress could be attacking now."""
    card = state.attacker
    if not _is_still_there(state, card):
        return []
    return legal_targets(state, card, state.history[card] & ATTACKED_TWICE > 0)


def _is_still_there(state: State, attacker: int) -> bool:
    return (
        attacker != NOBODY
        and state.form[attacker] == CHARACTER
        and state.where[attacker] in SLOTS[state.active]
    )


def offer_new_targets(state: State) -> list[Move] | None:
    """The target has slipped away. The attacker must take another, if there is one."""
    state.to_act = state.active
    if targets := open_targets(state):
        return [("target", target) for target in targets]
    if _is_still_there(state, card := state.attacker):
        journal.say(state, None, journal.NO_TARGET, card=card, range=state.range[card])
    else:
        journal.say(state, None, journal.ATTACKER_GONE)
    state.step = "battle_over"
    return None


# The result


def resolve(state: State) -> None:
    attacker, target = state.attacker, state.target
    state.step = "battle_over"
    if isinstance(target, int):
        _fight(state, attacker, target)
    else:
        _succeed(state, attacker)


def end_battle(state: State) -> None:
    for target in state.targeted:
        if isinstance(target, int):
            state.history[target] |= WAS_ATTACKED
    state.attacker, state.target, state.targeted, state.step = NOBODY, None, (), "attack"
    state.changed |= state.watched & BATTLE


def _succeed(state: State, attacker: int) -> None:
    board.announce(state, "scores", attacker)
    board.score(state, state.active)
    if state.flags[attacker] & ONSLAUGHT:
        journal.say(state, None, journal.ONSLAUGHT, card=attacker)
        board.score(state, state.active)


def _fight(state: State, attacker: int, defender: int) -> None:
    lead = state.power[attacker] - state.power[defender]
    winner = attacker if lead > 0 else defender if lead < 0 else NOBODY
    if state.log is not None:
        journal.fought(state, attacker, defender)
    losers = []
    for card, other, role in ((attacker, defender, BY_ATTACKING), (defender, attacker, 0)):
        if card == winner:
            board.announce(state, "wins", card, Cause(role, NOBODY, winner), other)
            continue
        cause = Cause(role | BY_DEFEAT | (0 if lead else BY_TIE), NOBODY, winner)
        board.announce(state, "loses", card, cause, other)
        if not lead:
            board.announce(state, "ties", card, cause, other)
        if not lead and card == attacker and state.flags[card] & QUICK_ATTACK:
            journal.say(state, None, journal.QUICK_ATTACK, card=card)
        elif shielded(state, card, "stays", cause):
            journal.say(state, None, journal.SPARED, card=card)
        else:
            losers.append((card, cause))
    if winner == attacker and state.flags[attacker] & ASSAULT:
        journal.say(state, None, journal.ASSAULT, card=attacker)
        _succeed(state, attacker)
    checks.settle(state)  # a loser's own abilities see the result before it retreats
    for card, cause in losers:
        if state.where[card] < HAND:
            board.send(state, card, RETREAT, cause)
    state.changed |= PROGRESS
