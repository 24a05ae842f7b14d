"""What a game provides to be simulated. A game exposes one as `lab.LAB`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from rules.core.bots import bots_for, judge_of
from rules.core.cards import Card, Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.match import Match
from rules.core.simulation.lineups import lined_up
from rules.core.simulation.plan import Plan
from rules.core.views import Move
from rules.core.vocabulary import Term
from rules.core.wording import Refusal, Text

M = TypeVar("M", bound=Match)

SCENARIO = "scenario"  # the setting by which a cooperative game is told its opponent
EARLY_TURNS = 3
MAX_DECISIONS = 5_000  # a game that has not ended by then is a draw

NO_LAB = Text("{game} cannot be simulated.", "{game}不支持模拟对局。")


@dataclass(frozen=True)
class Trial:
    """One game to play. The deck on trial has the first seat, and begins its share of games."""

    game: Game
    pool: Pool
    plan: Plan
    version: int
    opponent: int
    index: int
    pulse: Callable[[], None] = lambda: None  # called each turn; it may raise to stop the game
    appraised: bool = False  # whether to note the chance of winning as the game goes on

    @cached_property
    def deck(self) -> Deck:
        return lined_up(self.plan.versions)[self.version]

    @property
    def first(self) -> int:
        return self.index % (len(self.decks) if self.plan.scenarios else 2)

    @property
    def settings(self) -> dict[str, Any]:
        if not self.plan.scenarios:
            return self.plan.settings
        return self.plan.settings | {SCENARIO: self.plan.scenarios[self.opponent].code}

    @property
    def decks(self) -> list[Deck | None]:
        if self.plan.scenarios:
            return [self.deck, *self.plan.teammates]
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
    opening: set[str] = field(default_factory=set)  # the first hand, after any mulligan
    played: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)  # played, or one of its abilities was chosen
    stuck: set[str] = field(default_factory=set)
    abilities: dict[tuple[str, str], bool] = field(default_factory=dict)  # on offer: ever taken?
    copies_drawn: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)  # of winning, as each turn begins
    lost_to: str = ""  # one of the lab's `defeats`
    met_early: set[str] = field(default_factory=set)  # the scenario's cards
    seed: int = 0
    moves: list[Move] = field(default_factory=list)


class Offer(NamedTuple):
    """An ability that its player may use now, or leave."""

    move: Move  # the one that uses it
    card: int
    ability: str


class Lab(ABC):
    measures: tuple[Term, ...]  # what is charted turn by turn
    plays_games: bool = True  # False where it only deals hands
    has_winner: bool = True  # without one, decks are compared by the sum of the first measure
    measured = Text("the first measure", "第一项指标")  # what that sum is of
    has_order: bool = True  # whether going first or second is worth telling apart
    counts_rounds: bool = False  # in place of the deck's own turns
    defeats: tuple[Term, ...] = ()  # the ways of losing that it tells apart
    played_label = Text("Played", "打出")
    stuck_label = Text("Stuck in hand", "留在手中")
    method: Text | None = None  # what a reader must know to read the figures

    @abstractmethod
    def play(self, trial: Trial) -> Record: ...

    def for_plan(self, plan: Plan) -> "Lab":
        """A game may try a deck in several ways, each with measures of its own."""
        return self

    def objection(self, trial: Trial, match: Match) -> Text | None:
        """Why the result of a match that was dealt so would mean nothing."""
        return None

    def cards_met(self, trial: Trial) -> Iterable[str]:
        """All that dealing and playing such a game may look up, besides the decks."""
        return ()

    def can_swap(self, card: Card) -> bool:
        """Whether players choose to have such a card, where the rules decide it for others."""
        return True


def lab_of(game: Game, plan: Plan | None = None) -> Lab:
    if not game.has_part("lab"):
        raise Refusal(NO_LAB.format(game=game.name))
    lab = cast(Lab, game.part("lab", "LAB"))
    return lab.for_plan(plan) if plan else lab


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

    @abstractmethod
    def offers(self, match: M) -> Iterable[Offer]:
        """At this prompt, for the seat that must act."""

    def has_begun(self, match: M) -> bool:
        """Whether the opening hands are settled."""
        return True

    def turn(self, match: M) -> int:
        return match.turn

    def revealed(self, match: M) -> Iterable[int]:
        """The scenario's cards that this prompt shows the players."""
        return ()

    def lost_to(self, match: M) -> str:
        return ""

    def deal(self, trial: Trial, seed: int) -> M:
        table, settings = trial.game.table, trial.settings
        dealt = table.start(
            trial.pool, trial.decks, settings, seed, first=trial.first, logged=False
        )
        return cast(M, dealt)

    def play(self, trial: Trial) -> Record:
        dice = trial.plan.dice(trial.opponent, trial.index)
        record = Record(seed=dice.getrandbits(63))
        match, players = self.deal(trial, record.seed), _players(trial, dice)
        watcher = Watcher(self, trial, match, record)
        while (seat := match.to_act) is not None and len(record.moves) < MAX_DECISIONS:
            move = players[seat](match)
            watcher.see(seat, move)
            match.play(move)
        watcher.finish()
        return record


class Watcher(Generic[M]):
    """Fills in the record of one match, move by move."""

    def __init__(self, lab: MatchLab[M], trial: Trial, match: M, record: Record) -> None:
        self.lab, self.trial, self.match, self.record = lab, trial, match, record
        self.judge = judge_of(trial.game) if trial.appraised else None
        self.hand_size = trial.game.construction.opening(trial.deck, trial.pool).hand
        self.turn: int | None = None
        self.is_our_turn = False
        self.held: set[int] = set()
        self.early: set[int] = set()
        self.played: set[int] = set()
        self.offered: set[tuple[int, str]] = set()
        self.taken: set[tuple[int, str]] = set()

    def see(self, seat: int, move: Move) -> None:
        """A move that is about to be played."""
        lab, match, record = self.lab, self.match, self.record
        if lab.turn(match) != self.turn:
            self._next_turn()
        if not record.opening and lab.has_begun(match):
            record.opening = self._keys(islice(lab.hand(match), self.hand_size))
        record.decisions += len(match.legal_moves()) > 1
        record.moves.append(move)
        if record.turns <= EARLY_TURNS:
            record.met_early |= self._keys(lab.revealed(match))
        if seat != 0:
            return
        (self.early if record.turns <= EARLY_TURNS else self.held).update(lab.hand(match))
        if move[0] in lab.playing_verbs:
            self.played.add(cast(int, move[1]))
        for offer in lab.offers(match):
            (self.taken if offer.move == move else self.offered).add((offer.card, offer.ability))

    def finish(self) -> None:
        lab, match, record = self.lab, self.match, self.record
        winners = match.outcome.winners if match.outcome else ()
        is_lost = bool(winners) or self.trial.game.table.cooperative
        if lab.has_winner:
            record.result = "win" if 0 in winners else "loss" if is_lost else "draw"
        if record.result == "loss":
            record.lost_to = lab.lost_to(match)
        record.measures.append(lab.measure(match))
        drawn, used = self.held | self.early, self.played | {card for card, _ in self.taken}
        record.copies_drawn = sorted(lab.key(match, card) for card in drawn)
        record.drawn, record.drawn_early = self._keys(drawn), self._keys(self.early)
        record.played = self._keys(self.played) & record.drawn
        record.used = self._keys(used) & record.drawn
        record.stuck = self._keys(drawn.intersection(lab.hand(match)) - used)
        for was_taken, abilities in ((False, self.offered), (True, self.taken)):
            record.abilities |= {(lab.key(match, c), name): was_taken for c, name in abilities}

    def _next_turn(self) -> None:
        lab, match, record = self.lab, self.match, self.record
        self.trial.pulse()
        if self.is_our_turn:
            record.measures.append(lab.measure(match))
        if self.judge:
            record.chances.append(self.judge.chance(match, 0))
        self.turn, self.is_our_turn = lab.turn(match), lab.whose_turn(match) == 0
        record.turns += self.is_our_turn

    def _keys(self, cards: Iterable[int]) -> set[str]:
        return {self.lab.key(self.match, card) for card in cards}


def _players(trial: Trial, dice: Random) -> list[Callable[[Match], Move]]:
    bots = bots_for(trial.game)

    def player(seat: int, name: str) -> Callable[[Match], Move]:
        choose, rng = bots[name].choose, Random(dice.getrandbits(63))
        return lambda match: choose(match, seat, rng)

    ours = player(0, trial.plan.bot)
    if trial.plan.scenarios:
        return [ours, *(player(seat, trial.plan.bot) for seat in range(1, len(trial.decks)))]
    if trial.plan.opponents:
        return [ours, player(1, trial.plan.opponent_bot)]
    return [ours, *[trial.game.table.goldfish_move] * (len(trial.decks) - 1)]
