"""The actions that need no choice of place. Each says whether it was done in full."""

from collections.abc import Callable
from typing import Final

from rules.core.views import Outcome
from rules.core.wording import Text
from rules.hero_rush.engine import battle, board, checks, journal, triggers, values, wording
from rules.hero_rush.engine.abilities import Emitter
from rules.hero_rush.engine.effects import filters, places, quantities, verbs
from rules.hero_rush.engine.effects.choices import Operand
from rules.hero_rush.engine.flags import SKIPS
from rules.hero_rush.engine.records import NOBODY, Frame, Modifier, Scope, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import RUSH
from rules.hero_rush.text import tree

Operation = Callable[[State, Frame], bool]
ForPlayers = tree.Draw | tree.Skip | tree.Shuffle | tree.Score | tree.MoreSummons

BY_EFFECT: Final = Text("The effect of {card} decides the game.", "{card}的效果决定了胜负。")


def was_done(gate: int) -> Operation:
    """The test of an "if you do"."""

    def test(state: State, frame: Frame) -> bool:
        if frame.failed & gate and frame.begun:
            journal.say(state, None, journal.NOT_DONE)
        return not frame.failed & gate

    return test


def attaching(attachments: Operand, hosts: Operand) -> Operation:
    def attach(state: State, frame: Frame) -> bool:
        cards, done = attachments.cards(state, frame), 0
        for host in hosts.cards(state, frame)[:1]:
            for card in cards:
                if verbs.can_attach(state, frame, card, host):
                    board.attach(state, card, host, verbs.cause_of(frame))
                    frame.note("attach", card)
                    done += 1
        return done == len(cards)

    return attach


def swapping(firsts: Operand, seconds: Operand) -> Operation:
    def swap(state: State, frame: Frame) -> bool:
        pairs = zip(firsts.cards(state, frame), seconds.cards(state, frame), strict=False)
        for first, second in pairs:
            if not verbs.can_swap(state, frame, first, second):
                return False
            board.swap(state, first, second, verbs.cause_of(frame))
        return True

    return swap


def modifying(emit: Emitter) -> Operation:
    def modify(state: State, frame: Frame) -> bool:
        modifiers: list[Modifier] = []
        emit(state, frame, modifiers)
        for modifier in modifiers:
            values.add(state, modifier)
            journal.gave(state, modifier)
        return True

    return modify


def allowing_more_uses(count: int) -> Operation:
    def allow(state: State, frame: Frame) -> bool:
        triggers.count_uses(state, frame.source, frame.ability, -count)
        journal.say(state, frame.seat, journal.MORE_USES, card=frame.source, count=count)
        return True

    return allow


def for_players(node: ForPlayers | tree.Win) -> Operation:
    seats, number = places.seats(node.side), quantities.quantity(getattr(node, "count", 1))

    def do(state: State, frame: Frame) -> bool:
        count, players = max(number(state, frame), 0), seats(frame)
        if isinstance(node, tree.Win):
            reason = BY_EFFECT.format(card=wording.name(state, frame.source))
            checks.finish(state, Outcome(players if len(players) == 1 else (), reason))
            return True
        done = [_for_player(node, state, frame, seat, count) for seat in players]
        if isinstance(node, tree.Draw):
            checks.check_end(state)  # drawing the last card loses at once, even within an effect
        return all(done)

    return do


def other_targets(node: tree.Redirect) -> Callable[[State, Scope], list[Target]]:
    is_attacker = filters.among(node.attacker)
    is_named = filters.among(node.to) if node.to else None

    def targets(state: State, scope: Scope) -> list[Target]:
        card = state.attacker
        if (
            card == NOBODY
            or not is_attacker(state, scope, card)
            or not verbs.reaches(state, scope, card)
        ):
            return []
        return [
            target
            for target in battle.open_targets(state)
            if target != state.target
            and (is_named is None or (isinstance(target, int) and is_named(state, scope, target)))
        ]

    return targets


def _for_player(node: ForPlayers, state: State, frame: Frame, seat: int, count: int) -> bool:
    match node:
        case tree.Draw(bind=name):
            cards = board.draw(state, seat, count)
            for card in cards:
                frame.note("draw", card)
            if name:
                frame.bound[name] = tuple(cards)
            return len(cards) == count > 0
        case tree.Score():
            enough = len(state.zones[RUSH + seat]) >= count > 0
            board.score(state, seat, count)
            return enough
        case tree.Skip(phase=phase):
            state.player_history[seat] |= SKIPS[phase]
            journal.say(state, seat, journal.SKIPS, phase=wording.phase_in_sentence(phase))
        case tree.MoreSummons():
            if seat != state.active:
                return False
            state.summons_left += count
        case tree.Shuffle():
            board.shuffle(state, seat)
    return True
