"""The villain phase, and the end of the round."""

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine import (
    activations,
    harm,
    piles,
    player_phase,
    revealing,
    triggers,
)
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.queries import escalation, icons, printed
from rules.marvel_champions.engine.state import NOBODY

VILLAIN_PHASE = Text("Villain phase.", "反派阶段。")
GOLDFISH_OVER = Text(
    "After {n} rounds: {damage} damage dealt and {threat} threat removed.",
    "{n}轮结束：共造成{damage}点伤害，移除{threat}点威胁。",
)


class VillainPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        if board.state.scenario:
            board.state.phase = "villain"
            board.say(VILLAIN_PHASE, kind="turn")
            triggers.fire(board, ("villain_phase",))
            board.then(Escalate(), triggers.Announce(NOBODY, ("step_one",)))
            board.then(*(EnemiesActivate(seat) for seat in board.seats()))
            board.then(DealEncounters(), RevealDealt())
        board.then(triggers.Announce(NOBODY, ("round_ends",)), EndRound())


class Escalate(Task, frozen=True):
    def run(self, board: Board) -> None:
        if scheme := board.first_in("main_scheme"):
            harm.add_threat(board, scheme, escalation(board, scheme))


class EnemiesActivate(SeatTask, frozen=True):
    """The villain, then each minion that is engaged by the time its turn comes."""

    done: tuple[int, ...] = ()

    def run(self, board: Board) -> None:
        board.state.active = self.seat
        waiting = [] if self.done else list(board.pile("villain"))
        waiting = waiting or [
            card for card in board.pile("minions", self.seat) if card not in self.done
        ]
        if waiting:
            board.then(
                activations.Activate(self.seat, waiting[0]),
                replace(self, done=(*self.done, waiting[0])),
            )


class DealEncounters(Task, frozen=True):
    def run(self, board: Board) -> None:
        seats = board.seats()
        for n in range(len(seats) + icons(board, "hazard")):
            piles.deal(board, seats[n % len(seats)])


class RevealDealt(Task, frozen=True):
    def run(self, board: Board) -> None:
        for seat in board.seats():
            if dealt := board.pile("dealt", seat):
                board.state.active = seat
                board.then(revealing.Reveal(seat, dealt[0]), self)
                return


class EndRound(Task, frozen=True):
    def run(self, board: Board) -> None:
        state = board.state
        for piece in board.in_play():
            if printed(board, piece, "temporary") and board.is_in_play(piece):
                piles.discard(board, piece)
        if state.round == state.last_round:
            damage, threat = state.tally.get("damage", 0), state.tally.get("remove_threat", 0)
            board.end(GOLDFISH_OVER.format(n=state.round, damage=damage, threat=threat))
            return
        state.round += 1
        state.first = board.seats(state.first + 1)[0]
        board.then(player_phase.EndPhase(("phase", "round")), player_phase.PlayerPhase())
