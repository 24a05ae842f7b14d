"""An enemy attacks or schemes."""

from msgspec.structs import replace

from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import abilities, harm, piles, triggers
from rules.marvel_champions.engine.board import Ask, Board, ending, handles, option
from rules.marvel_champions.engine.effects import give_boost
from rules.marvel_champions.engine.queries import icons, keyword, stat
from rules.marvel_champions.engine.state import NOBODY, Activation, Piece, Task

ATTACKS = Text("is attacked by {card}.", "受到{card}的攻击。")
SCHEMES = Text("{card} schemes.", "{card}进行密谋。")
DEFEND = Text(
    "{card} attacks you for {n}{boosts}. Who defends?{mind}",
    "{card}以{n}点攻击力{boosts}攻击你。由谁防御？{mind}",
)
PLUS_BOOST = Text(" plus a face-down boost", "（另有背面朝上的增效牌）")
MIND = Text(" Text on {cards} is left to you.", "{cards}上的文字需要你手动执行。")
HERO_DEFENDS = Text("Defend: {n} less damage", "防御：伤害减{n}")
ALLY_DEFENDS = Text("Defend with this ally", "由该盟友防御")
UNDEFENDED = Text("Do not defend", "不防御")
DEFENDS = Text("defends with {card}.", "用{card}防御。")
BOOST = Text("Boost: {card} adds {n}.", "增效：{card}增加{n}点。")
WILL_HIT = Text(
    "{card}'s attack deals {n} damage to {target}.", "{card}的攻击将对{target}造成{n}点伤害。"
)
WILL_SCHEME = Text("{card} schemes for {n} threat.{mind}", "{card}的密谋将放置{n}点威胁。{mind}")
GO_ON = Text("Go on", "继续")


@handles
def activate(board: Board, task: Task) -> None:
    """`words` may name the kind; `steps`, from the card `it`, change this one activation."""
    enemy, seat = board.pieces[task.card], task.seat
    kind = task.words[0] if task.words else "attack" if board.is_hero(seat) else "scheme"
    if not board.is_in_play(enemy) or harm.is_stopped(board, enemy, kind):
        return
    if kind not in board.spec(enemy).stats and kind == "scheme":
        return  # a dash: this enemy cannot scheme
    board.state.activations.append(Activation(enemy.id, seat, kind))
    board.say(*(ATTACKS, seat) if kind == "attack" else (SCHEMES,), card=enemy)
    if task.steps:
        board.then(Task("run", seat, task.it, enemy.id, steps=task.steps))
    triggers.fire(board, (f"{kind}s",), enemy, seat)
    board.then(Task("take_boost", seat))
    if kind == "attack":
        board.then(Task("defend", seat))
    board.then(Task("flip_boosts", seat), Task("brace", seat), Task("land", seat))
    board.then(Task("end_activation"))


def _under_way(board: Board) -> tuple[Activation, Piece]:
    activation = board.state.activations[-1]
    return activation, board.pieces[activation.enemy]


def _face_down_boosts(board: Board, enemy: Piece) -> list[Piece]:
    return [piece for piece in board.on(enemy, "boosts") if piece.down]


def _reminder(board: Board, enemy: Piece) -> Text | str:
    """The cards whose by-hand text may bear on this activation."""
    near = [enemy, *board.on(enemy), *board.cards("environments")]
    cards = [mention(board.shown_code(piece)) for piece in near if board.spec(piece).needs_watching]
    return MIND.format(cards=listed(cards)) if cards else ""


@handles
def take_boost(board: Board, task: Task) -> None:
    _, enemy = _under_way(board)
    if enemy.zone == "villain" or (board.is_in_play(enemy) and keyword(board, enemy, "villainous")):
        give_boost(board, enemy)


@handles
def defend(board: Board, task: Task) -> Ask | None:
    activation, enemy = _under_way(board)
    if not board.is_in_play(enemy):
        return None
    identity = board.identity(task.seat)
    options = abilities.reactions(board, task)
    for piece in [identity] * board.is_hero(task.seat) + board.cards("allies", task.seat):
        if not piece.exhausted:
            shields = stat(board, piece, "defense")
            label = HERO_DEFENDS.format(n=shields) if piece is identity else ALLY_DEFENDS
            chosen = Task("declare_defender", task.seat, piece.id)
            card = None if piece is identity else piece.id  # the usual answer is a button
            options.append(option(("defend", piece.id), label, chosen, card=card))
    text = board.words(
        DEFEND,
        card=enemy,
        n=stat(board, enemy, "attack") + activation.bonus,
        boosts=PLUS_BOOST if _face_down_boosts(board, enemy) else "",
        mind=_reminder(board, enemy),
    )
    return Ask(text, [*options, ending("pass", UNDEFENDED)], enemy.id, pauses=True)


@handles
def declare_defender(board: Board, task: Task) -> None:
    activation, defender = board.state.activations[-1], board.pieces[task.card]
    activation.defender, activation.defended, defender.exhausted = defender.id, True, True
    board.say(DEFENDS, task.seat, "play", card=defender)


@handles
def flip_boosts(board: Board, task: Task) -> None:
    activation, enemy = _under_way(board)
    for card in _face_down_boosts(board, enemy)[:1]:
        card.down = board.state.nothing_revealed = False
        n = board.spec(card).number("boost") + icons(board, "amplify")
        activation.bonus += n
        activation.boosts.append(card.id)
        board.say(BOOST, card=card, n=n)
        triggers.resolve(board, card, "boost", task.seat)
        board.then(task)


def _target(board: Board, activation: Activation) -> Piece:
    """An ally that has left play defends no longer."""
    if activation.defender != NOBODY and board.is_in_play(board.pieces[activation.defender]):
        return board.pieces[activation.defender]
    return board.identity(activation.seat)


def _strength(board: Board, activation: Activation) -> int:
    n = stat(board, board.pieces[activation.enemy], activation.kind) + activation.bonus
    if activation.defender == board.identity(activation.seat).id:
        n -= stat(board, board.identity(activation.seat), "defense")
    return max(0, n - activation.prevented)


@handles
def brace(board: Board, task: Task) -> Ask | None:
    """A pause to see the boost and to prevent what is coming."""
    activation, enemy = _under_way(board)
    if not board.is_in_play(enemy):
        return None
    n, target = _strength(board, activation), _target(board, activation)
    is_attack = activation.kind == "attack"
    hurts = is_attack and n > 0
    timed = list(abilities.timed_options(board, task.seat, "harm", target.id)) if hurts else []
    options = abilities.reactions(board, task, timed)
    if not activation.boosts and not timed:
        return None
    mind = "" if is_attack else _reminder(board, enemy)
    text = board.words(
        WILL_HIT if is_attack else WILL_SCHEME, card=enemy, n=n, target=target, mind=mind
    )
    return Ask(text, [*options, ending("go", GO_ON)], pauses=True)


@handles
def land(board: Board, task: Task) -> None:
    activation, enemy = _under_way(board)
    if not board.is_in_play(enemy):
        return
    n, target = _strength(board, activation), _target(board, activation)
    _discard_boosts(board, activation)
    if activation.kind == "scheme":
        harm.add_threat(board, board.first_in("main_scheme"), n)
        board.then(replace(task, op="announce", card=enemy.id, words=("schemed",)))
        return
    keywords = harm.attack_keywords(board, enemy, frozenset()) | set(activation.keywords)
    identity = board.identity(task.seat)
    wounded = harm.strike(board, enemy, target, n, keywords, task.seat) and target is identity
    events = ["attacked", *["undefended"] * (not activation.defended), *["wounded"] * bool(wounded)]
    board.then(replace(task, op="announce", card=enemy.id, words=tuple(events)))
    if activation.defended:
        board.then(replace(task, op="announce", card=target.id, words=("defended",)))


@handles
def announce(board: Board, task: Task) -> None:
    """Fire events once all that was planned before them is over."""
    triggers.fire(
        board, task.words, None if task.card == NOBODY else board.pieces[task.card], task.seat
    )


def _discard_boosts(board: Board, activation: Activation) -> None:
    for card in activation.boosts:
        if board.pieces[card].zone == "boosts" and not board.pieces[card].down:
            piles.discard(board, board.pieces[card], quietly=True)


@handles
def end_activation(board: Board, task: Task) -> None:
    _discard_boosts(board, board.state.activations.pop())
