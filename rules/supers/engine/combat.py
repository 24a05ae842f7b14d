"""An attack from its declaration to the discards, and the Instants that answer any action."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.core.effects.agenda import Happening, Question, Task
from rules.core.effects.board import FACE_DOWN, NOBODY, Mod
from rules.core.effects.phrases import player
from rules.core.views import Choice, Move, Prompt
from rules.core.wording import Text, mention
from rules.supers.engine import wording
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import ACTION, DEFENSES, DELAYED, DISCARD
from rules.supers.terms import BATTLEGROUND, CHAMPION

PASS: Move = ("pass",)


def is_joined(match: SupersMatch) -> bool:
    """A combat ends early if it is cancelled, or if either card leaves it."""
    return match.board.attacker != NOBODY and match.board.defender != NOBODY


class ChooseDefense(Question, frozen=True):
    attacker: int

    half_chosen: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        return [("target", card) for card in match.targets(self.seat)]

    def answer(self, match: SupersMatch, move: Any) -> None:
        board, attacker, defender = match.board, self.attacker, move[1]
        counters = board.counters[self.seat]
        counters["attacks"] -= 1
        counters["attacked"] = 1
        if board.place[attacker] != CHAMPION:
            match.move(attacker, ACTION)
        board.attacker, board.defender, board.besieged = attacker, defender, board.owner[defender]
        if counters["edge"]:
            board.mods.append(Mod(attacker, "power", counters["edge"], "action", self.seat))
            counters["edge"] = 0
        if match.log is not None:
            said = wording.ATTACKS if match.seats > 2 else wording.ATTACKS_RIVAL
            match.tell(said, self.seat, attacker, player=player(board.besieged))
        match.push(Offensive(), Instants(board.besieged), Compare(), EndAction())
        match.announce(
            Happening("attacked", defender, board.besieged),
            Happening("player-attacked", attacker, board.besieged),
        )
        if board.flags[defender] & FACE_DOWN:
            match.flip(defender)

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        code = match.board.codes[self.attacker]
        return Prompt(
            wording.ASK_TARGET.format(card=mention(code)),
            [Choice(move, wording.ATTACK, move[1]) for move in moves],
            picked=[self.attacker],
            cancellable=True,
        )


class Offensive(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        if is_joined(match):
            attacker = match.board.attacker
            match.announce(Happening("attacks", attacker, match.board.active))
            match.activate(attacker, match.designs[attacker].offensive)


class Instants(Question, frozen=True):
    """Each player in turn may play an Instant, until all have passed in a row."""

    passes: int = 0

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        if match.board.besieged != NOBODY and not is_joined(match):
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
        board = match.board
        if match.between_people and match.hidden_from_others(self.seat):
            return True
        return board.besieged != NOBODY and any(
            match.designs[card].manual and not board.flags[card] & FACE_DOWN
            for zone in (ACTION, DEFENSES, CHAMPION, BATTLEGROUND)
            for card in board.zones[zone][self.seat]
        )

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, wording.INSTANT, move[1]) for move in moves if move != PASS]
        return Prompt(_under_way(match), [*choices, Choice(PASS, wording.PASS, ends=True)])


def _under_way(match: SupersMatch) -> Text:
    board = match.board
    if is_joined(match):
        return wording.ASK_IN_COMBAT.format(
            attacker=match.name(board.attacker),
            attack=match.value(board.attacker, "power"),
            defender=match.name(board.defender),
            defense=match.value(board.defender, "power"),
        )
    if (card := match.slow_card()) != NOBODY:
        return wording.ASK_IN_ACTION.format(card=match.name(card))
    goes_on = any(isinstance(task, Question) for task in match.agenda[:-1])
    return wording.ASK_AFTER_INSTANT if goes_on else wording.ASK_BEFORE_END


def play_instant(match: SupersMatch, card: int) -> None:
    if match.board.place[card] == CHAMPION:
        match.flip(card)
    else:
        match.move(card, ACTION)
        match.tell(wording.PLAYS_INSTANT, match.board.owner[card], card)
        match.activate(card, match.designs[card].fast)


class Compare(Task, frozen=True):
    def run(self, match: SupersMatch) -> None:
        if not is_joined(match):
            return
        board = match.board
        attacker, defender = board.attacker, board.defender
        attack, defense = match.value(attacker, "power"), match.value(defender, "power")
        if attack > defense:
            match.tell(wording.WINS, board.active, attack=attack, defense=defense)
            match.announce(Happening("wins", attacker, board.active))
            match.destroy(defender)
            return
        match.tell(wording.HOLDS, board.besieged, defender, attack=attack, defense=defense)
        match.announce(Happening("holds", defender, board.besieged))
        if board.place[attacker] == CHAMPION:
            match.put_out(board.active, wording.CHAMPION_FAILED)


class EndAction(Task, frozen=True):
    """The cards that were used are discarded, and what lasted for the action ends."""

    def run(self, match: SupersMatch) -> None:
        board = match.board
        board.end_combat()
        board.expire("action")
        board.responses = 0
        waiting = {each.source for each in board.waiting}
        for pile in (*board.zones[ACTION], *board.zones[DELAYED]):
            for card in pile[:]:
                zone = DELAYED if card in waiting else DISCARD
                if zone != board.place[card]:
                    match.move(card, zone)
