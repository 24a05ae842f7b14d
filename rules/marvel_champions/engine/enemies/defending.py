"""A character defends against an enemy's attack."""

from typing import cast

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.enemies.under_way import is_undefended
from rules.marvel_champions.engine.handlers import before_window, can_happen, happens
from rules.marvel_champions.engine.occurrences.enemies import Defending, EnemyAttack
from rules.marvel_champions.engine.state import NOBODY, Piece

DEFENDS = Text("defends with {card}.", "用{card}防御。")


def defense(attack: EnemyAttack, defender: Piece, basic: bool = True) -> Defending:
    return Defending(
        seat=defender.seat, source=defender.id, target=attack.source, attack=attack.id, basic=basic
    )


def defend_by_ability(board: Board, seat: int) -> None:
    """A (defense) ability makes the identity the defender, unless there is one already."""
    attack = board.innermost(EnemyAttack)
    if attack and attack.stage != "after" and attack.defender == NOBODY:
        board.cause(defense(attack, board.identity(seat), basic=False))


def attack_at(board: Board, number: int) -> EnemyAttack:
    return cast(EnemyAttack, board.occurrences[number])


@can_happen(Defending)
def can_defend(board: Board, it: Defending) -> bool:
    if it.stage:
        return True
    attack = attack_at(board, it.attack)
    # A hero who defends through an ability may still add a basic defense.
    is_open = is_undefended(board, attack) or (attack.defender == it.source and it.basic)
    is_open |= it.declared  # which may follow the (defense) label of the same ability
    return is_open and not attack.basic_defense and not forbidden(board, it)


@before_window(Defending)
def step_in(board: Board, it: Defending, window: str) -> None:
    if window != "when":
        return
    attack = attack_at(board, it.attack)
    it.again = attack.defender == it.source
    attack.defender = attack.target = it.source
    attack.seat, attack.basic_defense = it.seat, it.basic
    if it.again and it.declared:
        return
    board.say(DEFENDS, it.seat, "play", card=board.pieces[it.source])


@happens(Defending)
def defend(board: Board, it: Defending) -> None:
    attack_at(board, it.attack).added_defense += it.amount
