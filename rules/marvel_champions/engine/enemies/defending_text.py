"""Text that declares a defender, or waits for one."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.enemies.defending import can_defend, defense
from rules.marvel_champions.engine.enemies.under_way import is_undefended, victim
from rules.marvel_champions.engine.handlers import affects, carries_out, finds_cards, matches, tests
from rules.marvel_champions.engine.harm.events import fitted
from rules.marvel_champions.engine.occurrences.enemies import Defending, EnemyAttack
from rules.marvel_champions.engine.occurrences.harm import Damage
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ALLY, HERO
from rules.marvel_champions.tree.enemies import defending as nodes


@affects(nodes.MakeDefender)
def may_be_declared(scene: Scene, effect: nodes.MakeDefender, piece: Piece) -> bool:
    board, attack = scene.board, scene.this(EnemyAttack)
    if not attack or board.kind(piece) not in (HERO, ALLY):
        return False
    return can_defend(board, _declaration(attack, piece))


def _declaration(attack: EnemyAttack, piece: Piece) -> Defending:
    it = defense(attack, piece)
    it.declared = True
    return it


@carries_out(nodes.MakeDefender)
def declare(scene: Scene, effect: nodes.MakeDefender) -> None:
    piece, attack = scene.cards(effect.target)[0], scene.this(EnemyAttack)
    if attack and scene.board.is_in_play(piece):
        scene.cause(_declaration(attack, piece))
    else:
        scene.fall_short()


@matches(nodes.Defends, Defending, EnemyAttack)
def defends(scene: Scene, event: nodes.Defends, it: Defending | EnemyAttack) -> bool:
    """Interrupts answer the declaring of the defender, and responses the end of the attack."""
    if isinstance(it, Defending):
        is_first = it.stage != "after" and not it.again
        return (
            is_first and scene.fits(event.source, it.source) and scene.fits(event.enemy, it.target)
        )
    board = scene.board
    if it.stage != "after" or is_undefended(board, it):
        return False
    if event.unharmed and _was_hurt(board, it):
        return False
    if event.survives and not board.is_in_play(board.pieces[it.defender]):
        return False
    return fitted(scene, event.source, it.defender) and scene.fits(event.enemy, it.source)


@matches(nodes.MakesDefender, Defending)
def makes_defender(scene: Scene, event: nodes.MakesDefender, it: Defending) -> bool:
    return it.declared and scene.fits(event.card, it.card) and scene.fits(event.defender, it.source)


def _was_hurt(board: Board, attack: EnemyAttack) -> bool:
    hits = (board.occurrences.get(number) for number in attack.hits)
    return any(isinstance(it, Damage) and it.target == attack.defender and it.taken for it in hits)


@tests(nodes.WasDefended)
def was_defended(scene: Scene, condition: nodes.WasDefended) -> bool:
    attacks = scene.this_way(EnemyAttack) or filter(None, [scene.this(EnemyAttack)])
    return any(defends(scene, condition.how, it) for it in attacks)


@tests(nodes.IsDefending)
def is_defending(scene: Scene, condition: nodes.IsDefending) -> bool:
    it = scene.board.innermost(EnemyAttack)
    if not it or it.defender == NOBODY or it.stage == "after":
        return False
    return scene.fits(condition.defender, it.defender) and scene.fits(condition.enemy, it.source)


@finds_cards(nodes.Defender)
def defender(scene: Scene, phrase: nodes.Defender) -> list[Piece]:
    it = scene.this(EnemyAttack)
    return [victim(scene.board, it)] if it and not is_undefended(scene.board, it) else []
