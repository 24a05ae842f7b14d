"""What a game provides to be simulated. A game exposes one as `lab.LAB`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal, TypeVar, cast

from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.match import Match
from rules.core.simulation.plan import Plan
from rules.core.views import Move
from rules.core.vocabulary import Term
from rules.core.wording import Refusal, Text

M = TypeVar("M", bound=Match)

EARLY_TURNS = 3
MAX_DECISIONS = 5_000  # a game that has not ended by then is a draw

NO_LAB = Text("{game} cannot be simulated.", "{game}不支持模拟对局。")


@dataclass(frozen=True)
class Trial:
    """One game to play. The deck on trial has the first seat, and begins every other game."""

    game: Game
    pool: Pool
    plan: Plan
    version: int
    opponent: int
    index: int
    pulse: Callable[[], None] = lambda: None  # called each turn; it may raise to stop the game

    @property
    def deck(self) -> Deck:
        return self.plan.versions[self.version]

    @property
    def first(self) -> int:
        return self.index % 2

    @property
    def decks(self) -> list[Deck | None]:
        if self.plan.opponents:
            return [self.deck, self.plan.opponents[self.opponent]]
        return [self.deck, *[None] * (self.game.table.seat_count(self.deck) - 1)]


@dataclass
class Record:
    """What one game showed, from the first seat's side. Cards are named by their keys."""

    result: Literal["win", "loss", "draw"] | None = None
    turns: int = 0  # its own
    decisions: int = 0
    measures: list[tuple[int, ...]] = field(default_factory=list)  # one for each of its turns
    drawn: set[str] = field(default_factory=set)
    drawn_early: set[str] = field(default_factory=set)
    played: set[str] = field(default_factory=set)
    stuck: set[str] = field(default_factory=set)
    seed: int = 0
    moves: list[Move] = field(default_factory=list)


class Lab(ABC):
    measures: tuple[Term, ...]  # what is charted turn by turn
    plays_games: bool = True  # False where too much is manual to claim who would win
    played_label = Text("Played", "打出")
    stuck_label = Text("Stuck in hand", "留在手中")
    method: Text | None = None  # what a reader must know to read the figures

    @abstractmethod
    def play(self, trial: Trial) -> Record: ...


def lab_of(game: Game) -> Lab:
    if not game.has_part("lab"):
        raise Refusal(NO_LAB.format(game=game.name))
    return cast(Lab, game.part("lab", "LAB"))


class MatchLab(Lab, Generic[M]):
    """Has bots play whole matches on the table's engine, and watches the first seat."""

    playing_verbs: frozenset[str]  # the moves that play the card that they name

    @abstractmethod
    def whose_turn(self, match: M) -> int: ...

    @abstractmethod
    def hand(self, match: M) -> Iterable[int]: ...

    @abstractmethod
    def key(self, match: M, card: int) -> str: ...

    @abstractmethod
    def measure(self, match: M) -> tuple[int, ...]: ...

    def play(self, trial: Trial) -> Record:
        plan, table = trial.plan, trial.game.table
        dice = plan.dice(trial.opponent, trial.index)
        record = Record(seed=dice.getrandbits(63))
        match = table.start(
            trial.pool, trial.decks, plan.settings, record.seed, first=trial.first, logged=False
        )
        self._watch(cast(M, match), _players(trial, dice), record, trial.pulse)
        winners = match.outcome.winners if match.outcome else ()
        record.result = "win" if 0 in winners else "loss" if winners else "draw"
        return record

    def _watch(
        self,
        match: M,
        players: list[Callable[[Match], Move]],
        record: Record,
        pulse: Callable[[], None],
    ) -> None:
        held: set[int] = set()
        early: set[int] = set()
        played: set[int] = set()
        turn, is_ours = None, False
        while (seat := match.to_act) is not None and len(record.moves) < MAX_DECISIONS:
            if match.turn != turn:
                pulse()
                if is_ours:
                    record.measures.append(self.measure(match))
                turn, is_ours = match.turn, self.whose_turn(match) == 0
                record.turns += is_ours
            record.decisions += len(match.legal_moves()) > 1
            move = players[seat](match)
            if seat == 0:
                (early if record.turns <= EARLY_TURNS else held).update(self.hand(match))
                if move[0] in self.playing_verbs:
                    played.add(cast(int, move[1]))
            record.moves.append(move)
            match.play(move)
        record.measures.append(self.measure(match))
        left = set(self.hand(match)) & (held | early)
        record.drawn = {self.key(match, card) for card in held | early}
        record.drawn_early = {self.key(match, card) for card in early}
        record.played = {self.key(match, card) for card in played} & record.drawn
        record.stuck = {self.key(match, card) for card in left - played}


def _players(trial: Trial, dice: Random) -> list[Callable[[Match], Move]]:
    bots = bots_for(trial.game)

    def player(seat: int, name: str) -> Callable[[Match], Move]:
        choose, rng = bots[name].choose, Random(dice.getrandbits(63))
        return lambda match: choose(match, seat, rng)

    ours = player(0, trial.plan.bot)
    if trial.plan.opponents:
        return [ours, player(1, trial.plan.opponent_bot)]
    return [ours, *[trial.game.table.goldfish_move] * (len(trial.decks) - 1)]
