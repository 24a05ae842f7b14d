"""What the learned bots can tell a person: how each move would turn out, and why in plain words."""

from collections import defaultdict
from random import Random
from typing import Any, Final, NamedTuple

from rules.core.bots.coach import Coach, worth_of
from rules.core.bots.judge import Ranking
from rules.core.bots.learned import LearnedBot, Line
from rules.core.learning.features import Candidate, Features
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

WORTH_SAYING: Final = 0.4  # the least lead in one of `Encoder.assets`

LEAVES_MORE: Final = Text(
    "By the end of the turn, this should leave {asset} than the next best move would.",
    "与次优的操作相比，这样做到回合结束时应能{asset}。",
)
PAYS_LATER: Final = Text(
    "It gains nothing at once over the next best move, but in the bot’s practice games such"
    " moves paid off later.",
    "与次优的操作相比，它没有立竿见影的收益，但在机器人的练习对局中，这类操作之后会有回报。",
)


class Advice(NamedTuple):
    move: Move
    chance: float  # of winning after it, from what the seat knows
    reason: Text | None = None  # only the best move has one


def weigh(
    master: LearnedBot, coach: Coach[Any], match: Match, rng: Random, also: Move | None
) -> list[Advice]:
    """Unlike in play, every move is tried in every deal, so that their chances compare."""
    ranking = master.judge.ranking(match)
    lines = master.shortlist(ranking)
    for move in (also, *_rivals(coach, match, lines[0].candidate.move)[:1]):
        if move is not None and all(line.candidate.move != move for line in lines):
            lines.append(_line_of(master, ranking, move))
    for _ in range(master.effort.deals):
        master.try_once(match, lines, rng)
    by_move: dict[Move, Line] = {}
    for line in sorted(lines, key=lambda line: line.promise, reverse=True):
        by_move.setdefault(line.candidate.move, line)
    best, *others = by_move.values()
    reason = _coach_reason(coach, match, best.candidate.move) or _contrast(
        master, match, best, others
    )
    return [
        Advice(best.candidate.move, best.chance, reason),
        *(Advice(line.candidate.move, line.chance) for line in others),
    ]


def reason_for(
    master: LearnedBot, coach: Coach[Any], match: Match, move: Move, rng: Random
) -> Text:
    if reason := _coach_reason(coach, match, move):
        return reason
    ranking = master.judge.ranking(match)
    others = [candidate.move for _, candidate in ranking if candidate.move != move]
    lines = [_line_of(master, ranking, each) for each in (move, *others[:1])]
    for _ in range(master.effort.deals):
        master.try_once(match, lines, rng)
    return _contrast(master, match, lines[0], lines[1:])


def _rivals(coach: Coach[Any], match: Match, move: Move) -> list[Move]:
    """The other moves that look best by rules of thumb."""
    options = sorted(coach.options(match), key=worth_of, reverse=True)
    return [other for _, other, _ in options if other != move]


def _line_of(master: LearnedBot, ranking: Ranking, move: Move) -> Line:
    """A move that is no candidate is just like one that is, so it counts as a doubtful one."""
    least = ranking[0][0] - master.effort.doubt
    unlisted = (least, Candidate(move, Features((), ())))
    score, candidate = next((each for each in ranking if each[1].move == move), unlisted)
    return Line(candidate, master.effort.trust * (max(score, least) - ranking[0][0]))


def _coach_reason(coach: Coach[Any], match: Match, move: Move) -> Text | None:
    """A rule of thumb is a true reason only for a move that it rates best."""
    options = coach.options(match)
    best = max(map(worth_of, options))
    return next((coach.explain(match, o) for o in options if o[:2] == (best, move)), None)


def _contrast(master: LearnedBot, match: Match, line: Line, others: list[Line]) -> Text:
    assets, seat = master.judge.encoder.assets, match.to_act or 0
    leads: dict[Text, float] = defaultdict(float)
    for ours, theirs in zip(line.ends, others[0].ends if others else (), strict=False):
        for (asset, have), would in zip(
            assets(ours, seat).items(), assets(theirs, seat).values(), strict=True
        ):
            leads[asset] += (have - would) / len(line.ends)
    if max(leads.values(), default=0) < WORTH_SAYING:
        return PAYS_LATER
    return LEAVES_MORE.format(asset=max(leads, key=leads.__getitem__))
