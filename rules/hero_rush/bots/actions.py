"""Rating the mulligan and the action phase: the Base, summons, their payment and their place."""

from functools import lru_cache
from typing import Any, Final

from rules.core.bots.coach import Option, worth_of
from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.bots import changes, outcomes, reasons, tactics, worth
from rules.hero_rush.bots.appraisal import appraisal, on_entering
from rules.hero_rush.engine import summoning
from rules.hero_rush.engine.flags import RESPONSE
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import HIGHEST_FREE_LEVEL
from rules.hero_rush.engine.zones import BASE, CAPACITY, PLACE_OF, SLOTS

FEEBLE: Final = 0.9
FILLED_SLOT: Final = 0.5
DEPLOY: Final = 1.0
# Abilities without a limit could be used for ever, if the estimate of them were wrong.
MAX_ACTIVATIONS: Final = 10


def mulligan(state: State, seat: int, moves: list[Any]) -> list[Option]:
    for move in moves[:-1]:
        if state.level[move[1]] > HIGHEST_FREE_LEVEL:
            return [(0, move, reasons.TOO_COSTLY)]
        if worth.fighter(state, move[1]) < FEEBLE:
            return [(0, move, reasons.TOO_FEEBLE)]
    return [(0, moves[-1], reasons.GOOD_HAND)]


def discard(state: State, seat: int, moves: list[Any]) -> list[Option]:
    return [(-worth.in_hand(state, m[1]), m, reasons.LEAST_USEFUL) for m in _distinct(state, moves)]


def act(state: State, seat: int, moves: list[Any]) -> list[Option]:
    """The action phase, and both response windows."""
    is_action = state.step == "action"
    options: list[Option] = [(0, moves[-1], reasons.NOTHING_PAYS if is_action else reasons.SAVE_IT)]
    summons, deployments, movers = [], [], []
    for move in moves[:-1]:
        verb = move[0]
        if verb == "summon":
            summons.append(move)
        elif verb == "deploy":
            deployments.append(move)
        elif verb == "move":
            movers.append(move)
        elif verb == "intercept":
            gain = changes.at_stake(state) - outcomes.aiming(state, move[1])
            options.append((gain, move, reasons.BLUNTS))
        elif state.activations < MAX_ACTIVATIONS:
            ability = appraisal(state.ability(move[2]))
            gain = ability.whole(state, Scope(move[1], seat)) or 0
            options.append((gain - 0.05, move, reasons.EFFECT_PAYS))
    if deployments:
        options += _deployments(state, seat, deployments)
    team = state.fighters(seat)
    options += [_summon(state, seat, move, team) for move in _distinct(state, summons)]
    if movers and len(team) < len(SLOTS[seat]):
        options += _advances(state, movers, team)
    elif movers:
        options += _withdrawals(state, seat, movers, summons, team)
    return options


def _distinct(state: State, moves: list[Any]) -> list[Any]:
    """One move for each different card in the hand."""
    keys = state.keys
    return list({keys[move[1]]: move for move in moves}.values())


def _deployments(state: State, seat: int, moves: list[Any]) -> list[Option]:
    gain = DEPLOY - 6 * worth.thinning(state, seat, 1)
    spare = sorted([(worth.in_hand(state, move[1]), move) for move in _distinct(state, moves)])
    return [(gain - cost, move, reasons.BUILDS_BASE) for cost, move in spare[:2]]


def _summon(state: State, seat: int, move: Any, team: list[int]) -> Option:
    card, level = move[1], state.level[move[1]]
    printed, cost, reason = state.definitions[card], 0.0, reasons.FILLS_SLOT
    gain = worth.fighter(state, card) + 0.05 * len(printed.abilities)
    if level > HIGHEST_FREE_LEVEL:
        cost, payment = cheapest(payers(state, seat), level)
        staying = [other for other in team if other not in payment]
        cost += _lineup(state, team) - _lineup(state, staying)
        team, reason = staying, reasons.WORTH_PAYING
    has_slot = len(team) < len(SLOTS[seat])
    if has_slot:
        gain += _lineup(state, [*team, card]) - _lineup(state, team)
    else:
        is_crowded = len(state.zones[BASE + seat]) >= CAPACITY[BASE] - 1
        is_better_held = state.flags[card] & RESPONSE or (is_crowded and not cost)
        gain, reason = (
            gain * (0.2 if is_better_held else worth.IN_RESERVE + 0.1),
            reasons.IN_RESERVE,
        )
    if (effects := entrance(state, seat, card)) > 0.5:
        reason = reasons.GOOD_ENTRANCE
    gain += effects - cost - worth.in_hand(state, card)
    if state.step == "battle_response":
        if seat != state.active and isinstance(state.target, str) and has_slot:
            saved = changes.at_stake(state) - outcomes.aiming(state, card)
            return gain + saved - FILLED_SLOT, move, reasons.BLOCKS
        gain -= FILLED_SLOT + 0.3  # there is one such summon in a whole battle phase
    return gain, move, reason


def entrance(state: State, seat: int, card: int) -> float:
    """What the effects gain that a card's own summon sets off."""
    gain: float = 0
    for effect in on_entering(state.definitions[card]):
        gain += effect(state, Scope(card, seat)) or 0
    return gain


def _lineup(state: State, team: list[int]) -> float:
    return FILLED_SLOT * len(team) + worth.firepower(state, team)


def _advances(state: State, movers: list[Any], team: list[int]) -> list[Option]:
    """Moves out of the Base, which use no summon."""
    now, share = _lineup(state, team), 1 - worth.IN_RESERVE
    return [
        (
            _lineup(state, [*team, move[1]]) - now + share * worth.fighter(state, move[1]) + 0.1,
            move,
            reasons.FILLS_SLOT,
        )
        for move in movers
        if state.where[move[1]] >= BASE
    ]


def _withdrawals(
    state: State, seat: int, movers: list[Any], summons: list[Any], team: list[int]
) -> list[Option]:
    """Moves out of a full battle zone, each rated by the best character to take the slot."""
    waiting = [move[1] for move in summons if state.level[move[1]] <= HIGHEST_FREE_LEVEL]
    waiting += [card for card in state.zones[BASE + seat] if _can_step_up(state, card)]
    if not waiting:
        return []
    now, options = worth.firepower(state, team), []
    for move in movers:
        others = [card for card in team if card != move[1]]
        best = max(
            [worth.fighter(state, c) + worth.firepower(state, [*others, c]) for c in waiting]
        )
        options.append(
            (best - now - worth.fighter(state, move[1]) - 0.15, move, reasons.MAKES_ROOM)
        )
    return [max(options, key=worth_of)]


def _can_step_up(state: State, card: int) -> bool:
    return not state.form[card] and not state.history[card]


def pay(state: State, seat: int, moves: list[Any]) -> list[Option]:
    able, owed = payers(state, seat), summoning.owed(state)
    options: dict[float, Option] = {}
    for number, (card, level, cost) in enumerate(able):
        if ("pay", card) in moves:
            total = round(cost + cheapest(able[:number] + able[number + 1 :], owed - level)[0], 6)
            options.setdefault(total, (-total, ("pay", card), reasons.CHEAPEST_PAYMENT))
    return list(options.values())


def payers(state: State, seat: int) -> tuple[tuple[int, int, float], ...]:
    """Each card that could yet pay, its level, and what it would cost to lose."""
    return tuple(
        [
            (card, level, worth.as_it_lies(state, seat, card) - changes.of_leaving(state, card))
            for card, level in summoning.payers(state, seat).items()
            if card not in state.picked
        ]
    )


@lru_cache(maxsize=256)
def cheapest(payers: tuple[tuple[int, int, float], ...], due: int) -> tuple[float, tuple[int, ...]]:
    """The least costly cards whose levels add up to exactly what is due."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for card, level, cost in payers:
        for paid, (spent, cards) in list(best.items()):
            total = paid + level
            if total <= due and (total not in best or spent + cost < best[total][0]):
                best[total] = (spent + cost, (*cards, card))
    return best.get(due, (worth.DECISIVE, ()))


def place(state: State, seat: int, moves: list[Any]) -> list[Option]:
    """Where a summoned or moving character goes, or one that an effect places."""
    card = state.frame.queue[0] if state.frame else state.held
    # Before the turn player has repositioned, one slot is as good as another.
    is_final = state.turn == 1 or seat != state.active or state.phase != "action"
    options: list[Option] = []
    for move in moves:
        to = PLACE_OF[move[1]]
        gain, reason = _place(state, card, move, to)
        options.append((gain, move, reason) if to & 1 == seat else (-gain, move, reasons.HINDERS))
    options.sort(key=worth_of, reverse=True)
    return options if is_final else options[:1]


def _place(state: State, card: int, move: Move, to: int) -> tuple[float, Text]:
    if to >= BASE:
        return -1, reasons.IN_RESERVE
    cover = tactics.COVER[to >> 1][0]
    if move[1] == state.target and changes.is_fighting(state) and outcomes.has_face(state, card):
        return cover + changes.at_stake(state) - outcomes.aiming(state, card), reasons.BLOCKS
    return cover, reasons.CLOSES_OPENING
