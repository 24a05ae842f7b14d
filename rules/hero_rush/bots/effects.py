"""Rating the questions that an ability asks as it resolves."""

from typing import Any

from rules.core.bots.coach import Option
from rules.hero_rush.bots import actions, battles, outcomes, reasons
from rules.hero_rush.bots.appraisal import appraisal
from rules.hero_rush.engine import ordering, resolution
from rules.hero_rush.engine.effects import choices, steps
from rules.hero_rush.engine.records import Frame, Scope, Trigger
from rules.hero_rush.engine.state import State


def order_triggers(state: State, seat: int, moves: list[Any]) -> list[Option]:
    def gain(trigger: Trigger) -> float:
        ability = appraisal(state.ability(trigger.ability))
        return ability.whole(state, _known_part(state, trigger)) or 0

    moves = [move for move in moves if ordering.is_due(state, move)]
    best = max(moves, key=lambda move: gain(ordering.waiting_trigger(state, move)))
    return [(0, best, reasons.BEST_FIRST)]


def answer(state: State, seat: int, moves: list[Any]) -> list[Option]:
    frame = state.frame
    assert frame is not None
    step = resolution.present_step(state, frame)
    if isinstance(step, choices.Pick):
        return _choose(state, seat, moves, frame, step)
    if isinstance(step, steps.Apply):
        return actions.place(state, seat, moves)
    if isinstance(step, steps.Redirect):
        return battles.redirect(state, seat, moves)
    if frame.seat != seat:  # weighing the other player's effect could mean reading their hand
        return [(0, move, reasons.EFFECT_WASTED) for move in reversed(moves)]
    branches = appraisal(state.ability(frame.ability)).branches[step]
    gains = [branch(state, _known_part(state, frame)) or 0 for branch in branches]
    if isinstance(step, steps.Offer):
        return [(gains[0], steps.YES, reasons.EFFECT_PAYS), (0, steps.NO, reasons.EFFECT_WASTED)]
    return [(gains[int(move[1]) - 1], move, reasons.BEST_OPTION) for move in moves]


def _choose(
    state: State, seat: int, moves: list[Any], frame: Frame, step: choices.Pick
) -> list[Option]:
    known = appraisal(state.ability(frame.ability)).outcomes
    outcome, scope = known.get(id(step.cards), outcomes.mightiest), _known_part(state, frame)
    options: dict[object, Option] = {}
    for move in moves:
        if move[0] == "done":
            options[move] = (0, move, reasons.EFFECT_WASTED)
            continue
        card = state.behind(move[1])
        gain = outcome(state, scope, card) * (1 if frame.seat == seat else -1)
        is_ours = state.where[card] & 1 == seat
        reason = reasons.HELPS_MOST if is_ours else reasons.HURTS_MOST
        likeness = (state.where[card], outcomes.has_face(state, card) and state.keys[card])
        options.setdefault(likeness, (gain, move, reason if gain >= 0 else reasons.COSTS_LEAST))
    return list(options.values())


def _known_part(state: State, ability: Frame | Trigger) -> Scope:
    """A scope to think in, without any card that the deciding player cannot see."""
    bound = {
        name: tuple([card for card in cards if outcomes.has_face(state, card)])
        for name, cards in ability.bound.items()
    }
    return Scope(ability.source, ability.seat, ability.event, bound)
