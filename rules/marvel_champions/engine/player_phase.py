"""The heroes' turns, and the end of their phase."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.wording import Text, mention
from rules.marvel_champions.engine import abilities, harm, piles, triggers
from rules.marvel_champions.engine.board import Ask, Board, Option, ending, handles, option
from rules.marvel_champions.engine.forms import change_form, other_forms
from rules.marvel_champions.engine.queries import has_status, stat
from rules.marvel_champions.engine.state import Piece, Task
from rules.marvel_champions.text.nouns import ENEMIES, SCHEMES, SELF
from rules.marvel_champions.text.script import Ability, Amount, Pick, Step


def _basic(op: str, target: Pick, power: str, *labels: str) -> Ability:
    steps = (Step(op, target, Amount(1, tally=power)),)
    return Ability("basic", steps, (Step("exhaust", SELF),), labels=labels)


BASIC_POWERS = {
    "attack": _basic("damage", Pick(kinds=ENEMIES), "attack", "attack"),
    "thwart": _basic("remove_threat", Pick(kinds=SCHEMES), "thwart", "thwart"),
    "recover": _basic("heal", SELF, "recover"),
}
BASIC_INDEX = -1  # a basic power is none of its card's abilities
POWER_LABELS = {
    "attack": Text("Attack for {n}", "攻击（{n}）"),
    "thwart": Text("Thwart for {n}", "化解（{n}）"),
    "recover": Text("Recover {n}", "恢复（{n}）"),
}

ROUND = Text("Round {n}.", "第{n}轮。")
TURN = Text("begins a turn.", "开始回合。")
YOUR_TURN = Text(
    "Your turn: play cards, use powers or change form.", "你的回合：打出卡牌、使用能力或切换形态。"
)
CHANGE_TO = Text("Change to {name}", "切换为{name}")
INVITE = Text("Invite them to use an Action", "请其使用行动能力")
INVITED = Text("A teammate invites you to use Actions.", "队友请你使用行动能力。")
HAND_BACK = Text("Back to their turn", "回到队友的回合")
END_TURN = Text("End turn", "结束回合")
MULLIGAN = Text(
    "Mulligan: discard any cards, then draw back up.", "调度：弃掉任意数量的手牌，然后补满。"
)
TIDY_HAND = Text("Discard any cards, then draw up to {n}.", "弃掉任意数量的手牌，然后补至{n}张。")
HAND_TOO_BIG = Text("Discard down to your hand size of {n}.", "请弃牌至手牌上限{n}张。")
DISCARD = Text("Discard", "弃置")
KEEP = Text("Keep these", "保留手牌")
DISCARD_AND_DRAW = Text("Discard {n} and draw", "弃{n}张并补牌")


@handles
def player_phase(board: Board, task: Task) -> None:
    board.state.phase = "player"
    board.say(ROUND, kind="turn", n=board.state.round)
    triggers.fire(board, ("player_phase",))
    board.then(*(Task("begin_turn", seat) for seat in board.seats()), Task("end_player_phase"))


@handles
def begin_turn(board: Board, task: Task) -> None:
    state = board.state
    state.turn += state.round > 1 or task.seat != state.first
    state.active, state.players[task.seat].flipped = task.seat, False
    if board.heroes > 1:
        board.say(TURN, task.seat, "turn")
    triggers.fire(board, ("turn_begins",), seat=task.seat)
    board.then(Task("turn", task.seat))


@handles
def turn(board: Board, task: Task) -> Ask:
    """`ids` are the teammates who were invited to act since this player last did."""
    options = abilities.returning(_turn_options(board, task.seat), replace(task, ids=()))
    for mate in board.seats(task.seat)[1:]:
        if mate not in task.ids:
            card, back = board.identity(mate).id, replace(task, ids=(*task.ids, mate))
            options.append(option(("invite", card), INVITE, Task("assist", mate), back, card=card))
    done = ending("end", END_TURN, Task("end_turn", task.seat))
    return Ask(YOUR_TURN, [*options, done], pauses=True)


@handles
def assist(board: Board, task: Task) -> Ask:
    """Actions on a teammate's turn. It pauses even with none, which keeps the hand a secret."""
    options = abilities.returning(abilities.options_at_will(board, task.seat, actions=True), task)
    return Ask(INVITED, [*options, ending("pass", HAND_BACK)], pauses=True)


def why_no_power(board: Board, piece: Piece, power: str) -> Text | None:
    return abilities.why_unusable(board, piece, BASIC_INDEX, BASIC_POWERS[power], piece.seat)


def powers_of(board: Board, piece: Piece) -> list[str]:
    return [power for power in BASIC_POWERS if power in board.definition(piece).stats]


def _turn_options(board: Board, seat: int) -> Iterator[Option]:
    identity = board.identity(seat)
    for piece in (identity, *board.cards("allies", seat)):
        for power in () if piece.exhausted else powers_of(board, piece):
            if not why_no_power(board, piece, power):
                label = POWER_LABELS[power].format(n=stat(board, piece, power))
                use = Task("basic_power", seat, piece.id, words=(power,))
                yield option((power, piece.id), label, use, card=piece.id)
    forms = [] if board.state.players[seat].flipped else other_forms(board, seat)
    for face in forms:
        code = board.definitions[identity.code][face].code
        move = ("flip", identity.id, code) if forms[1:] else ("flip", identity.id)
        label = CHANGE_TO.format(name=mention(code))
        yield option(move, label, Task("flip", seat, n=face))
    yield from abilities.options_at_will(board, seat, actions=True, own_turn=True)


@handles
def flip(board: Board, task: Task) -> None:
    board.state.players[task.seat].flipped = True
    change_form(board, task.seat, task.n)


@handles
def basic_power(board: Board, task: Task) -> None:
    piece, (power,) = board.pieces[task.card], task.words
    status = {"attack": "stunned", "thwart": "confused"}.get(power)
    board.then(Task("use", task.seat, piece.id, n=BASIC_INDEX, ability=BASIC_POWERS[power]))
    if not (status and has_status(board, piece, status)):
        board.then(replace(task, op="after_power"))


@handles
def after_power(board: Board, task: Task) -> None:
    piece, (power,) = board.pieces[task.card], task.words
    triggers.fire(board, ("basic", *["recovered"] * (power == "recover")), piece, task.seat)
    board.then(
        Task("consequences", card=piece.id, n=board.definition(piece).number(f"{power}_cost"))
    )


@handles
def consequences(board: Board, task: Task) -> None:
    harm.damage(board, board.pieces[task.card], task.n)


@handles
def end_turn(board: Board, task: Task) -> None:
    triggers.fire(board, ("turn_ends",), seat=task.seat)


@handles
def end_player_phase(board: Board, task: Task) -> None:
    board.state.phase = "refresh"
    board.then(*(Task("renew_hand", seat) for seat in board.seats()))
    board.then(Task("ready_all"), Task("end_phase", words=("phase",)), Task("villain_phase"))


@handles
def renew_hand(board: Board, task: Task) -> Ask | None:
    """The mulligan, and the same at the end of each player phase. `ids` are the cards tapped."""
    hand, size = board.pile("hand", task.seat), stat(board, board.identity(task.seat), "hand_size")
    picked = [card for card in task.ids if card in hand]
    if not task.did:
        for card in picked:
            piles.discard(board, board.pieces[card])
        piles.draw(board, task.seat)
        return None
    options = [
        option(("discard", card), DISCARD, replace(task, ids=(*picked, card)), card=card)
        for card in hand
        if card not in picked
    ]
    is_setup = board.state.phase == "setup"
    text = MULLIGAN if is_setup else HAND_TOO_BIG
    if is_setup or len(hand) - len(picked) <= size:
        label = DISCARD_AND_DRAW.format(n=len(picked)) if picked else KEEP
        options.append(ending("done", label, replace(task, did=False)))
        text = MULLIGAN if is_setup else TIDY_HAND
    return Ask(text.format(n=size), options, picked=picked, cancellable=bool(picked))


@handles
def ready_all(board: Board, task: Task) -> None:
    for piece in board.pieces:
        piece.exhausted = False


@handles
def end_phase(board: Board, task: Task) -> None:
    """Forget whatever lasts for the spans in `words`."""
    for piece in board.pieces:
        if any(
            modifier.key == "expires" and modifier.until in task.words
            for modifier in piece.modifiers
        ):
            piles.discard(board, piece)
        elif piece.modifiers or piece.used:
            piece.modifiers = [
                modifier for modifier in piece.modifiers if modifier.until not in task.words
            ]
            piece.used = {key: span for key, span in piece.used.items() if span not in task.words}
    for player in board.state.players:
        player.discounts = []
    board.then(Task("check_limits"))
