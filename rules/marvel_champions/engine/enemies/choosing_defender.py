"""Asking who defends against an enemy's attack."""

from functools import partial

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import stat, strength_of
from rules.marvel_champions.engine.decisions import Ask, Option, Pause, ending, option
from rules.marvel_champions.engine.enemies.boosts import face_down_boosts
from rules.marvel_champions.engine.enemies.defending import attack_at, can_defend, defense
from rules.marvel_champions.engine.enemies.under_way import is_still_on, is_undefended, victim
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack
from rules.marvel_champions.engine.playing.offers import reactions
from rules.marvel_champions.engine.playing.windows import in_peril
from rules.marvel_champions.engine.scenarios.areas import area_at
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import worded
from rules.marvel_champions.tree.enemies.defending import DefendsReady, MustDefend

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


def _defenders(board: Board, attack: EnemyAttack, seat: int) -> list[Piece]:
    heroes = [board.identity(seat)] if board.is_hero(seat) else []
    return [
        piece
        for piece in (*heroes, *board.cards("allies", seat))
        if (not piece.exhausted or _defends_ready(board, piece))
        and can_defend(board, defense(attack, piece))
    ]


@enforces(DefendsReady)
def _defends_ready(board: Board, piece: Piece) -> bool:
    return any(scene.fits(rule.target, piece.id) for scene, rule in in_force(board, DefendsReady))


@enforces(MustDefend)
def _obliged_to_defend(
    board: Board, attack: EnemyAttack, seat: int, defenders: list[Piece]
) -> list[Piece]:
    for scene, rule in in_force(board, MustDefend):
        if scene.fits(rule.enemy, attack.source) and scene.fits_player(rule.player, seat):
            theirs = scene.acted_by(seat)
            return [piece for piece in defenders if theirs.fits(rule.defender, piece.id)]
    return []


class Defend(Pause, frozen=True, kw_only=True):
    activation: int
    may_ask: bool = True  # the attacked player may put the question to the others once

    def ask(self, board: Board) -> Ask | None:
        attack = attack_at(board, self.activation)
        if not is_still_on(board, attack):
            return None
        defenders = _defenders(board, attack, self.seat)
        obliged = _obliged_to_defend(board, attack, self.seat, defenders)
        options = [self._option(board, piece) for piece in obliged or defenders]
        if not options and not is_undefended(board, attack):
            return None
        if not obliged:
            options += [*self._asking_round(board, attack), ending("pass", UNDEFENDED)]
        text = partial(self._question, board, attack)
        return Ask(text, [*reactions(board, self), *options], attack.source, pauses=not obliged)

    def _question(self, board: Board, attack: EnemyAttack) -> Text:
        enemy, target = board.pieces[attack.source], victim(board, attack)
        return board.words(
            DEFEND if target is board.identity(self.seat) else DEFEND_OTHER,
            card=enemy,
            target=target,
            n=strength_of(board, attack, "attack"),
            boosts=PLUS_BOOST if face_down_boosts(board, enemy) else "",
        )

    def _option(self, board: Board, piece: Piece) -> Option:
        move, chosen = ("defend", piece.id), DeclareDefender(self.seat, piece.id, self.activation)
        if piece is board.identity(self.seat):  # the usual answer is a button
            return option(move, worded(HERO_DEFENDS, n=stat(board, piece, "defense")), chosen)
        return option(move, ALLY_DEFENDS, chosen, card=piece.id)

    def _asking_round(self, board: Board, attack: EnemyAttack) -> list[Option]:
        others = board.seats(self.seat)[1:] if self.may_ask else []
        others = [seat for seat in others if area_at(board, seat) == area_at(board, self.seat)]
        mates = [s for s in others if _defenders(board, attack, s) and not in_peril(board, s)]
        questions = [replace(self, seat=seat, may_ask=False) for seat in (*mates, self.seat)]
        return [option(("ask",), ASK_TEAM, *questions)] if mates else []


class DeclareDefender(SeatTask, frozen=True):
    card: int
    activation: int

    def run(self, board: Board) -> None:
        defender = board.pieces[self.card]
        defender.exhausted |= not _defends_ready(board, defender)
        board.cause(defense(attack_at(board, self.activation), defender))
