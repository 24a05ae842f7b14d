"""Rating the battle phase: the formation, the order of the Flanks, and each attack."""

from collections.abc import Iterator
from typing import Any, Final

from rules.core.bots.coach import Option
from rules.core.wording import Text
from rules.hero_rush.bots import changes, outcomes, reasons, tactics
from rules.hero_rush.bots.worth import points_needed
from rules.hero_rush.engine.flags import ATTACK_CHANCES, ATTACKED
from rules.hero_rush.engine.records import NOBODY, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import KEYS, SLOTS

BOTHER: Final = 0.01  # so that nobody is moved for nothing


def reposition(state: State, seat: int, moves: list[Any]) -> list[Option]:
    """Each formation is reached by way of the foremost character that it moves."""
    zones = state.zones
    now = [zones[place][0] if zones[place] else NOBODY for place in SLOTS[seat]]
    options: dict[float, Option] = {}
    for worth, cards in formations(state, seat):
        if cards == now:
            options[worth] = (worth + BOTHER, moves[-1], reasons.GOOD_FORMATION)
        elif worth not in options:
            mover = next(new for new, old in zip(cards, now, strict=True) if NOBODY != new != old)
            options[worth] = (worth, ("reposition", mover), reasons.BETTER_SLOT)
    return _best_for_each_move(options)


def choose_slot(state: State, seat: int, moves: list[Any]) -> list[Option]:
    options: dict[float, Option] = {}
    for worth, cards in formations(state, seat):
        move = ("place", KEYS[SLOTS[seat][cards.index(state.held)]])
        if worth not in options and move in moves:
            options[worth] = (worth, move, reasons.BEST_SLOT)
    return _best_for_each_move(options)


def _best_for_each_move(options: dict[float, Option]) -> list[Option]:
    return list({option[1]: option for option in reversed(options.values())}.values())


def formations(state: State, seat: int) -> Iterator[tuple[float, list[int]]]:
    """The card in each slot, for every formation that leaves the settled characters be."""
    cards = sorted(state.fighters(seat))
    units = tuple([tactics.unit(state, card) for card in cards])
    rows = (0, 0, 0, 0) if state.quick_start_range else tactics.ROW_OF_SLOT
    rated = tactics.formations(
        units, tactics.line(state, 1 - seat), tactics.needed(state, seat), rows
    )
    for card in state.picked:
        slot, number = state.where[card] >> 1, cards.index(card)
        rated = [each for each in rated if each[1][slot] == number]
    cards.append(NOBODY)
    return ((worth, [cards[a], cards[b], cards[c], cards[d]]) for worth, (a, b, c, d) in rated)


def attack(state: State, seat: int, moves: list[Any]) -> list[Option]:
    enemy, need = tactics.line(state, 1 - seat), tactics.needed(state, seat)
    if moves[0][0] == "attacker":
        orders = (changes.chances(state, [m[1], *_followers(state, m[1])]) for m in moves)
        rated = {
            tactics.raid(order, enemy, need): m for order, m in zip(orders, moves, strict=True)
        }
        return [(worth, move, reasons.STRIKES_FIRST) for worth, move in rated.items()]
    card = moves[0][1] if state.step == "attack" else state.attacker
    attacker, later = tactics.unit(state, card), changes.chances(state, _followers(state, card))
    again = () if state.history[card] & ATTACKED else changes.chances(state, [card])[1:]
    options: dict[int | None, Option] = {}
    for move in moves:
        if move[0] == "hold":
            options[NOBODY] = (tactics.raid(later, enemy, need), move, reasons.WOULD_LOSE)
            continue
        target = move[-1]
        slot = state.where[target] >> 1 if isinstance(target, int) else None
        survives = slot is None or attacker[0] > state.power[target]
        if slot not in options:
            worth = tactics.after(attacker, slot, again + later if survives else later, enemy, need)
            options[slot] = (worth, move, _why(state, card, target))
    return list(options.values())


def _followers(state: State, card: int) -> list[int]:
    history, row = state.history, tactics.ROW_OF_SLOT
    return [
        other
        for other in state.fighters(state.active)
        if other != card
        and not history[other] & ATTACK_CHANCES
        and row[state.where[other] >> 1] >= state.row
    ]


def _why(state: State, card: int, target: Target) -> Text:
    if isinstance(target, str):
        return reasons.WINS_GAME if points_needed(state, state.active) == 1 else reasons.SCORES
    lead = state.power[card] - state.power[target]
    return reasons.WINS_FIGHT if lead > 0 else reasons.LEAST_BAD if lead else reasons.TRADES


def redirect(state: State, seat: int, moves: list[Any]) -> list[Option]:
    if seat != state.active:
        return [(-outcomes.aiming(state, move[1]), move, reasons.BLUNTS) for move in moves]
    return [(outcomes.aiming(state, m[1]), m, _why(state, state.attacker, m[1])) for m in moves]
