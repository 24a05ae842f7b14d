"""What the learned bots can tell a person: how each move would turn out, and why in plain words."""

from collections import defaultdict
from random import Random
from typing import Any, Final, NamedTuple

from rules.core.bots.coach import Coach, worth_of
from rules.core.bots.judge import Judge, Ranking
from rules.core.bots.master import DEALS, DOUBT, Line, shortlist, try_once
from rules.core.bots.planner import Planner
from rules.core.learning.features import NO_FEATURES, Candidate
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

WORTH_SAYING: Final = 0.4  # the least lead in one of `Encoder.assets`

LEAVES_MORE: Final = Text(
    "By the end of the turn, this should leave {asset} than the next best move would.",
    "与次优的操作相比，这样做到回合结束时应能{asset}。",
)
CLOSE_CALL: Final = Text(
    "It gains little this turn over the next best move, but the bot’s practice games favour it.",
    "与次优的操作相比，它在本回合的收益相差不大，但机器人的练习对局更支持这样做。",
)


class Advice(NamedTuple):
    move: Move
    chance: float  # of winning after it, from what the seat knows
    reason: Text | None = None  # only the best move has one


def weigh(
    judge: Judge, coach: Coach[Any], match: Match, rng: Random, also: Move | None
) -> list[Advice]:
    """Unlike in play, every move is tried in every deal, so that their chances compare."""
    ranking = judge.ranking(match)
    lines = shortlist(ranking)
    for move in (also, _next_best(ranking, lines[0].candidate.move)):
        if move is not None and all(line.candidate.move != move for line in lines):
            lines.append(_line_of(ranking, move))
    for _ in range(DEALS):
        lines = try_once(judge, match, lines, rng)
    by_move: dict[Move, Line] = {}
    for line in lines:
        by_move.setdefault(line.candidate.move, line)
    best, *others = by_move.values()
    move = best.candidate.move
    reason = _coach_reason(coach, match, move) or _contrast(judge, match, best, *others[:1])
    return [
        Advice(move, best.chance, reason),
        *(Advice(line.candidate.move, line.chance) for line in others),
    ]


def hint(judge: Judge, coach: Coach[Any], match: Match, rng: Random) -> tuple[Move, Text]:
    ranking = judge.ranking(match)
    move = Planner(judge).choose(match, rng)
    if reason := _coach_reason(coach, match, move):
        return move, reason
    lines = [_line_of(ranking, each) for each in (move, _next_best(ranking, move)) if each]
    for _ in range(DEALS):
        try_once(judge, match, lines, rng)
    return move, _contrast(judge, match, *lines)


def _next_best(ranking: Ranking, move: Move) -> Move | None:
    return next((other.move for _, other in ranking if other.move != move), None)


def _line_of(ranking: Ranking, move: Move) -> Line:
    """A move that is no candidate is just like one that is, so it counts as a doubtful one."""
    for score, candidate in ranking:
        if candidate.move == move:
            return Line(candidate, min(ranking[0][0] - score, DOUBT))
    return Line(Candidate(move, NO_FEATURES), DOUBT)


def _coach_reason(coach: Coach[Any], match: Match, move: Move) -> Text | None:
    """A rule of thumb is a true reason only for a move that it rates best."""
    options = coach.options(match)
    best = max(map(worth_of, options))
    return next((coach.explain(match, o) for o in options if o[:2] == (best, move)), None)


def _contrast(judge: Judge, match: Match, line: Line, rival: Line | None = None) -> Text:
    leads: dict[Text, float] = defaultdict(float)
    for sign, ends in ((1, line.ends), (-1, (rival or line).ends)):
        for end in ends:
            for asset, amount in judge.encoder.assets(end, match.to_act or 0).items():
                leads[asset] += sign * amount / len(ends)
    asset = max(leads, key=leads.__getitem__)
    return LEAVES_MORE.format(asset=asset) if leads[asset] >= WORTH_SAYING else CLOSE_CALL
