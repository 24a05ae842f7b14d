"""Games that the network plays against itself, many at once, and the lessons drawn from them.

The network draws its move by lot, and learns from how the game went on. But where `learned` would
plan, it makes its likeliest move or, in some turns, is shown the planner's and learns that.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final

import numpy as np

from rules.core.bots.judge import Judge, ranked
from rules.core.bots.planner import Planner
from rules.core.learning import layers
from rules.core.learning.features import Candidate, Encoder, Features
from rules.core.learning.layers import Array, Table, log_softmax, sigmoid
from rules.core.learning.lessons import Lessons
from rules.core.learning.pupil import Pupil
from rules.core.match import Match

MAX_DECISIONS: Final = 1500  # a game that has not ended by then is a draw
GLANCES: Final = 0.04  # how often a seat values a position in the middle of another's turn
PLANS_EVERY: Final = 3  # turns. Planning is slow, and values need many games
WHIMS: Final = 0.5  # how often the planner also tries a move that the network would not
# How much of a later surprise is laid to a move (the lambda of generalised advantage estimation),
# and to a position's value.
FORESIGHT: Final = 0.75
HINDSIGHT: Final = 0.92


@dataclass
class _Game:
    match: Match
    encoder: Encoder[Any]
    planner: Planner
    dice: Random
    number: int
    rows: list[list[int]]  # each seat's lessons
    last_seat: int | None = None
    candidates: list[Candidate] = field(default_factory=list)
    position: Features | None = None  # in which they are offered

    def reach_a_choice(self) -> bool:
        for _ in range(MAX_DECISIONS):
            if self.match.to_act is None:
                break
            self.candidates, self.position = self.encoder.choice(self.match)
            if self.position:
                return True
            self.move([0], [0])
        return False

    def move(self, scores: list[float], lots: list[float]) -> tuple[int, bool, bool]:
        """Returns which candidate it was, whether it was drawn by lot, and whether it is taught."""
        match, candidates = self.match, self.candidates
        is_drawn = not self.encoder.is_planned(match)
        if is_drawn or (self.number + match.turn) % PLANS_EVERY:
            weighed = lots if is_drawn else scores
            self.encoder.play(match, candidates[choice := weighed.index(max(weighed))])
            return choice, is_drawn, False
        match.play(move := self.planner.choose(match, self.dice, ranked(scores, candidates)))
        moves = [candidate.move for candidate in candidates]
        is_taught = self.planner.has_compared and move in moves
        return moves.index(move) if is_taught else 0, False, is_taught


def play(matches: Sequence[Match], encoder: Encoder[Any], pupil: Pupil, dice: Random) -> Lessons:
    """Plays the matches out in step, so that one pass through the network serves them all."""
    judge, rng = Judge(encoder, lambda: pupil), np.random.default_rng(dice.getrandbits(63))
    games = [
        _Game(match, encoder, Planner(judge, WHIMS), dice, n, [[] for _ in range(match.seats)])
        for n, match in enumerate(matches)
    ]
    values: list[float] = []
    steps, playing = [], games
    for _ in range(MAX_DECISIONS):
        if not (playing := [game for game in playing if game.reach_a_choice()]):
            break
        seen = [(game, game.match.to_act or 0) for game in playing]
        watchers = _watchers(playing, rng)
        for row, (game, seat) in enumerate(seen + watchers, len(values)):
            game.rows[seat].append(row)
        views = [game.position for game in playing if game.position]
        views += [encoder.position(game.match, seat) for game, seat in watchers]
        steps.append(_step(playing, views, pupil, rng))
        values += steps[-1].target.tolist()
    lessons = Lessons.joined(steps)
    credits, target = _hindsight(games, values)
    drawn = credits[lessons.advantage > 0]
    advantage = (credits - drawn.mean()) / (drawn.std() + 1e-6) * lessons.advantage
    return lessons._replace(advantage=advantage, target=target)


def _step(
    games: list[_Game], views: list[Features], pupil: Pupil, rng: np.random.Generator
) -> Lessons:
    """One move in each game. For now a target is the value, and an advantage 1 if there is any."""
    offered = [candidate.features for game in games for candidate in game.candidates]
    positions, moves = (Table.of(rows, pupil.rows.__getitem__) for rows in (views, offered))
    counts, chosen = np.zeros((2, len(views)), np.intp)
    log_chance, is_drawn, is_taught = np.zeros((3, len(views)), np.float32)
    counts[: len(games)] = [len(game.candidates) for game in games]
    trunk, value = layers.assess(pupil.layer, positions.inputs(pupil.embeddings))
    odds = layers.score(pupil.layer, trunk, moves.inputs(pupil.embeddings), counts)
    logs = log_softmax(odds, counts)
    scores, lots, start = logs.tolist(), (logs + rng.gumbel(size=len(logs))).tolist(), 0
    for row, game in enumerate(games):
        own, game.last_seat = slice(start, start + len(game.candidates)), game.match.to_act
        chosen[row], is_drawn[row], is_taught[row] = game.move(scores[own], lots[own])
        log_chance[row], start = scores[start + chosen[row]], own.stop
    return Lessons(
        positions, moves, counts, chosen, log_chance, is_drawn, is_taught, sigmoid(value)
    )


def _watchers(games: list[_Game], rng: np.random.Generator) -> list[tuple[_Game, int]]:
    """Looking ahead mostly stops just as a seat hands over, so it must learn to value that."""
    found = []
    for game, lot in zip(games, rng.random(len(games)).tolist(), strict=True):
        match = game.match
        if game.last_seat is not None and game.last_seat != match.to_act:
            found.append((game, game.last_seat))
        elif lot < GLANCES and match.seats > 1:
            found.append((game, ((match.to_act or 0) + 1) % match.seats))
    return found


def _hindsight(games: list[_Game], values: list[float]) -> tuple[Array, Array]:
    """How much better each row turned out than was expected, and its value with hindsight."""
    credits, target = [0.0] * len(values), [0.0] * len(values)
    for game in games:
        for seat, rows in enumerate(game.rows):
            later, credit, surprise = game.match.result(seat), 0.0, 0.0
            for row in reversed(rows):
                change, later = later - values[row], values[row]
                credits[row] = credit = change + FORESIGHT * credit
                surprise = change + HINDSIGHT * surprise
                target[row] = later + surprise
    return np.array(credits, np.float32), np.array(target, np.float32)
