"""Games that the network plays against itself, many at once, and the lessons drawn from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np

from rules.core.learning import layers
from rules.core.learning.features import Candidate, Encoder, Features
from rules.core.learning.layers import Array, Layer, Table
from rules.core.learning.lessons import Lessons
from rules.core.match import Match

MAX_DECISIONS: Final = 1500  # a game that has not ended by then is a draw
GLANCES: Final = 0.04  # how often a seat values a position in the middle of another's turn
HINDSIGHT: Final = 0.92  # how much of a later surprise is laid to a position's value
# How far a move is judged by what follows a later position, and not by that position's value: the
# lambda of generalised advantage estimation. Little luck comes into a plan, and much after it.
FORESIGHT: Final = 0.75
IN_A_PLAN: Final = 0.95
PAST_A_STOP: Final = 0.4


@dataclass
class _Game:
    match: Match
    rows: list[list[int]]  # each seat's lessons
    last_seat: int | None = None
    candidates: list[Candidate] = field(default_factory=list)
    position: Features | None = None  # in which they are offered
    stop: dict[int, Features] = field(default_factory=dict)  # where a seat's plan would have ended


def play(
    matches: Sequence[Match],
    encoder: Encoder[Any],
    layer: Layer,
    embeddings: Array,
    row_of: Callable[[str], int],
    rng: np.random.Generator,
) -> Lessons:
    """Plays the matches out in step, so that one pass through the network serves them all."""
    games = [_Game(match, [[] for _ in range(match.seats)]) for match in matches]
    values: list[float] = []
    foresights: list[float] = []
    steps, playing = [], games
    for _ in range(MAX_DECISIONS):
        if not (playing := [game for game in playing if _reach_a_choice(game, encoder)]):
            break
        seen = [(game, game.match.to_act or 0) for game in playing]
        watchers, stopped = _watchers(playing, rng), [game for game in games if game.stop]
        seen += watchers
        views = [game.position for game in playing if game.position]
        views += [encoder.position(game.match, seat) for game, seat in watchers]
        foresights += [IN_A_PLAN if encoder.is_planned(g.match) else FORESIGHT for g, _ in seen]
        for game in stopped:  # first, since it came before the prompt that the game is at
            seat, view = game.stop.popitem()
            game.rows[seat].append(len(foresights))
            foresights.append(PAST_A_STOP)
            views.append(view)
        for row, (game, seat) in enumerate(seen, len(values)):
            game.rows[seat].append(row)
        offered = [candidate.features for game in playing for candidate in game.candidates]
        positions, moves = (Table.of(rows, row_of) for rows in (views, offered))
        counts, chosen = np.zeros((2, len(views)), np.intp)
        counts[: len(playing)] = [len(game.candidates) for game in playing]
        trunk, value = layers.assess(layer, positions.inputs(embeddings))
        scores = log_softmax(layers.score(layer, trunk, moves.inputs(embeddings), counts), counts)
        lots = (scores + rng.gumbel(size=len(scores))).tolist()
        log_chance, start = np.zeros(len(views), np.float32), 0
        for row, game in enumerate(playing):
            own = lots[start : start + len(game.candidates)]
            chosen[row] = choice = own.index(max(own))
            log_chance[row], start = scores[start + choice], start + len(own)
            game.last_seat = game.match.to_act
            _move(game, encoder, game.candidates[choice])
        values += sigmoid(value).tolist()
        steps.append(Lessons(positions, moves, counts, chosen, log_chance, value, value))
    advantage, target = _hindsight(games, values, foresights)
    return Lessons.joined(steps)._replace(advantage=advantage, target=target)


def sigmoid(log_odds: Array) -> Array:
    chance: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chance


def log_softmax(scores: Array, counts: Array) -> Array:
    """The log of each move's chance, among the moves of its own position."""
    counts = counts[counts > 0]
    starts = counts.cumsum() - counts
    scores = scores - np.maximum.reduceat(scores, starts).repeat(counts)
    logs: Array = scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(counts)
    return logs


def _reach_a_choice(game: _Game, encoder: Encoder[Any]) -> bool:
    for _ in range(MAX_DECISIONS):
        if game.match.to_act is None:
            break
        game.candidates, game.position = encoder.choice(game.match)
        if game.position:
            return True
        _move(game, encoder, game.candidates[0])
    return False


def _move(game: _Game, encoder: Encoder[Any], candidate: Candidate) -> None:
    """The network must also learn to value a position just as a plan leaves it."""
    match, seat = game.match, game.match.to_act or 0
    if encoder.is_planned(match) and encoder.stops_short(world := match.copy(), candidate.move):
        game.stop[seat] = encoder.position(world, seat)
    encoder.play(match, candidate)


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


def _hindsight(
    games: list[_Game], values: list[float], foresights: list[float]
) -> tuple[Array, Array]:
    advantage, target = [0.0] * len(values), [0.0] * len(values)
    for game in games:
        for seat, rows in enumerate(game.rows):
            later, credit, surprise = game.match.result(seat), 0.0, 0.0
            for row in reversed(rows):
                change, later = later - values[row], values[row]
                advantage[row] = change + credit
                credit = foresights[row] * advantage[row]
                surprise = change + HINDSIGHT * surprise
                target[row] = later + surprise
    credits = np.array(advantage, np.float32)
    return (credits - credits.mean()) / (credits.std() + 1e-6), np.array(target, np.float32)
