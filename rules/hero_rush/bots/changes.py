"""What it is worth to a card's own side to have its numbers or keywords changed."""

from typing import Final

from rules.hero_rush.bots import tactics
from rules.hero_rush.bots.tactics import Unit
from rules.hero_rush.bots.worth import IN_RESERVE, as_it_lies, body
from rules.hero_rush.engine.flags import ATTACK_CHANCES, NO_ATTACK
from rules.hero_rush.engine.records import CHARACTER
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.targets import distance
from rules.hero_rush.engine.zones import BASE, HAND, ROW

BATTLE_STEPS: Final = ("battle_response", "retarget", "pay", "arrive")


def is_fighting(state: State) -> bool:
    """Whether an attack has been declared and has yet to be settled."""
    return state.target is not None and state.step in BATTLE_STEPS and state.attacker >= 0


def at_stake(state: State, attacker: Unit | None = None, defender: Unit | None = None) -> float:
    """What the battle in progress gains its attacker, with other values for either character."""
    if defender is None and isinstance(state.target, int):
        if state.where[state.target] >= BASE:
            return 0
        defender = tactics.unit(state, state.target)
    if state.where[state.attacker] >= BASE:
        return 0
    attacker = attacker or tactics.unit(state, state.attacker)
    return tactics.clash(attacker, defender, tactics.needed(state, state.active))[0]


def of_leaving(state: State, card: int) -> float:
    """Besides the card itself: an attacker that leaves its slot takes the attack with it."""
    return -at_stake(state) if card == state.attacker and is_fighting(state) else 0


def of_becoming(state: State, card: int, new: Unit, lasting: bool) -> float:
    place = state.where[card]
    if state.form[card] != CHARACTER:
        return 0
    if place >= HAND:  # a card about to be summoned
        return 0.5 * (body(max(new[0], 0), *new[1:]) - body(*tactics.unit(state, card)))
    if new[0] <= 0:
        return of_leaving(state, card) - as_it_lies(state, place & 1, card)
    old = tactics.unit(state, card)
    growth = body(*new) - body(*old)
    if place >= BASE:
        return growth * IN_RESERVE * lasting
    worth = growth * (1 if lasting else 0.05)
    if is_fighting(state) and card in (state.attacker, state.target):
        return worth + _in_this_battle(state, card, new)
    if state.phase in ("start", "action", "battle"):
        return worth + 0.7 * _in_later_battles(state, card, new)
    return worth


def _in_this_battle(state: State, card: int, new: Unit) -> float:
    if card != state.attacker:
        return at_stake(state) - at_stake(state, defender=new)
    assert state.target is not None
    if isinstance(state.target, int) and state.where[state.target] >= BASE:
        return 0
    if new[2] & NO_ATTACK or new[1] < distance(state, card, state.target):
        return -at_stake(state)
    return at_stake(state, attacker=new) - at_stake(state)


def _in_later_battles(state: State, card: int, new: Unit) -> float:
    """How much more the turn player's remaining attacks gain, from where everyone stands."""
    seat, place = state.active, state.where[card]
    enemy, need = tactics.line(state, 1 - seat), tactics.needed(state, seat)
    ready = [c for c in state.fighters(seat) if not state.history[c] & ATTACK_CHANCES]
    strikes = chances(state, ready)
    before = tactics.raid(strikes, enemy, need)
    if place & 1 == seat:
        return tactics.raid(chances(state, ready, {card: new}), enemy, need) - before
    changed = (*enemy[: place >> 1], new, *enemy[(place >> 1) + 1 :])
    return before - tactics.raid(strikes, changed, need)


def chances(
    state: State, cards: list[int], instead: dict[int, Unit] | None = None
) -> tuple[tactics.Strike, ...]:
    found: tuple[tactics.Strike, ...] = ()
    for card in cards:
        row = 0 if state.quick_start_range else ROW[state.where[card]]
        values = instead[card] if instead and card in instead else tactics.unit(state, card)
        found += tactics.strikes(values, row)
    return found
