"""Choosing who defends against an enemy's attack."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine import abilities
from rules.marvel_champions.engine.activations import face_down_boosts, reminder, under_way
from rules.marvel_champions.engine.board import Ask, Board, Option, ending, handles, option
from rules.marvel_champions.engine.queries import stat
from rules.marvel_champions.engine.state import NOBODY, Task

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
    for piece in [identity] * board.is_hero(seat) + board.cards("allies", seat):
        if not piece.exhausted:
            shields = stat(board, piece, "defense")
            label = HERO_DEFENDS.format(n=shields) if piece is identity else ALLY_DEFENDS
            chosen = Task("declare_defender", seat, piece.id)
            card = None if piece is identity else piece.id  # the usual answer is a button
            options.append(option(("defend", piece.id), label, chosen, card=card))
    return options


@handles
def defend(board: Board, task: Task) -> Ask | None:
    """The attacked player may put the question to the others once, which turns `did` false."""
    activation, enemy = under_way(board)
    if not board.is_in_play(enemy) or activation.defender != NOBODY:
        return None
    options = abilities.reactions(board, task) + _defenders(board, task.seat)
    mates = [seat for seat in board.seats(task.seat)[1:] if _defenders(board, seat)]
    if task.did and mates and not abilities.in_peril(board, mates[0]):
        round_the_table = (Task("defend", seat, did=False) for seat in mates)
        options.append(option(("ask",), ASK_TEAM, *round_the_table, replace(task, did=False)))
    text = board.words(
        DEFEND if task.seat == activation.seat else DEFEND_OTHER,
        card=enemy,
        hero=board.identity(activation.seat),
        n=stat(board, enemy, "attack") + activation.bonus,
        boosts=PLUS_BOOST if face_down_boosts(board, enemy) else "",
        mind=reminder(board, enemy),
    )
    return Ask(text, [*options, ending("pass", UNDEFENDED)], enemy.id, pauses=True)


@handles
def declare_defender(board: Board, task: Task) -> None:
    activation, defender = board.state.activations[-1], board.pieces[task.card]
    activation.defender, activation.defended, defender.exhausted = defender.id, True, True
    activation.seat = task.seat
    board.say(DEFENDS, task.seat, "play", card=defender)
