"""The blow of an enemy's attack, and retaliate after anyone's."""

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.harm.characters import is_character, present_stage
from rules.marvel_champions.engine.harm.hits import deed_numbered, hit, traits_of
from rules.marvel_champions.engine.harm.indirect import ShareIndirectDamage
from rules.marvel_champions.engine.harm.obstacles import ignores
from rules.marvel_champions.engine.harm.spreading import division, spread
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    ThreatRemoval,
)
from rules.marvel_champions.engine.state import NOBODY, Piece

RETALIATES = Text("{card} retaliates.", "{card}进行反击。")


def strike(board: Board, attack: Attack, target: Piece, n: int) -> None:
    """Deal an attack's damage, which is `n` with the attack's own `amount` already counted."""
    if target.id not in attack.reached:
        attack.reached += (target.id,)
    words, extra = traits_of(board, attack, target.id)
    if attack.diverted != NOBODY:
        _divert(board, attack, n + extra)
    elif division(board, attack):
        seat = attack.seat
        among = tuple(p.id for p in (board.identity(seat), *board.cards("allies", seat)))
        board.then(spread(attack, among, n, evenly=True))
    elif "indirect" in words and target.seat != NOBODY:
        board.then(ShareIndirectDamage(target.seat, left=n + extra, attack=attack.id))
    else:
        hit(board, attack, Damage(target=target.id, amount=n), with_bonus=False)


def _divert(board: Board, attack: Attack, n: int) -> None:
    if is_character(board, board.pieces[attack.diverted]):
        hit(board, attack, Damage(target=attack.diverted, amount=n), with_bonus=False)
    else:
        hero = board.identity(attack.seat).id
        board.cause(
            ThreatRemoval(
                seat=attack.seat, source=hero, card=hero, target=attack.diverted, amount=n
            )
        )


class Retaliation(Task, frozen=True):
    """The end of an attack."""

    attack: int

    def run(self, board: Board) -> None:
        reached = deed_numbered(board, self.attack).reached
        attacked = dict.fromkeys(present_stage(board, board.pieces[card]) for card in reached)
        board.then(*(Retaliate(piece.id, self.attack) for piece in attacked))


class Retaliate(Task, frozen=True):
    card: int
    attack: int

    def run(self, board: Board) -> None:
        piece, attack = board.pieces[self.card], deed_numbered(board, self.attack)
        attacker, n = board.pieces[attack.source], keyword(board, piece, "retaliate")
        if not (n and board.is_in_play(piece) and board.is_in_play(attacker)):
            return
        words, _ = traits_of(board, attack, piece.id)
        if "ranged" not in words and not ignores(board, attacker.id, "retaliate", words):
            board.say(RETALIATES, card=piece)
            it = Damage(seat=piece.seat, source=piece.id, target=attacker.id, amount=n)
            it.card = piece.id
            board.cause(it)
