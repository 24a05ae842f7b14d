"""Choosing who defends against an enemy's attack."""

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine import abilities, activations
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Option, Pause, ending, option
from rules.marvel_champions.engine.queries import stat
from rules.marvel_champions.engine.state import NOBODY

DEFEND = Text(
    "{card} attacks you for {n}{boosts}. Who defends?{mind}",
    "{card}以{n}点攻击力{boosts}攻击你。由谁防御？{mind}",
)
DEFEND_OTHER = Text(
    "{card} attacks {hero} for {n}{boosts}. Will you defend instead?{mind}",
    "{card}以{n}点攻击力{boosts}攻击{hero}。你是否代为防御？{mind}",
)
PLUS_BOOST = Text(" plus a face-down boost", "（另有背面朝上的增效牌）")
HERO_DEFENDS = Text("Defend: {n} less damage", "防御：伤害减{n}")
ALLY_DEFENDS = Text("Defend with this ally", "由该盟友防御")
ASK_TEAM = Text("Ask a teammate", "请队友防御")
UNDEFENDED = Text("Do not defend", "不防御")
DEFENDS = Text("defends with {card}.", "用{card}防御。")


def _defenders(board: Board, seat: int) -> list[Option]:
    identity, options = board.identity(seat), []
    allies = board.cards("allies", seat)
    for piece in [identity, *allies] if board.is_hero(seat) else allies:
        if not piece.exhausted:
            shields = stat(board, piece, "defense")
            label = HERO_DEFENDS.format(n=shields) if piece is identity else ALLY_DEFENDS
            chosen = DeclareDefender(seat, piece.id)
            card = None if piece is identity else piece.id  # the usual answer is a button
            options.append(option(("defend", piece.id), label, chosen, card=card))
    return options


class Defend(Pause, frozen=True):
    may_ask: bool = True  # the attacked player may put the question to the others once

    def ask(self, board: Board) -> Ask | None:
        activation, enemy = activations.under_way(board)
        if not board.is_in_play(enemy) or activation.defender != NOBODY:
            return None
        options = abilities.reactions(board, self) + _defenders(board, self.seat)
        mates = [seat for seat in board.seats(self.seat)[1:] if _defenders(board, seat)]
        if self.may_ask and mates and not abilities.in_peril(board, mates[0]):
            round_the_table = (Defend(seat, may_ask=False) for seat in mates)
            options.append(
                option(("ask",), ASK_TEAM, *round_the_table, replace(self, may_ask=False))
            )
        text = board.words(
            DEFEND if self.seat == activation.seat else DEFEND_OTHER,
            card=enemy,
            hero=board.identity(activation.seat),
            n=stat(board, enemy, "attack") + activation.bonus,
            boosts=PLUS_BOOST if activations.face_down_boosts(board, enemy) else "",
            mind=activations.reminder(board, enemy),
        )
        return Ask(text, [*options, ending("pass", UNDEFENDED)], enemy.id, pauses=True)


class DeclareDefender(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        activation, defender = board.state.activations[-1], board.pieces[self.card]
        activation.defender, activation.defended, defender.exhausted = defender.id, True, True
        activation.seat = self.seat
        board.say(DEFENDS, self.seat, "play", card=defender)
