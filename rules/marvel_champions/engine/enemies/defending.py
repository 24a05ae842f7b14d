"""Who defends against an enemy's attack."""

from typing import cast

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, stat
from rules.marvel_champions.engine.decisions import Ask, Option, Pause, ending, option
from rules.marvel_champions.engine.enemies.boosts import face_down_boosts
from rules.marvel_champions.engine.enemies.under_way import is_still_on, is_undefended, victim
from rules.marvel_champions.engine.handlers import before_window, can_happen, happens
from rules.marvel_champions.engine.occurrences.enemies import Defending, EnemyAttack
from rules.marvel_champions.engine.state import NOBODY, Piece

DEFEND = Text(
    "{card} attacks you for {n}{boosts}. Who defends?",
    "{card}以{n}点攻击力{boosts}攻击你。由谁防御？",
)
DEFEND_OTHER = Text(
    "{card} attacks {target} for {n}{boosts}. Will you defend instead?",
    "{card}以{n}点攻击力{boosts}攻击{target}。你是否代为防御？",
)
PLUS_BOOST = Text(" plus a face-down boost", "（另有背面朝上的增效牌）")
HERO_DEFENDS = Text("Defend: {n} less damage", "防御：伤害减{n}")
ALLY_DEFENDS = Text("Defend with this ally", "由该盟友防御")
ASK_TEAM = Text("Ask a teammate", "请队友防御")
UNDEFENDED = Text("Do not defend", "不防御")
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


def _attack(board: Board, number: int) -> EnemyAttack:
    return cast(EnemyAttack, board.occurrences[number])


@can_happen(Defending)
def can_defend(board: Board, it: Defending) -> bool:
    if it.stage:
        return True
    attack = _attack(board, it.attack)
    # A hero who defends through an ability may still add a basic defense.
    is_open = is_undefended(board, attack) or (attack.defender == it.source and it.basic)
    return is_open and not attack.basic_defense and not forbidden(board, it)


@before_window(Defending)
def step_in(board: Board, it: Defending, window: str) -> None:
    attack = _attack(board, it.attack)
    attack.defender = attack.target = it.source
    attack.seat, attack.basic_defense = it.seat, it.basic
    board.say(DEFENDS, it.seat, "play", card=board.pieces[it.source])


@happens(Defending)
def defend(board: Board, it: Defending) -> None:
    _attack(board, it.attack).added_defense += it.amount


def _defenders(board: Board, attack: EnemyAttack, seat: int) -> list[Piece]:
    heroes = [board.identity(seat)] if board.is_hero(seat) else []
    return [
        piece
        for piece in (*heroes, *board.cards("allies", seat))
        if not piece.exhausted and can_defend(board, defense(attack, piece))
    ]


class Defend(Pause, frozen=True, kw_only=True):
    activation: int
    may_ask: bool = True  # the attacked player may put the question to the others once

    def ask(self, board: Board) -> Ask | None:
        attack = _attack(board, self.activation)
        if not is_still_on(board, attack):
            return None
        options = [self._option(board, piece) for piece in _defenders(board, attack, self.seat)]
        if not options and not is_undefended(board, attack):
            return None
        enemy, target = board.pieces[attack.source], victim(board, attack)
        text = board.words(
            DEFEND if target is board.identity(self.seat) else DEFEND_OTHER,
            card=enemy,
            target=target,
            n=stat(board, enemy, "attack") + attack.amount,
            boosts=PLUS_BOOST if face_down_boosts(board, enemy) else "",
        )
        options += self._asking_round(board, attack)
        return Ask(text, [*options, ending("pass", UNDEFENDED)], enemy.id, pauses=True)

    def _option(self, board: Board, piece: Piece) -> Option:
        move, chosen = ("defend", piece.id), DeclareDefender(self.seat, piece.id, self.activation)
        if piece is board.identity(self.seat):  # the usual answer is a button
            return option(move, HERO_DEFENDS.format(n=stat(board, piece, "defense")), chosen)
        return option(move, ALLY_DEFENDS, chosen, card=piece.id)

    def _asking_round(self, board: Board, attack: EnemyAttack) -> list[Option]:
        others = board.seats(self.seat)[1:] if self.may_ask else []
        mates = [s for s in others if _defenders(board, attack, s)]
        questions = [replace(self, seat=seat, may_ask=False) for seat in (*mates, self.seat)]
        return [option(("ask",), ASK_TEAM, *questions)] if mates else []


class DeclareDefender(SeatTask, frozen=True):
    card: int
    activation: int

    def run(self, board: Board) -> None:
        board.pieces[self.card].exhausted = True
        board.cause(defense(_attack(board, self.activation), board.pieces[self.card]))
