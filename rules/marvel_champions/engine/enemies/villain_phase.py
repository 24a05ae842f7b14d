"""The villain phase, step by step."""

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card
from rules.marvel_champions.engine.enemies.acceleration import escalation, icons_within
from rules.marvel_champions.engine.enemies.activations import activation
from rules.marvel_champions.engine.handlers import happens
from rules.marvel_champions.engine.occurrences.enemies import Dealing, Revealing, VillainStep
from rules.marvel_champions.engine.occurrences.harm import ThreatPlacing
from rules.marvel_champions.engine.occurrences.playing import Beginning, Ending
from rules.marvel_champions.engine.occurrences.scenarios import Vacancy
from rules.marvel_champions.engine.scenarios.areas import area_at, within
from rules.marvel_champions.engine.state import Piece

VILLAIN_PHASE = Text("Villain phase.", "反派阶段。")
WHICH_MINION = Text("Which of your minions activates next?", "接下来由与你交战的哪个从者行动？")
THIS_NEXT = Text("This one next", "由它行动")


class VillainPhase(Task, frozen=True):
    def run(self, board: Board) -> None:
        if board.state.scenario:
            board.state.phase = "villain"
            board.say(VILLAIN_PHASE, kind="turn")
            board.cause(Beginning(period="villain phase"))
            for number in STEPS:
                board.cause(VillainStep(number=number))
            board.cause(Ending(period="villain phase"))


@happens(VillainStep)
def take_step(board: Board, step: VillainStep) -> None:
    STEPS[step.number](board)


def _escalate(board: Board) -> None:
    for scheme in board.cards("main_scheme"):
        if amount := escalation(board, scheme):
            board.cause(ThreatPlacing(target=scheme.id, amount=amount))


def _activate(board: Board) -> None:
    board.then(*map(SeekVillain, board.seats()))


class SeekVillain(SeatTask, frozen=True):
    def run(self, board: Board) -> None:
        if not board.pile("villain"):
            board.cause(Vacancy(seat=self.seat))
        board.then(EnemiesActivate(self.seat))


class EnemiesActivate(SeatTask, frozen=True):
    """The villain, then each minion that is engaged by the time its turn comes."""

    done: tuple[int, ...] = ()

    def run(self, board: Board) -> None:
        board.state.active = self.seat
        waiting = [] if self.done else _villain(board, self.seat)
        waiting = waiting or _minions(board, self.seat, self.done)
        if waiting[1:] and len({_likeness(board, piece) for piece in waiting}) > 1:
            board.then(ChooseMinion(self.seat, self.done))
        elif waiting:
            EnemyActivates(self.seat, waiting[0].id, self.done).run(board)


class EnemyActivates(SeatTask, frozen=True):
    card: int
    done: tuple[int, ...]

    def run(self, board: Board) -> None:
        board.cause(activation(board, board.pieces[self.card], self.seat))
        board.then(EnemiesActivate(self.seat, (*self.done, self.card)))


class ChooseMinion(Decision, frozen=True):
    done: tuple[int, ...]

    def ask(self, board: Board) -> Ask:
        options = [
            on_card("choose", piece.id, THIS_NEXT, EnemyActivates(self.seat, piece.id, self.done))
            for piece in _minions(board, self.seat, self.done)
        ]
        return Ask(WHICH_MINION, options)


def _minions(board: Board, seat: int, done: tuple[int, ...]) -> list[Piece]:
    return [piece for piece in board.cards("minions", seat) if piece.id not in done]


def _likeness(board: Board, minion: Piece) -> tuple[object, ...]:
    """All that a player can tell it apart by."""
    faces = ("" if each.down else board.printed(each).code for each in (minion, *board.on(minion)))
    tokens = frozenset((minion.statuses | minion.counters).items())
    return minion.damage, minion.threat, tokens, *faces


def _villain(board: Board, seat: int) -> list[Piece]:
    """Of several, only the active one activates."""
    return board.active_among(within(board, area_at(board, seat), board.cards("villain")))


def _deal(board: Board) -> None:
    for area in dict.fromkeys(area_at(board, seat) for seat in board.seats()):
        seats = [seat for seat in board.seats() if area_at(board, seat) == area]
        for n in range(len(seats) + icons_within(board, "hazard", area)):
            board.cause(Dealing(seat=seats[n % len(seats)]))


def _reveal(board: Board) -> None:
    for seat in board.seats():
        if dealt := board.pile("dealt", seat):
            board.state.active = seat
            board.cause(Revealing(seat=seat, target=dealt[0]))
            board.then(RevealDealt())
            return


class RevealDealt(Task, frozen=True):
    def run(self, board: Board) -> None:
        _reveal(board)


STEPS = {1: _escalate, 2: _activate, 3: _deal, 4: _reveal}
