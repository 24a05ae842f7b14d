"""An enemy attacks or schemes."""

from msgspec.structs import replace

from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import abilities, harm, piles, triggers
from rules.marvel_champions.engine.board import Ask, Board, ending, handles
from rules.marvel_champions.engine.effects import give_boost
from rules.marvel_champions.engine.queries import icons, keyword, stat
from rules.marvel_champions.engine.state import NOBODY, Activation, Piece, Task

WATCHED_ZONES = ("main_scheme", "side_schemes", "environments")

MIND = Text(" Text on {cards} is left to you.", "{cards}上的文字需要你手动执行。")
ATTACKS = Text("is attacked by {card}.", "受到{card}的攻击。")
SCHEMES = Text("{card} schemes.", "{card}进行密谋。")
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
    if kind not in board.definition(enemy).stats and kind == "scheme":
        return  # a dash: this enemy cannot scheme
    board.state.activations.append(Activation(enemy.id, seat, kind))
    board.say(*(ATTACKS, seat) if kind == "attack" else (SCHEMES,), card=enemy)
    if task.steps:
        board.then(Task("run", seat, task.it, enemy.id, steps=task.steps))
    triggers.fire(board, (f"{kind}s",), enemy, seat)
    board.then(Task("take_boost", seat))
    if kind == "attack":
        board.then(Task("defend", seat))
    board.then(Task("follow_through"), Task("end_activation"))


@handles
def follow_through(board: Board, task: Task) -> None:
    """The rest is aimed at whoever defended, who may not be the player first attacked."""
    seat = board.state.activations[-1].seat
    board.then(Task("flip_boosts", seat), Task("brace", seat), Task("land", seat))


def under_way(board: Board) -> tuple[Activation, Piece]:
    activation = board.state.activations[-1]
    return activation, board.pieces[activation.enemy]


def face_down_boosts(board: Board, enemy: Piece) -> list[Piece]:
    return [piece for piece in board.on(enemy, "boosts") if piece.down]


def reminder(board: Board, enemy: Piece) -> Text | str:
    """The cards whose by-hand text may bear on this activation."""
    identity = board.identity(board.state.activations[-1].seat)
    near = [enemy, *board.on(enemy), *board.on(identity)]
    near += [card for zone in WATCHED_ZONES for card in board.cards(zone)]
    cards = [
        mention(board.shown_code(piece)) for piece in near if board.definition(piece).needs_watching
    ]
    return MIND.format(cards=listed(cards)) if cards else ""


@handles
def take_boost(board: Board, task: Task) -> None:
    _, enemy = under_way(board)
    if enemy.zone == "villain" or (board.is_in_play(enemy) and keyword(board, enemy, "villainous")):
        give_boost(board, enemy)


@handles
def flip_boosts(board: Board, task: Task) -> None:
    activation, enemy = under_way(board)
    for card in face_down_boosts(board, enemy)[:1]:
        card.down = board.state.nothing_revealed = False
        n = board.definition(card).number("boost") + icons(board, "amplify")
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
    activation, enemy = under_way(board)
    if not board.is_in_play(enemy):
        return None
    n, target = _strength(board, activation), _target(board, activation)
    is_attack = activation.kind == "attack"
    hurts = is_attack and n > 0
    timed = list(abilities.timed_options(board, task.seat, "harm", target.id)) if hurts else []
    options = abilities.reactions(board, task, timed)
    if not activation.boosts and not timed:
        return None
    mind = "" if is_attack else reminder(board, enemy)
    text = board.words(
        WILL_HIT if is_attack else WILL_SCHEME, card=enemy, n=n, target=target, mind=mind
    )
    return Ask(text, [*options, ending("go", GO_ON)], pauses=True)


@handles
def land(board: Board, task: Task) -> None:
    activation, enemy = under_way(board)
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
