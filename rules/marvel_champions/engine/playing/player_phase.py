"""The heroes' turns, the end of their phase, and the end of the round."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text, mention
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword, stat
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, ending, on_card, option
from rules.marvel_champions.engine.enemies.villain_phase import VillainPhase
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm import powers
from rules.marvel_champions.engine.occurrences.piles import Discarding, Readying
from rules.marvel_champions.engine.occurrences.playing import Beginning, Ending
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.playing import forms, hand_size, holdings, offers
from rules.marvel_champions.engine.playing.history import Tidy
from rules.marvel_champions.engine.wording import DISCARD, worded
from rules.marvel_champions.tree.playing.exceptions import TakesFirstTurn

ROUND = Text("Round {n}.", "第{n}轮。")
TURN = Text("begins a turn.", "开始回合。")
YOUR_TURN = Text(
    "Your turn: play cards, use powers or change form.", "你的回合：打出卡牌、使用能力或切换形态。"
)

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
GOLDFISH_OVER = Text(
    "After {n} rounds: {damage} damage dealt and {threat} threat removed.",
    "{n}轮结束：共造成{damage}点伤害，移除{threat}点威胁。",
)


class PlayerPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        board.state.phase = "player"
        board.say(ROUND, kind="turn", n=board.state.round)
        board.cause(Beginning(period="round"))
        board.cause(Beginning(period="player phase"))
        board.then(*map(BeginTurn, _turn_order(board)), EndPlayerPhase())


@enforces(TakesFirstTurn)
def _turn_order(board: Board) -> list[int]:
    early = {scene.seat for scene, _ in in_force(board, TakesFirstTurn)}
    return sorted(board.seats(), key=lambda seat: seat not in early)


class BeginTurn(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        state = board.state
        state.turn += state.round > 1 or self.seat != state.first
        state.active, state.players[self.seat].flipped = self.seat, False
        if board.heroes > 1:
            board.say(TURN, self.seat, "turn")
        board.cause(Beginning(seat=self.seat, period="turn"))
        board.then(Tidy(), Turn(self.seat))


class Turn(Decision, frozen=True):
    invited: tuple[int, ...] = ()  # teammates who could act since this player last did

    def ask(self, board: Board) -> Ask:
        options = offers.returning(_turn_options(board, self.seat), Tidy(), Turn(self.seat))
        for mate in board.seats(self.seat)[1:]:
            is_near = board.state.players[mate].area == board.state.players[self.seat].area
            if is_near and mate not in self.invited:
                card, back = board.identity(mate).id, replace(self, invited=(*self.invited, mate))
                options.append(on_card("invite", card, INVITE, Assist(mate), back))
        if not _must_act(board, self.seat):
            options.append(ending("end", END_TURN, EndTurn(self.seat)))
        return Ask(YOUR_TURN, options, pauses=True)

    def forfeit(self, board: Board) -> None:
        board.cause(Ending(seat=self.seat, period="turn"))


class Assist(Decision, frozen=True):
    """Actions on a teammate's turn. It pauses even with none, which keeps the hand a secret."""

    def ask(self, board: Board) -> Ask:
        options = offers.returning(offers.options_at_will(board, self.seat, actions=True), self)
        return Ask(INVITED, [*options, ending("pass", HAND_BACK)], pauses=True)


def _turn_options(board: Board, seat: int) -> list[Option]:
    return [
        *powers.options(board, seat),
        *(() if board.state.players[seat].flipped else _changes_of_form(board, seat)),
        *offers.options_at_will(board, seat, actions=True, own_turn=True),
    ]


def _changes_of_form(board: Board, seat: int) -> Iterator[Option]:
    identity, faces = board.identity(seat), forms.other_forms(board, seat)
    for face in faces:
        if forms.can_change(board, forms.change_to(board, seat, face)):
            code = board.sides[identity.id][face].code
            move = ("flip", identity.id, code) if faces[1:] else ("flip", identity.id)
            yield option(
                move, worded(forms.CHANGE_TO, name=mention(code)), ChangeFormFreely(seat, face)
            )


def _must_act(board: Board, seat: int) -> bool:
    """Whether a Forced Action is still to be used."""
    for piece, ability in holdings.abilities_in_play(board):
        if (
            ability.forced
            and not ability.by_hand
            and holdings.may_trigger(board, piece, ability, seat)
            and offers.offer_of(board, UseAbility(seat, piece.id, ability))
        ):
            return True
    return False


class ChangeFormFreely(SeatTask, frozen=True):
    """The one change of form that each turn allows."""

    face: int

    def run(self, board: Board) -> None:
        board.state.players[self.seat].flipped = True
        board.cause(forms.change_to(board, self.seat, self.face))


class EndTurn(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        board.cause(Ending(seat=self.seat, period="turn"))


class EndPlayerPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        board.state.phase = "refresh"
        board.then(*(RenewHand(seat) for seat in board.seats()), ReadyAll())
        board.cause(Ending(period="player phase"))
        board.then(Tidy(), VillainPhase(), EndRound())


class RenewHand(Decision, frozen=True):
    """The mulligan, and the same at the end of each player phase."""

    tapped: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        hand = board.pile("hand", self.seat)
        size = stat(board, board.identity(self.seat), "hand_size")
        picked = [card for card in self.tapped if card in hand]
        options = [
            on_card("discard", card, DISCARD, RenewHand(self.seat, (*picked, card)))
            for card in hand
            if card not in picked
        ]
        is_setup = board.state.phase == "setup"
        text = MULLIGAN if is_setup else HAND_TOO_BIG
        if is_setup or hand_size.counted(board, self.seat, picked) <= size:
            label = worded(DISCARD_AND_DRAW, n=len(picked)) if picked else KEEP
            options.append(ending("done", label, DiscardAndDraw(self.seat, tuple(picked))))
            text = MULLIGAN if is_setup else TIDY_HAND
        return Ask(worded(text, n=size), options, picked=picked, cancellable=bool(picked))


class DiscardAndDraw(SeatTask, frozen=True):
    cards: tuple[int, ...]

    def run(self, board: Board) -> None:
        for card in self.cards:
            board.cause(Discarding(seat=self.seat, target=card))
        board.then(RefillHand(self.seat))


class RefillHand(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        size = stat(board, board.identity(self.seat), "hand_size")
        moving.draw(board, self.seat)
        while hand_size.counted(board, self.seat) < size and moving.draw(board, self.seat, 1):
            pass


class ReadyAll(Task, frozen=True):
    def run(self, board: Board) -> None:
        for piece in board.in_play():
            if piece.exhausted:
                board.cause(Readying(seat=piece.seat, target=piece.id))


class EndRound(Task, frozen=True):
    def run(self, board: Board) -> None:
        board.state.first = board.seats(board.state.first + 1)[0]
        board.then(CheckLimits())
        for piece in board.in_play():
            if keyword(board, piece, "temporary"):
                board.cause(Discarding(target=piece.id))
        board.cause(Ending(period="round"))
        board.then(NextRound())


class NextRound(Task, frozen=True):
    def run(self, board: Board) -> None:
        state = board.state
        if state.round == state.last_round:
            damage, threat = state.tally.get("damage", 0), state.tally.get("remove_threat", 0)
            board.end(GOLDFISH_OVER.format(n=state.round, damage=damage, threat=threat))
        else:
            state.round += 1
            board.then(PlayerPhase())
