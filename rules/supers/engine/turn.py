"""Setting up, and the three phases of a turn."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from rules.core.agenda import Task
from rules.core.effects.questions import DiscardCards, EffectQuestion
from rules.core.effects.running import Run
from rules.core.effects.selection import Scope
from rules.core.effects.state import FACE_DOWN, HAND, NOBODY, Event
from rules.core.effects.wording import END_TURN, RESPONDS, TURN
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.supers.engine import wording
from rules.supers.engine.champions import picking
from rules.supers.engine.combat import ChooseDefense, EndAction, Instants, play_instant
from rules.supers.engine.match import SupersMatch, TakeEffect
from rules.supers.engine.zones import ACTION, DEFENSES
from rules.supers.terms import CHAMPION, EDGE, SUPER, Mode

END: Move = ("end",)
LAST_TURN: Final = 1000  # a box in which nothing can break through would never end
BETWEEN_TURNS: Final = {"slow": 0, "attacks": 0, "attacked": 0, EDGE: 0}
EACH_TURN: Final = {"slow": 1, "attacks": 1}


def set_up(match: SupersMatch, mode: Mode) -> None:
    """Deal to whoever has no cards yet, and ask for the choices that come before turn one."""
    state, order = match.state, match.seats_from(match.state.active)
    for seat in order:
        if not state.zones[HAND][seat]:
            match.draw(seat, mode.dealt(match.seats))
    match.push(
        *(PlaceDefenses(seat, mode.defenses(match.seats)) for seat in order),
        *picking(match, order),
        DrawBattlegrounds(),
        BeginTurn(order[0], 1),
    )


class PlaceDefenses(EffectQuestion, frozen=True):
    count: int

    def _left(self, match: SupersMatch) -> int:
        return self.count - len(match.state.zones[DEFENSES][self.seat])

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        hand = match.state.zones[HAND][self.seat]
        return [("defend", card) for card in hand] if self._left(match) > 0 else ()

    def answer(self, match: SupersMatch, move: Any) -> None:
        match.fortify(move[1], self.seat)
        match.push(self)

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, wording.DEFEND, move[1]) for move in moves]
        return Prompt(wording.ASK_DEFENSES.format(count=self._left(match)), choices)


class DrawBattlegrounds(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        for seat in match.seats_from(match.state.active):
            match.draw_battleground(seat)


class BeginTurn(Task, frozen=True):
    seat: int
    turn: int

    def run(self, match: SupersMatch) -> None:
        state = match.state
        if self.turn > LAST_TURN:
            match.finish((), wording.STALEMATE.format(turns=LAST_TURN))
            return
        seat = match.seats_from(self.seat)[0]
        state.active, state.phase, match.turn = seat, "start", self.turn
        state.expire("round", seat=seat)
        state.counters[seat].update(EACH_TURN)
        match.say(TURN, seat, kind="turn", turn=self.turn)
        match.draw(seat)
        match.push(EndAction(), BeginActions())
        match.announce(Event("turn-start", NOBODY, seat))


class BeginActions(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        match.state.phase = "action"
        match.push(Act(match.state.active), EndTurn())


class Act(EffectQuestion, frozen=True):
    """Phase 2: one slow action and one attack, in either order, and any Instants."""

    between_actions: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        state, definitions, seat = match.state, match.definitions, self.seat
        hand, champions = state.zones[HAND][seat], state.zones[CHAMPION][seat]
        moves: list[Move] = []
        if state.counters[seat]["attacks"]:
            moves += [("attack", card) for card in hand if definitions[card].kind == SUPER]
            moves += [("attack", card) for card in champions if not state.flags[card] & FACE_DOWN]
        if state.counters[seat]["slow"]:
            for card in hand:
                definition = definitions[card]
                if definition.manual or (definition.slow and match.can_use(card, definition.slow)):
                    moves.append(("use", card))
            moves += [("flip", card) for card in champions]
        return [*moves, *match.instants(seat), END]

    def rests(self, match: SupersMatch) -> bool:
        return True

    def answer(self, match: SupersMatch, move: Any) -> None:
        state, seat = match.state, self.seat
        following = (seat + 1) % match.seats
        if move == END:
            if not state.counters[seat]["attacked"]:
                match.draw(seat)
            match.push(Instants(following, passes=1), EndAction())
            return
        verb, card = move
        if verb == "attack":
            match.push(ChooseDefense(seat, card), self)
            return
        match.push(EndAction(), self)
        if verb == "instant":
            match.push(Instants(following, passes=1))
            play_instant(match, card)
            return
        state.counters[seat]["slow"] -= 1
        if verb == "flip" and not state.flags[card] & FACE_DOWN:
            match.flip(card)
            return
        if verb == "flip":
            state.flags[card] = 0
        else:
            match.move(card, ACTION)
        match.say(wording.USES if verb == "use" else wording.FLIPS_UP, seat, card)
        match.push(Instants(following, passes=1), TakeEffect(card))

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        counters = match.state.counters[self.seat]
        if counters["attacks"]:
            text = wording.ASK_ACTION if counters["slow"] else wording.ASK_ATTACK_ONLY
        else:
            text = wording.ASK_SLOW_ONLY if counters["slow"] else wording.ASK_END
        choices = [Choice(move, _label(match, *move), move[1]) for move in moves if move != END]
        ending = END_TURN if counters["attacked"] else wording.DRAW_AND_END
        return Prompt(text, [*choices, Choice(END, ending, ends=True)])


def _label(match: SupersMatch, verb: str, card: int) -> Text:
    definition = match.definitions[card]
    if verb == "attack":
        return wording.ATTACK_WITH_CHAMPION if definition.kind == CHAMPION else wording.ATTACK
    if verb == "flip":
        return wording.FLIP_UP if match.state.flags[card] & FACE_DOWN else wording.FLIP_DOWN
    if verb == "use":
        return wording.USE_BY_HAND if definition.manual else wording.USE
    return wording.INSTANT


class EndTurn(Task, frozen=True):
    """Phase 3: the Delayed skills in the order they were used, then the hand limit."""

    def run(self, match: SupersMatch) -> None:
        state = match.state
        state.phase = "end"
        match.push(DiscardCards(state.active), PassTurn())
        match.announce(Event("turn-end", NOBODY, state.active))
        match.push(*(task for _ in state.waiting for task in (PlayDelayed(), EndAction())))


class PlayDelayed(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        source, code, script, seat = match.state.waiting.pop(0)
        if seat not in match.state.out:
            match.say(RESPONDS.format(card=mention(code)), seat, kind="effect")
            match.push(Run(code, script, Scope(source, seat)))


class PassTurn(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        state = match.state
        state.expire("action", "turn")
        for counters in state.counters:
            counters.update(BETWEEN_TURNS)
        match.push(BeginTurn((state.active + 1) % match.seats, match.turn + 1))
