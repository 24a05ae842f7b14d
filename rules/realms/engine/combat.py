"""An attack: its target, the Traps that it sets off, and the blows."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.core.effects.agenda import Happening, Question, Task, seat_word
from rules.core.effects.board import ATTACKED, BYPASSING, NOBODY, TURNED
from rules.core.views import Choice, Move, Prompt
from rules.realms.engine import wording
from rules.realms.engine.match import RealmsMatch


def can_reach_player(match: RealmsMatch, hero: int) -> bool:
    board = match.board
    return bool(board.flags[hero] & BYPASSING) or not match.defenders(1 - board.owner[hero])


class ChooseVictim(Question, frozen=True):
    hero: int

    half_chosen: ClassVar[bool] = True

    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        foe = 1 - self.seat
        moves: list[Move] = [("target", hero) for hero in match.defenders(foe)]
        if can_reach_player(match, self.hero):
            moves.append(("target", seat_word(foe)))
        return moves

    def answer(self, match: RealmsMatch, move: Any) -> None:
        board, hero, foe = match.board, self.hero, 1 - self.seat
        direct = isinstance(move[1], str)
        board.counters[self.seat]["moves"] -= 1
        board.flags[hero] |= ATTACKED
        board.attacker, board.defender, board.besieged = hero, NOBODY if direct else move[1], foe
        if direct:
            match.tell(wording.ATTACKS_DIRECTLY, self.seat, hero)
        elif match.log is not None:
            match.tell(wording.ATTACKS, self.seat, hero, victim=match.name(move[1]))
        match.push(Clash(direct))
        match.announce(
            Happening("attacks", hero, self.seat),
            Happening("player-attacked", hero, foe)
            if direct
            else Happening("attacked", move[1], foe),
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
        board = match.board
        hero, defender = board.attacker, board.defender
        if hero != NOBODY and not board.flags[hero] & TURNED:
            attack = match.value(hero, "attack")
            if self.direct and can_reach_player(match, hero):
                match.gain(board.besieged, "life", -attack)
            elif defender != NOBODY and board.flags[defender] & TURNED:
                match.strike([(defender, attack), (hero, match.value(defender, "attack"))])
        board.end_combat()
        board.expire("action")
