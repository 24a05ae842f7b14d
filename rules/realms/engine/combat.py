"""An attack: its target, the Traps that it sets off, and the blows."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.core.agenda import Task
from rules.core.effects.questions import EffectQuestion
from rules.core.effects.state import ATTACKED, BYPASSING, NOBODY, TURNED, Event
from rules.core.views import Choice, Move, Prompt, seat_word
from rules.realms.engine import wording
from rules.realms.engine.match import RealmsMatch


def can_reach_player(match: RealmsMatch, hero: int) -> bool:
    state = match.state
    return bool(state.flags[hero] & BYPASSING) or not match.defenders(1 - state.owner[hero])


class ChooseVictim(EffectQuestion, frozen=True):
    hero: int

    half_chosen: ClassVar[bool] = True

    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        foe = 1 - self.seat
        moves: list[Move] = [("target", hero) for hero in match.defenders(foe)]
        if can_reach_player(match, self.hero):
            moves.append(("target", seat_word(foe)))
        return moves

    def answer(self, match: RealmsMatch, move: Any) -> None:
        state, hero, foe = match.state, self.hero, 1 - self.seat
        direct = isinstance(move[1], str)
        state.counters[self.seat]["moves"] -= 1
        state.flags[hero] |= ATTACKED
        state.attacker, state.defender, state.besieged = hero, NOBODY if direct else move[1], foe
        if direct:
            match.say(wording.ATTACKS_DIRECTLY, self.seat, hero)
        elif match.log is not None:
            match.say(wording.ATTACKS, self.seat, hero, victim=match.name(move[1]))
        match.push(Clash(direct))
        match.announce(
            Event("attacks", hero, self.seat),
            Event("player-attacked", hero, foe) if direct else Event("attacked", move[1], foe),
        )

    def prompt(self, match: RealmsMatch, moves: Sequence[Any]) -> Prompt:
        choices = [
            Choice(move, wording.ATTACK_PLAYER)
            if isinstance(move[1], str)
            else Choice(move, wording.LABELS["attack"], move[1])
            for move in moves
        ]
        text = wording.ASK_VICTIM.format(card=match.name(self.hero))
        return Prompt(text, choices, picked=[self.hero], cancellable=True)


class Clash(Task, frozen=True):
    """The attack lands, if after the Traps it is still one that could be declared."""

    direct: bool

    def run(self, match: RealmsMatch) -> None:
        state = match.state
        hero, defender = state.attacker, state.defender
        if hero != NOBODY and not state.flags[hero] & TURNED:
            attack = match.value(hero, "attack")
            if self.direct and can_reach_player(match, hero):
                match.gain(state.besieged, "life", -attack)
            elif defender != NOBODY and state.flags[defender] & TURNED:
                match.strike([(defender, attack), (hero, match.value(defender, "attack"))])
        state.end_action()
