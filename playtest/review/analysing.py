"""One seat's chance of winning through a game, and the decisions at which it turned.

The bots judge by what that seat knew, so nothing found here tells of another's hidden cards.
`master` looks once at the decisions after which the chance fell furthest. Among so many, some
look bad by the luck of its deals, so the figures that are kept come from further looks alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean
from typing import Literal

from msgspec import Struct

from longbox.jobs.progress import Progress
from longbox.web.language import bilingual
from playtest import history, snapshots
from playtest.review.replays import Replay
from playtest.snapshots import Cause
from rules.core import bots
from rules.core.bots import Advice
from rules.core.match import Match
from rules.core.views import REFEREE, CardView, Move, View
from rules.core.wording import MENTION, Text, mention, same

MAX_POINTS = 1_000  # on the chart. A longer game is sampled evenly
MAX_WEIGHED = 60
MAX_SUSPECTS, MAX_SWINGS = 6, 2  # decisions that get the further looks
FURTHER_LOOKS = 3
MAX_TURNING_POINTS = 5
MISTAKE = 0.04  # the least chance of winning that a move must cost to be called one
SWING = 0.15  # the least change that is marked, though the game's largest always is

Verdict = Literal["mistake", "close", "same", "unknown"]


class Point(Struct):
    step: int
    chance: float


class Weighed(Struct):
    move: Move
    label: Text
    chance: float  # of winning after it, as `master` reckons


class TurningPoint(Struct):
    step: int  # at which the seat had to decide
    turn: int
    before: float
    after: float  # the chance at the seat's next decision
    verdict: Verdict  # on `played`, beside `best`
    played: Weighed | None  # None where no one move of today's rules leads to the next step
    best: Weighed
    reason: Text


class Findings(Struct):
    chances: list[Point]
    turning_points: list[TurningPoint]


@dataclass
class Decision:
    step: int
    before: float
    after: float

    @property
    def fall(self) -> float:
        return self.before - self.after


def analyse(replay: Replay, seat: int, progress: Progress) -> Findings:
    chances, decisions = _follow(replay, seat, progress)
    weighing = bilingual("Weighing the decisions…")
    falls = sorted(decisions, key=lambda each: -each.fall)[:MAX_WEIGHED]
    swings = sorted(decisions, key=lambda each: -abs(each.fall))[:MAX_SWINGS]
    swings[1:] = [each for each in swings[1:] if abs(each.fall) >= SWING]
    total = len(falls) + (MAX_SUSPECTS + len(swings)) * FURTHER_LOOKS

    glanced: list[tuple[float, Decision]] = []
    for decision in falls:
        progress(len(glanced), total, weighing)
        glanced.append((_cost(_Question(replay, decision).judge(range(1))), decision))
    glanced.sort(key=lambda each: -each[0])
    suspects = [decision for cost, decision in glanced[:MAX_SUSPECTS] if cost >= MISTAKE]

    found: list[TurningPoint] = []
    for done, decision in enumerate(swings + [each for each in suspects if each not in swings]):
        progress(len(falls) + done * FURTHER_LOOKS, total, weighing)
        point = _Question(replay, decision).judge(range(1, FURTHER_LOOKS + 1))
        if decision in swings or point.verdict == "mistake":
            found.append(point)
    found.sort(key=lambda point: -max(_cost(point), abs(point.before - point.after)))
    return Findings(chances, sorted(found[:MAX_TURNING_POINTS], key=lambda point: point.step))


def _follow(replay: Replay, seat: int, progress: Progress) -> tuple[list[Point], list[Decision]]:
    table, count = replay.table, replay.last - replay.first + 1
    following, stride = bilingual("Following the game…"), ceil(count / MAX_POINTS)
    answered = {
        step.number - 1
        for step in snapshots.read(table.pk, replay.first, replay.last)
        if step.seat == seat and step.cause in (Cause.MOVE, Cause.BOT)
    }
    chances: list[Point] = []
    own: list[Point] = []
    for step in snapshots.read(table.pk, replay.first, replay.last):
        progress(step.number - replay.first, count, following)
        is_unseen = step.private_to not in (None, seat) and step.public_step != step.number
        if is_unseen or (replay.last - step.number) % stride:
            continue
        match = history.moment_of(table, step).match
        chances.append(Point(step.number, round(bots.win_chance(table.game, match, seat), 3)))
        if step.number in answered and match.to_act == seat and len(match.legal_moves()) > 1:
            own.append(chances[-1])
    pairs = pairwise([*own, *chances[-1:]])
    return chances, [Decision(now.step, now.chance, then.chance) for now, then in pairs]


def _cost(point: TurningPoint) -> float:
    return point.best.chance - point.played.chance if point.played else 0


class _Question:
    """A decision, with its match loaded."""

    def __init__(self, replay: Replay, decision: Decision) -> None:
        self.table, self.decision = replay.table, decision
        self.match = history.moment_at(self.table, decision.step).match

    def judge(self, seeds: range) -> TurningPoint:
        """Each seed is one look by `master`, and every look weighs the same moves."""
        game, match, decision, move = self.table.game, self.match, self.decision, self._played()
        looks = [bots.weigh_moves(game, match, Random(seed), also=move) for seed in seeds]
        best, choice = max(
            ((self._weighed(look[0].move, looks), look[0]) for look in looks),
            key=lambda each: each[0].chance,
        )
        played = None if move is None else self._weighed(move, looks)
        where = decision.step, match.round_number() or match.turn, decision.before, decision.after
        assert choice.reason
        return TurningPoint(*where, _verdict(played, best), played, best, choice.reason)

    def _weighed(self, move: Move, looks: list[list[Advice]]) -> Weighed:
        label = _label(self.match.view(self.match.to_act or 0), move)
        chance = fmean(advice.chance for look in looks for advice in look if advice.move == move)
        return Weighed(move, label, round(chance, 3))

    def _played(self) -> Move | None:
        """Steps hold positions and no moves, so it is the one that leads to the next step."""
        reached = history.moment_at(self.table, self.decision.step + 1).match
        seen = reached.view(REFEREE)
        alike = [(move, tried) for move, tried in self._outcomes() if tried.view(REFEREE) == seen]
        if len(alike) > 1:
            alike = [(move, tried) for move, tried in alike if tried.save() == reached.save()]
        return alike[0][0] if alike else None

    def _outcomes(self) -> Iterator[tuple[Move, Match]]:
        for move in self.match.legal_moves():
            tried = self.match.copy()
            tried.play(move)
            history.play_goldfish(self.table, tried)
            yield move, tried


def _label(view: View, move: Move) -> Text:
    """A button under a card may say only "Attack". Away from the card, it must name it too."""
    assert view.prompt
    choice = next(choice for choice in view.prompt.choices if choice.move == move)
    card = next((card for card in view.cards() if card.id == choice.card), None)
    if card is None or MENTION.search(choice.label.en):
        return choice.label
    name = same(mention(card.code)) if card.code else _place_of(view, card)
    return bilingual("{move}: {card}").format(move=choice.label, card=name)


def _place_of(view: View, card: CardView) -> Text:
    for zone in view.zones:
        if card in zone.cards:
            place = bilingual("card {number} of {zone}")
            return place.format(number=zone.cards.index(card) + 1, zone=zone.label)
    return bilingual("Hidden card")


def _verdict(played: Weighed | None, best: Weighed) -> Verdict:
    if played is None:
        return "unknown"
    if best.chance - played.chance >= MISTAKE:
        return "mistake"
    return "same" if played.label == best.label else "close"  # two copies of a card read alike
