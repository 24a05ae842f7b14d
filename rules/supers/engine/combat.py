"""An attack from its declaration to the discards, and the Instants that answer any action."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.core.agenda import Task
from rules.core.effects.questions import EffectQuestion
from rules.core.effects.state import FACE_DOWN, NOBODY, Event, Modifier
from rules.core.effects.wording import player
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.supers.engine import wording
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import ACTION, DEFENSES, DELAYED, DISCARD
from rules.supers.terms import BATTLEGROUND, CHAMPION, EDGE

PASS: Move = ("pass",)


def is_joined(match: SupersMatch) -> bool:
    """A combat ends early if it is cancelled, or if either card leaves it."""
    return match.state.attacker != NOBODY and match.state.defender != NOBODY


class ChooseDefense(EffectQuestion, frozen=True):
    attacker: int

    half_chosen: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        return [("target", card) for card in match.targets(self.seat)]

    def answer(self, match: SupersMatch, move: Any) -> None:
        state, attacker, defender = match.state, self.attacker, move[1]
        counters = state.counters[self.seat]
        counters["attacks"] -= 1
        counters["attacked"] = 1
        if state.place[attacker] != CHAMPION:
            match.move(attacker, ACTION)
        state.attacker, state.defender, state.besieged = attacker, defender, state.owner[defender]
        if counters[EDGE]:
            state.modifiers.append(Modifier(attacker, "power", counters[EDGE], "action", self.seat))
            counters[EDGE] = 0
        if match.log is not None:
            said = wording.ATTACKS if match.seats > 2 else wording.ATTACKS_RIVAL
            match.say(said, self.seat, attacker, player=player(state.besieged))
        match.push(Offensive(), Instants(state.besieged), Compare(), EndAction())
        match.announce(
            Event("attacked", defender, state.besieged),
            Event("player-attacked", attacker, state.besieged),
        )
        if state.flags[defender] & FACE_DOWN:
            match.flip(defender)

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        code = match.state.codes[self.attacker]
        return Prompt(
            wording.ASK_TARGET.format(card=mention(code)),
            [Choice(move, wording.ATTACK, move[1]) for move in moves],
            picked=[self.attacker],
            cancellable=True,
        )


class Offensive(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        if is_joined(match):
            attacker = match.state.attacker
            match.announce(Event("attacks", attacker, match.state.active))
            match.activate(attacker, match.definitions[attacker].offensive)


class Instants(EffectQuestion, frozen=True):
    """Each player in turn may play an Instant, until all have passed in a row."""

    passes: int = 0

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        if match.state.besieged != NOBODY and not is_joined(match):
            return ()
        return [*match.instants(self.seat), PASS]

    def answer(self, match: SupersMatch, move: Any) -> None:
        passes = self.passes + 1 if move == PASS else 0
        if passes < match.seats:
            match.push(Instants((self.seat + 1) % match.seats, passes))
        if move != PASS:
            play_instant(match, move[1])

    def forfeit(self, match: SupersMatch) -> None:
        self.answer(match, PASS)

    def rests(self, match: SupersMatch) -> bool:
        """Between people, whoever might hold an Instant is asked, so that asking shows nothing.
        A player whose manual card may bear on a combat gets the chance to carry it out."""
        state = match.state
        if match.between_people and match.hidden_from_others(self.seat):
            return True
        return state.besieged != NOBODY and any(
            match.definitions[card].manual and not state.flags[card] & FACE_DOWN
            for zone in (ACTION, DEFENSES, CHAMPION, BATTLEGROUND)
            for card in state.zones[zone][self.seat]
        )

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, wording.INSTANT, move[1]) for move in moves if move != PASS]
        return Prompt(_under_way(match), [*choices, Choice(PASS, wording.PASS, ends=True)])


def _under_way(match: SupersMatch) -> Text:
    state = match.state
    if is_joined(match):
        return wording.ASK_IN_COMBAT.format(
            attacker=match.name(state.attacker),
            attack=match.value(state.attacker, "power"),
            defender=match.name(state.defender),
            defense=match.value(state.defender, "power"),
        )
    if (card := match.slow_card()) != NOBODY:
        return wording.ASK_IN_ACTION.format(card=match.name(card))
    goes_on = any(isinstance(task, EffectQuestion) for task in match.agenda[:-1])
    return wording.ASK_AFTER_INSTANT if goes_on else wording.ASK_BEFORE_END


def play_instant(match: SupersMatch, card: int) -> None:
    if match.state.place[card] == CHAMPION:
        match.flip(card)
    else:
        match.move(card, ACTION)
        match.say(wording.PLAYS_INSTANT, match.state.owner[card], card)
        match.activate(card, match.definitions[card].fast)


class Compare(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        if not is_joined(match):
            return
        state = match.state
        attacker, defender = state.attacker, state.defender
        attack, defense = match.value(attacker, "power"), match.value(defender, "power")
        if attack > defense:
            match.say(wording.WINS, state.active, attack=attack, defense=defense)
            match.announce(Event("wins", attacker, state.active))
            match.destroy(defender)
            return
        match.say(wording.HOLDS, state.besieged, defender, attack=attack, defense=defense)
        match.announce(Event("holds", defender, state.besieged))
        if state.place[attacker] == CHAMPION:
            match.put_out(state.active, wording.CHAMPION_FAILED)


class EndAction(Task, frozen=True):
    """The cards that were used are discarded, and what lasted for the action ends."""

    def run(self, match: SupersMatch) -> None:
        state = match.state
        state.end_action()
        state.responses = 0
        waiting = {each.source for each in state.waiting}
        for pile in (*state.zones[ACTION], *state.zones[DELAYED]):
            for card in pile[:]:
                zone = DELAYED if card in waiting else DISCARD
                if zone != state.place[card]:
                    match.move(card, zone)
