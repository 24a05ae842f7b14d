"""The order of attacks, and one battle from target to result."""

from rules.core.views import Move
from rules.hero_rush.engine import board, checks, flags, journal
from rules.hero_rush.engine.clauses import shielded
from rules.hero_rush.engine.records import CHARACTER, NOBODY, Cause, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.targets import has_chance, is_out_of_range, legal_targets
from rules.hero_rush.engine.zones import HAND, PLACE_OF, RETREAT, ROWS, SLOTS

# Declaring an attack


def offer_attacks(state: State) -> list[Move] | None:
    seat = state.to_act = state.active
    zones, history = state.zones, state.history
    for row in (
        () if state.player_history[seat] & flags.SKIPS["battle"] else ROWS[seat][state.row :]
    ):
        ready = []
        for place in row:
            for card in zones[place]:
                is_up = state.held in (card, NOBODY) and has_chance(state, card)
                is_second = history[card] & flags.ATTACKED > 0
                if is_up and (targets := legal_targets(state, card, is_second)):
                    ready.append((card, targets))
        if len(ready) > 1:
            return [("attacker", card) for card, _ in ready]
        for card, targets in ready:
            return [*[("attack", card, target) for target in targets], ("hold", card)]
        if state.log is not None and not state.goldfish[seat]:
            _say_who_cannot_attack(state, [card for place in row for card in zones[place]])
        state.row += 1
    board.announce_at(state, "battle_end", seat)
    state.step = "response_phase"
    return None


def _say_who_cannot_attack(state: State, cards: list[int]) -> None:
    for card in cards:
        if not state.history[card] & flags.ATTACK_CHANCES and is_out_of_range(state, card):
            place, reach = state.where[card], state.range[card]
            journal.say(state, place & 1, journal.OUT_OF_RANGE, card=card, place=place, range=reach)


def hold(state: State, move: Move) -> None:
    state.held = NOBODY
    state.history[int(move[1])] |= flags.HELD_BACK
    journal.say(state, state.active, journal.HOLDS, card=int(move[1]))


def declare(state: State, move: Move) -> None:
    card = state.attacker = int(move[1])
    state.held = NOBODY
    state.history[card] |= (
        flags.ATTACKED_TWICE if state.history[card] & flags.ATTACKED else flags.ATTACKED
    )
    state.player_history[state.active] |= flags.DECLARED_ATTACK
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
    state.changed |= state.watched & flags.BATTLE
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
    return legal_targets(state, card, state.history[card] & flags.ATTACKED_TWICE > 0)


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
            state.history[target] |= flags.WAS_ATTACKED
    state.attacker, state.target, state.targeted, state.step = NOBODY, None, (), "attack"
    state.changed |= state.watched & flags.BATTLE


def _succeed(state: State, attacker: int) -> None:
    board.announce(state, "scores", attacker)
    board.score(state, state.active)
    if state.flags[attacker] & flags.ONSLAUGHT:
        journal.say(state, None, journal.ONSLAUGHT, card=attacker)
        board.score(state, state.active)


def _fight(state: State, attacker: int, defender: int) -> None:
    lead = state.power[attacker] - state.power[defender]
    winner = attacker if lead > 0 else defender if lead < 0 else NOBODY
    if state.log is not None:
        journal.fought(state, attacker, defender)
    losers = []
    for card, other, role in ((attacker, defender, flags.BY_ATTACKING), (defender, attacker, 0)):
        if card == winner:
            board.announce(state, "wins", card, Cause(role, NOBODY, winner), other)
            continue
        cause = Cause(role | flags.BY_DEFEAT | (0 if lead else flags.BY_TIE), NOBODY, winner)
        board.announce(state, "loses", card, cause, other)
        if not lead:
            board.announce(state, "ties", card, cause, other)
        if not lead and card == attacker and state.flags[card] & flags.QUICK_ATTACK:
            journal.say(state, None, journal.QUICK_ATTACK, card=card)
        elif shielded(state, card, "stays", cause):
            journal.say(state, None, journal.SPARED, card=card)
        else:
            losers.append((card, cause))
    if winner == attacker and state.flags[attacker] & flags.ASSAULT:
        journal.say(state, None, journal.ASSAULT, card=attacker)
        _succeed(state, attacker)
    checks.settle(state)  # a loser's own abilities see the result before it retreats
    for card, cause in losers:
        if state.where[card] < HAND:
            board.send(state, card, RETREAT, cause)
    state.changed |= flags.PROGRESS
