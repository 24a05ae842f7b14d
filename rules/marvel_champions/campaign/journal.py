"""A campaign as the steps taken so far, each with the log that it left."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

from msgspec import Struct

from rules.core.cards import Pool
from rules.core.wording import Refusal, Text, mention
from rules.marvel_champions.campaign import results, setup
from rules.marvel_champions.campaign.log import Log, Seat
from rules.marvel_champions.campaign.questions import Interview, Question, Unanswered
from rules.marvel_champions.engine.result import Result
from rules.marvel_champions.library import Kit, library
from rules.marvel_champions.terms import ALLY
from rules.marvel_champions.uniqueness import title_of

MAX_SEATS = 4
MAX_STEPS = 1000

SEAT_COUNT = Text("A campaign has one to four players.", "战役需要一至四位玩家。")
NO_HERO = Text("The deck of player {number} has no hero.", "{number}号玩家的卡组没有英雄。")
SAME_IDENTITY = Text(
    "{first} and {second} are the same character, so they cannot share a campaign.",
    "{first}与{second}是同一角色，不能参加同一场战役。",
)
NOT_NOW = Text("The campaign is not at that step.", "战役当前不在该步骤。")
BAD_ANSWER = Text("That is not an answer to: {question}", "这不是该问题的有效回答：{question}")
NO_STEP = Text("The log has no such step.", "日志中没有该步骤。")
TOO_LONG = Text("A campaign log holds at most 1,000 steps.", "战役日志最多记录 1,000 个步骤。")

STARTED = Text("The campaign began.", "战役开始。")
BEGAN = Text("Scenario {number}: against {villain}.", "剧本{number}：对抗{villain}。")
ANSWERED = Text("{question} {answer}.", "{question}{answer}。")
TABLE_WON = Text("The game on the table was won.", "牌桌上的对局获胜。")
TABLE_LOST = Text("The game on the table was lost.", "牌桌上的对局失败。")

PROCEDURES = {"setup": setup.prepare, "playing": results.conclude}


class Step(Struct, frozen=True):
    text: Text
    log: Log
    from_table: bool = False


class Journal(Struct):
    """Steps after `at` were undone. They can be redone until another step is taken.

    Each keeps a whole log, so a stored campaign never depends on replaying its rules.
    """

    steps: list[Step]
    at: int = 0
    format: int = 1

    @classmethod
    def start(cls, pool: Pool, heroes: Sequence[object], *, expert: bool, seed: int) -> Self:
        seats = [_seat(kit, pool) for kit in _kits(pool, heroes)]
        return cls([Step(STARTED, Log(seats, expert, seed))])

    @property
    def log(self) -> Log:
        return self.steps[self.at].log

    @property
    def question(self) -> Question | None:
        return _advance(self.log)[1]

    def begin_scenario(self) -> None:
        """Leave deck editing. The caller has seen that every deck is legal."""
        log = self._draft("editing")
        log.status = "setup"
        self._take(BEGAN.format(number=log.scenario, villain=mention(log.villain)), log)

    def answer(self, key: str, answer: Any) -> None:
        question = self.question
        if question is None or question.key != key:
            raise Refusal(NOT_NOW)
        if not question.accepts(answer):
            raise Refusal(BAD_ANSWER.format(question=question.text))
        log = deepcopy(self.log)
        log.answers[key] = answer
        self._take(ANSWERED.format(question=question.text, answer=question.spell(answer)), log)

    def record(self, result: Result) -> None:
        log = self._draft("playing")
        log.answers = results.answers_from(result, log)
        self._take(TABLE_WON if result.won else TABLE_LOST, log, from_table=True)

    def go_to(self, step: int) -> None:
        """Undo every later step, or redo up to this one."""
        if not 0 <= step < len(self.steps):
            raise Refusal(NO_STEP)
        self.at = step

    def _draft(self, status: str) -> Log:
        if self.log.status != status:
            raise Refusal(NOT_NOW)
        return deepcopy(self.log)

    def _take(self, text: Text, log: Log, from_table: bool = False) -> None:
        if self.at + 1 >= MAX_STEPS:
            raise Refusal(TOO_LONG)
        self.steps[self.at + 1 :] = [Step(text, _advance(log)[0], from_table)]
        self.at += 1


def _advance(log: Log) -> tuple[Log, Question | None]:
    """The log after its procedure, if that has all its answers; else the next question."""
    if log.status not in PROCEDURES:
        return log, None
    after = deepcopy(log)
    try:
        PROCEDURES[log.status](after, Interview(log.answers))
    except Unanswered as stop:
        return log, stop.question
    after.answers = {}
    return after, None


def _kits(pool: Pool, heroes: Sequence[object]) -> list[Kit]:
    if not 1 <= len(heroes) <= MAX_SEATS:
        raise Refusal(SEAT_COUNT)
    kits: list[Kit] = []
    for number, hero in enumerate(heroes, 1):
        if (kit := library(pool).kit(hero)) is None:
            raise Refusal(NO_HERO.format(number=number))
        for other in kits:
            if title_of(other.hero).matches(title_of(kit.hero)):
                names = {"first": mention(other.hero.code), "second": mention(kit.hero.code)}
                raise Refusal(SAME_IDENTITY.format(**names))
        kits.append(kit)
    return kits


def _seat(kit: Kit, pool: Pool) -> Seat:
    allies = tuple(code for code in kit.required if pool[code].kind == ALLY)
    return Seat(kit.hero.code, kit.hero.stats.get("health", 1), allies)
