"""Plays a scenario's steps."""

from typing import Any

from rules.core.cards import Pool
from rules.core.free_moves import free_move_named
from rules.core.game import Game
from rules.core.match import IllegalMove
from rules.core.positions import require
from rules.core.scenarios.expecting import OFFERS, ScenarioFailed, differences, words_in
from rules.core.scenarios.facts import seat_name
from rules.core.scenarios.file import Scenario, ScenarioError
from rules.core.scenarios.naming import Names
from rules.core.scenarios.setting_up import Layout, pool_for
from rules.core.views import REFEREE, Move, Prompt, seat_word
from rules.core.wording import Text, listed

NOT_OPEN = Text(
    "Step {number}, “{step}”, is not an answer to “{prompt}”. Open to {seat}: {moves}.",
    "第{number}步“{step}”不是“{prompt}”的有效回答。{seat}可以：{moves}。",
)
UNANSWERED = Text(
    "The steps leave “{prompt}” unanswered. Open to {seat}: {moves}.",
    "步骤结束时“{prompt}”尚未回答。{seat}可以：{moves}。",
)
TOO_LATE = Text(
    "Step {number}, “{step}”, comes after the end of the game.",
    "第{number}步“{step}”时对局已结束。",
)
BAD_STEP = Text("Step {number} is not understood: {step}", "无法理解第{number}步：{step}")
FREE_REFUSED = Text(
    "Step {number}, a free move, is refused: {cause}", "第{number}步的自由操作被拒绝：{cause}"
)
FAILED = Text("After step {number}: {differences}.", "第{number}步之后：{differences}。")
NO_EXPECTATION = Text(
    "The scenario has no “expect”, so it checks nothing.", "场景没有“expect”，没有检查任何内容。"
)
UNREAD = Text(
    "The text of {code} is not played. {why} If that is meant, give the card “manual: true”.",
    "{code}的效果不会被执行。{why}若确实如此，请为该卡加上“manual: true”。",
)

UNKNOWN_ARGUMENT = Text(
    "Step {number}: the free move “{verb}” takes no “{key}”.",
    "第{number}步：自由操作“{verb}”没有“{key}”这一项。",
)

GO = "go"  # answers a pause that only informs

Step = str | dict[str, Any]


def run_scenario(scenario: Scenario, game: Game, pool: Pool) -> "Run":
    """Raises ScenarioError, naming the first thing that did not go as written."""
    run = Run(scenario, game, pool)
    kinds = {key for step in scenario.steps if isinstance(step, dict) for key in step}
    for code, card in scenario.cards.items():
        if (why := run.pool[code].reading.manual) and not (card.manual or "free" in kinds):
            raise ScenarioError(UNREAD.format(code=code, why=why))
    steps = [*scenario.steps, {"expect": scenario.expect}]
    for step, waits in zip(scenario.steps, waiting := _waits_at_a_pause(steps), strict=False):
        if not waits:
            run.pass_pauses()
        run.take(step)
    if not waiting[-1]:
        run.pass_pauses()
    if OFFERS.isdisjoint(scenario.expect):
        run.check_nothing_is_pending()
    if scenario.expect:
        run.check(scenario.expect)
    elif "expect" not in kinds:
        raise ScenarioError(NO_EXPECTATION)
    return run


def _waits_at_a_pause(steps: list[Step]) -> list[bool]:
    """For each step, whether it is meant for a pause, if the game has come to one."""
    waits: list[bool] = []
    for step in reversed(steps):
        match step:
            case {"expect": dict(wanted)}:
                is_about_it = any(GO in words_in(key, wanted.get(key)) for key in OFFERS)
                waits.append(is_about_it or (any(waits[-1:]) and not _only_absent(wanted)))
            case {"coach": _} | {"otherwise": _}:
                waits.append(any(waits[-1:]))
            case dict():
                waits.append("free" in step or any(map(_is_go, step.values())))
            case _:
                waits.append(_is_go(step))
    return waits[::-1]


def _only_absent(wanted: dict[str, Any]) -> list[str]:
    """The steps under `not_offered`, if no `offered` says which prompt is meant."""
    return [] if wanted.get("offered") else words_in("not_offered", wanted.get("not_offered"))


def _is_go(words: object) -> bool:
    return str(words).casefold() == GO


class Run:
    """A scenario's position as a live `match`, on `pool`, before any step is taken."""

    def __init__(self, scenario: Scenario, game: Game, pool: Pool) -> None:
        self.game, self.pool = game, pool_for(scenario, game, pool)
        layout = Layout(scenario, game, self.pool)
        self.match = game.table.arrange(self.pool, layout.position)
        for seat in scenario.conceded:
            self.match.concede(self._seat(seat))
        self.names = Names(self.match, self.pool, layout.labels, layout.codes)
        self.moves: list[Move] = []  # those played, up to the first free move
        # A lesson's words, by how many moves have been played when they are said.
        self.coaching: dict[int, Text] = {}
        self.corrections: dict[int, Text] = {}
        self._steps_taken = 0
        self._has_moved_freely = False

    def take(self, step: Step) -> None:
        self._steps_taken += 1
        match step:
            case str():
                self._answer(step, None)
            case {"expect": dict(wanted)} if len(step) == 1:
                self.check(wanted)
            case {"free": dict(arguments)} if len(step) == 1:
                self._free_move(arguments)
            case {"coach": [str(english), str(chinese)]} if len(step) == 1:
                self.coaching[len(self.moves)] = Text(english, chinese)
            case {"otherwise": [str(english), str(chinese)]} if len(step) == 1:
                self.corrections[len(self.moves)] = Text(english, chinese)
            case dict() if len(step) == 1 and isinstance(words := next(iter(step.values())), str):
                self._answer(words, next(iter(step)))
            case _:
                raise ScenarioError(BAD_STEP.format(number=self._steps_taken, step=step))

    def pass_pauses(self) -> None:
        while self.names.open_moves() == [(GO,)]:
            self._play((GO,))

    def check_nothing_is_pending(self) -> None:
        prompt = self._prompt()
        if prompt and (prompt.source or prompt.cancellable or self._bars_the_way(prompt)):
            raise ScenarioFailed(UNANSWERED.format(**self.names.question()))

    def check(self, wanted: dict[str, Any]) -> None:
        if found := list(differences(wanted, self.game, self.names)):
            raise ScenarioFailed(FAILED.format(number=self._steps_taken, differences=listed(found)))
        if absent := _only_absent(wanted):
            self._check_could_be_offered(absent)

    def _check_could_be_offered(self, steps: list[str]) -> None:
        """While some other question bars the way, it proves nothing that they are not."""
        prompt = self._prompt()
        is_about_it = any(self.names.moves_beginning(step.split()[0]) for step in steps)
        if prompt and self._bars_the_way(prompt) and not is_about_it:
            raise ScenarioFailed(UNANSWERED.format(**self.names.question()))

    def _bars_the_way(self, prompt: Prompt) -> bool:
        """Whether it cannot be declined. Before play has begun, nothing waits behind it."""
        is_in_play = self.match.view(REFEREE).phase != "setup"
        return is_in_play and not any(choice.ends for choice in prompt.choices)

    def _prompt(self) -> Prompt | None:
        return None if self.match.to_act is None else self.match.view(self.match.to_act).prompt

    def _answer(self, words: str, seat: str | None) -> None:
        move = self.names.move(words) if seat in (None, seat_name(self.match.to_act)) else None
        if move is not None:
            self._play(move)
        elif not _is_go(words):
            step = f"{seat}: {words}" if seat else words
            complaint = TOO_LATE if self.match.to_act is None else NOT_OPEN
            raise ScenarioFailed(
                complaint.format(number=self._steps_taken, step=step, **self.names.question())
            )

    def _play(self, move: Move) -> None:
        self.match.play(move)
        if not self._has_moved_freely:
            self.moves.append(move)

    def _free_move(self, given: dict[str, Any]) -> None:
        self._has_moved_freely = True
        verb, labels = str(given.get("verb")), self.names.labels
        seat = self._seat(given["seat"]) if "seat" in given else self.match.to_act or 0
        arguments = {
            key: self.match.known_as(seat, labels[value])
            if isinstance(value, str) and value in labels
            else value
            for key, value in given.items()
            if key not in ("verb", "seat")
        }
        try:
            self._check_arguments(verb, arguments)
            self.match.free_move(seat, verb, arguments)
        except IllegalMove as refusal:
            raise ScenarioFailed(
                FREE_REFUSED.format(number=self._steps_taken, cause=refusal.text)
            ) from refusal

    def _check_arguments(self, verb: str, arguments: dict[str, Any]) -> None:
        """The table would pass over one that it does not know."""
        known = [each.key for each in free_move_named(self.game.table.free_moves, verb).arguments]
        for key in arguments:
            if key not in known:
                number = self._steps_taken
                raise ScenarioError(UNKNOWN_ARGUMENT.format(number=number, verb=verb, key=key))

    def _seat(self, word: Any) -> int:
        seats = [*map(seat_word, range(self.match.seats))]
        require(word, seats)
        return seats.index(word)
