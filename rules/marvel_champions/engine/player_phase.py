"""The heroes' turns, and the end of their phase."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text, mention
from rules.marvel_champions.engine import abilities, entering, harm, piles, triggers, villain_phase
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, ending, on_card, option
from rules.marvel_champions.engine.forms import change_form, other_forms
from rules.marvel_champions.engine.queries import has_status, stat
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import DISCARD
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
KEEP = Text("Keep these", "保留手牌")
DISCARD_AND_DRAW = Text("Discard {n} and draw", "弃{n}张并补牌")


class PlayerPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        board.state.phase = "player"
        board.say(ROUND, kind="turn", n=board.state.round)
        triggers.fire(board, ("player_phase",))
        board.then(*(BeginTurn(seat) for seat in board.seats()), EndPlayerPhase())


class BeginTurn(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        state = board.state
        state.turn += state.round > 1 or self.seat != state.first
        state.active, state.players[self.seat].flipped = self.seat, False
        if board.heroes > 1:
            board.say(TURN, self.seat, "turn")
        triggers.fire(board, ("turn_begins",), seat=self.seat)
        board.then(Turn(self.seat))


class Turn(Decision, frozen=True):
    invited: tuple[int, ...] = ()  # teammates who could act since this player last did

    def ask(self, board: Board) -> Ask:
        options = abilities.returning(_turn_options(board, self.seat), replace(self, invited=()))
        for mate in board.seats(self.seat)[1:]:
            if mate not in self.invited:
                card, back = board.identity(mate).id, replace(self, invited=(*self.invited, mate))
                options.append(on_card("invite", card, INVITE, Assist(mate), back))
        done = ending("end", END_TURN, EndTurn(self.seat))
        return Ask(YOUR_TURN, [*options, done], pauses=True)


class Assist(Decision, frozen=True):
    """Actions on a teammate's turn. It pauses even with none, which keeps the hand a secret."""

    def ask(self, board: Board) -> Ask:
        options = abilities.returning(
            abilities.options_at_will(board, self.seat, actions=True), self
        )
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
                use = BasicPower(seat, piece.id, power)
                yield on_card(power, piece.id, label, use)
    forms = [] if board.state.players[seat].flipped else other_forms(board, seat)
    for face in forms:
        code = board.definitions[identity.code][face].code
        move = ("flip", identity.id, code) if forms[1:] else ("flip", identity.id)
        label = CHANGE_TO.format(name=mention(code))
        yield option(move, label, Flip(seat, face))
    yield from abilities.options_at_will(board, seat, actions=True, own_turn=True)


class Flip(SeatTask, frozen=True):
    face: int

    def run(self, board: Board) -> None:
        board.state.players[self.seat].flipped = True
        change_form(board, self.seat, self.face)


class BasicPower(SeatTask, frozen=True):
    card: int
    power: str

    def run(self, board: Board) -> None:
        piece, power = board.pieces[self.card], self.power
        status = {"attack": "stunned", "thwart": "confused"}.get(power)
        board.then(abilities.Use(self.seat, piece.id, BASIC_POWERS[power], BASIC_INDEX))
        if not (status and has_status(board, piece, status)):
            board.then(AfterPower(self.seat, self.card, power))


class AfterPower(SeatTask, frozen=True):
    card: int
    power: str

    def run(self, board: Board) -> None:
        piece, power = board.pieces[self.card], self.power
        events = ("basic", "recovered") if power == "recover" else ("basic",)
        triggers.fire(board, events, piece, self.seat)
        board.then(Consequences(piece.id, board.definition(piece).number(f"{power}_cost")))


class Consequences(Task, frozen=True):
    card: int
    damage: int

    def run(self, board: Board) -> None:
        harm.damage(board, board.pieces[self.card], self.damage)


class EndTurn(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        triggers.fire(board, ("turn_ends",), seat=self.seat)


class EndPlayerPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        board.state.phase = "refresh"
        board.then(*(RenewHand(seat) for seat in board.seats()))
        board.then(ReadyAll(), EndPhase(("phase",)), villain_phase.VillainPhase())


class RenewHand(Decision, frozen=True):
    """The mulligan, and the same at the end of each player phase."""

    tapped: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        hand = board.pile("hand", self.seat)
        size = stat(board, board.identity(self.seat), "hand_size")
        picked = [card for card in self.tapped if card in hand]
        options = [
            on_card("discard", card, DISCARD, replace(self, tapped=(*picked, card)))
            for card in hand
            if card not in picked
        ]
        is_setup = board.state.phase == "setup"
        text = MULLIGAN if is_setup else HAND_TOO_BIG
        if is_setup or len(hand) - len(picked) <= size:
            label = DISCARD_AND_DRAW.format(n=len(picked)) if picked else KEEP
            options.append(ending("done", label, DiscardAndDraw(self.seat, tuple(picked))))
            text = MULLIGAN if is_setup else TIDY_HAND
        return Ask(text.format(n=size), options, picked=picked, cancellable=bool(picked))


class DiscardAndDraw(SeatTask, frozen=True):
    cards: tuple[int, ...]

    def run(self, board: Board) -> None:
        for card in self.cards:
            piles.discard(board, board.pieces[card])
        piles.draw(board, self.seat)


class ReadyAll(Task, frozen=True):
    def run(self, board: Board) -> None:
        for piece in board.pieces:
            piece.exhausted = False


class EndPhase(Task, frozen=True):
    """Forget whatever lasts for these spans."""

    spans: tuple[str, ...]

    def run(self, board: Board) -> None:
        spans = self.spans
        for piece in board.pieces:
            if any(each.key == "expires" and each.until in spans for each in piece.modifiers):
                piles.discard(board, piece)
            elif piece.modifiers or piece.used:
                piece.modifiers = [each for each in piece.modifiers if each.until not in spans]
                piece.used = {key: span for key, span in piece.used.items() if span not in spans}
        for player in board.state.players:
            player.discounts = []
        board.then(entering.CheckLimits())
