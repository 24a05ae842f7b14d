"""Setting up, and the three phases of a turn."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from rules.core.effects import display, phrases
from rules.core.effects.agenda import Happening, Question, Task
from rules.core.effects.board import FACE_DOWN, HAND, NOBODY
from rules.core.effects.questions import DiscardCards
from rules.core.effects.running import Run
from rules.core.effects.selection import Speaker
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.supers.engine import wording
from rules.supers.engine.combat import ChooseDefense, EndAction, Instants, play_instant
from rules.supers.engine.match import SupersMatch, Takes
from rules.supers.engine.zones import ACTION, DEFENSES, ROSTER
from rules.supers.terms import CHAMPION, SUPER, Mode

END: Move = ("end",)
LAST_TURN: Final = 1000  # a box in which nothing can break through would never end
BETWEEN_TURNS: Final = {"slow": 0, "attacks": 0, "attacked": 0, "edge": 0}
EACH_TURN: Final = {"slow": 1, "attacks": 1}


def set_up(match: SupersMatch, mode: Mode) -> None:
    """Deal to whoever has no cards yet, and ask for the choices that come before turn one."""
    board, order = match.board, match.seats_from(match.board.active)
    for seat in order:
        if not board.zones[HAND][seat]:
            match.draw(seat, mode.dealt(match.seats))
    match.push(
        *(PlaceDefenses(seat, mode.defenses(match.seats)) for seat in order),
        *(PickChampion(seat) for seat in order if not board.zones[CHAMPION][seat]),
        DrawBattlegrounds(),
        BeginTurn(order[0], 1),
    )


class PlaceDefenses(Question, frozen=True):
    count: int

    def _left(self, match: SupersMatch) -> int:
        return self.count - len(match.board.zones[DEFENSES][self.seat])

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        hand = match.board.zones[HAND][self.seat]
        return [("defend", card) for card in hand] if self._left(match) > 0 else ()

    def answer(self, match: SupersMatch, move: Any) -> None:
        match.fortify(move[1], self.seat)
        match.push(self)

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, wording.DEFEND, move[1]) for move in moves]
        return Prompt(wording.ASK_DEFENSES.format(count=self._left(match)), choices)


class PickChampion(Question, frozen=True):
    between_actions: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        roster = self.reveals(match)
        return [("champion", card) for card in sorted(roster, key=match.board.codes.__getitem__)]

    def answer(self, match: SupersMatch, move: Any) -> None:
        match.move(move[1], CHAMPION, self.seat, FACE_DOWN)
        match.board.exposed = True  # the picker has seen every Champion's id
        match.tell(wording.PICKS, self.seat, move[1])

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, phrases.CHOOSE, move[1]) for move in moves]
        shown = [display.face(match, move[1]) for move in moves]
        return Prompt(wording.ASK_CHAMPION, choices, shown=shown)

    def reveals(self, match: SupersMatch) -> Sequence[int]:
        return match.board.pile(ROSTER, NOBODY)


class DrawBattlegrounds(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        for seat in match.seats_from(match.board.active):
            match.draw_battleground(seat)


class BeginTurn(Task, frozen=True):
    seat: int
    turn: int

    def run(self, match: SupersMatch) -> None:
        board = match.board
        if self.turn > LAST_TURN:
            match.finish((), wording.STALEMATE.format(turns=LAST_TURN))
            return
        seat = match.seats_from(self.seat)[0]
        board.active, board.phase, match.turn = seat, "start", self.turn
        board.expire("round", seat=seat)
        board.counters[seat].update(EACH_TURN)
        match.tell(phrases.TURN, seat, kind="turn", turn=self.turn)
        match.draw(seat)
        match.push(EndAction(), BeginActions())
        match.announce(Happening("turn-start", NOBODY, seat))


class BeginActions(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        match.board.phase = "action"
        match.push(Act(match.board.active), EndTurn())


class Act(Question, frozen=True):
    """Phase 2: one slow action and one attack, in either order, and any Instants."""

    between_actions: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        board, designs, seat = match.board, match.designs, self.seat
        hand, champions = board.zones[HAND][seat], board.zones[CHAMPION][seat]
        moves: list[Move] = []
        if board.counters[seat]["attacks"]:
            moves += [("attack", card) for card in hand if designs[card].kind == SUPER]
            moves += [("attack", card) for card in champions if not board.flags[card] & FACE_DOWN]
        if board.counters[seat]["slow"]:
            for card in hand:
                design = designs[card]
                if design.manual or (design.slow and match.can_use(card, design.slow)):
                    moves.append(("use", card))
            moves += [("flip", card) for card in champions]
        return [*moves, *match.instants(seat), END]

    def rests(self, match: SupersMatch) -> bool:
        return True

    def answer(self, match: SupersMatch, move: Any) -> None:
        board, seat = match.board, self.seat
        following = (seat + 1) % match.seats
        if move == END:
            if not board.counters[seat]["attacked"]:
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
        board.counters[seat]["slow"] -= 1
        if verb == "flip" and not board.flags[card] & FACE_DOWN:
            match.flip(card)
            return
        if verb == "flip":
            board.flags[card] = 0
        else:
            match.move(card, ACTION)
        match.tell(wording.USES if verb == "use" else wording.FLIPS_UP, seat, card)
        match.push(Instants(following, passes=1), Takes(card))

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        counters = match.board.counters[self.seat]
        if counters["attacks"]:
            text = wording.ASK_ACTION if counters["slow"] else wording.ASK_ATTACK_ONLY
        else:
            text = wording.ASK_SLOW_ONLY if counters["slow"] else wording.ASK_END
        choices = [Choice(move, _label(match, *move), move[1]) for move in moves if move != END]
        ending = phrases.END_TURN if counters["attacked"] else wording.DRAW_AND_END
        return Prompt(text, [*choices, Choice(END, ending, ends=True)])


def _label(match: SupersMatch, verb: str, card: int) -> Text:
    design = match.designs[card]
    if verb == "attack":
        return wording.ATTACK_WITH_CHAMPION if design.kind == CHAMPION else wording.ATTACK
    if verb == "flip":
        return wording.FLIP_UP if match.board.flags[card] & FACE_DOWN else wording.FLIP_DOWN
    if verb == "use":
        return wording.USE_BY_HAND if design.manual else wording.USE
    return wording.INSTANT


class EndTurn(Task, frozen=True):
    """Phase 3: the Delayed skills in the order they were used, then the hand limit."""

    def run(self, match: SupersMatch) -> None:
        board = match.board
        board.phase = "end"
        match.push(DiscardCards(board.active), PassTurn())
        match.announce(Happening("turn-end", NOBODY, board.active))
        match.push(*(task for _ in board.waiting for task in (PlayDelayed(), EndAction())))


class PlayDelayed(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        source, code, script, seat = match.board.waiting.pop(0)
        if seat not in match.board.out:
            match.tell(phrases.RESPONDS.format(card=mention(code)), seat, kind="effect")
            match.push(Run(code, script, Speaker(source, seat)))


class PassTurn(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        board = match.board
        board.expire("action", "turn")
        for counters in board.counters:
            counters.update(BETWEEN_TURNS)
        match.push(BeginTurn((board.active + 1) % match.seats, match.turn + 1))
