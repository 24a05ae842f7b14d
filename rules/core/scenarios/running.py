"""Plays a scenario's steps and checks its expectations."""

from typing import Any

from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.match import GAME_OVER, IllegalMove
from rules.core.scenarios.facts import card_facts, seat_name, table_facts
from rules.core.scenarios.file import Scenario, ScenarioError, flag
from rules.core.scenarios.setting_up import Layout, pool_for
from rules.core.views import REFEREE, Move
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
UNKNOWN_FACT = Text(
    "“{key}” is no zone, label or fact here.", "“{key}”不是区域、标签或已知的项目。"
)
BAD_WORDS = Text(
    "“{key}” takes a word or a list of them, not {value}.",
    "“{key}”应为词或词的列表，而不是{value}。",
)
NOT_FACTS = Text(
    "“{key}” takes facts, such as {{zone: p1.hand}}.",
    "“{key}”应为若干项目，例如 {{zone: p1.hand}}。",
)
FREE_REFUSED = Text(
    "Step {number}, a free move, is refused: {cause}", "第{number}步的自由操作被拒绝：{cause}"
)
DIFFERS = Text("{key} should be {wanted}, and is {actual}", "{key}应为{wanted}，实为{actual}")
MISSING_OFFER = Text(
    "“{step}” should be offered, and is not (open to {seat}: {moves})",
    "“{step}”应可选，实则不可（{seat}可以：{moves}）",
)
EXTRA_OFFER = Text("“{step}” should not be offered, and is", "“{step}”不应可选，实则可选")
FAILED = Text("After step {number}: {differences}.", "第{number}步之后：{differences}。")


class ScenarioFailed(ScenarioError):
    code = "scenario_failed"


def run_scenario(scenario: Scenario, game: Game, pool: Pool) -> "Run":
    """Raises ScenarioError, naming the first thing that did not go as written."""
    run = Run(scenario, game, pool)
    for step in scenario.steps:
        run.take(step)
    if not {"offered", "not_offered"} & scenario.expect.keys():
        run.check_nothing_is_pending()
    run.check(scenario.expect)
    return run


class Run:
    """A scenario's position as a live `match`, on `pool`, before any step is taken."""

    def __init__(self, scenario: Scenario, game: Game, pool: Pool) -> None:
        self.pool = pool_for(scenario, game, pool)
        layout = Layout(scenario, game, self.pool)
        self.match = game.table.arrange(self.pool, layout.position)
        self._labels = layout.labels
        self._codes = dict(enumerate(layout.codes))
        self._steps_taken = 0

    def take(self, step: str | dict[str, Any]) -> None:
        self._steps_taken += 1
        match step:
            case str():
                self._answer(step, None)
            case {"expect": dict(wanted)} if len(step) == 1:
                self.check(wanted)
            case {"free": dict(arguments)} if len(step) == 1:
                self._free_move(arguments)
            case dict() if len(step) == 1 and isinstance(words := next(iter(step.values())), str):
                self._answer(words, next(iter(step)))
            case _:
                raise ScenarioError(BAD_STEP.format(number=self._steps_taken, step=step))

    def check_nothing_is_pending(self) -> None:
        prompt = None if self.match.to_act is None else self.match.view(self.match.to_act).prompt
        if prompt and (prompt.source or prompt.cancellable):
            raise ScenarioFailed(UNANSWERED.format(**self._question()))

    def check(self, wanted: dict[str, Any]) -> None:
        view = self.match.view(REFEREE)
        table, cards = table_facts(view), card_facts(view)
        zones = {zone.key: zone for zone in view.zones}
        differences = []
        for key, value in wanted.items():
            if key in ("offered", "not_offered"):
                differences += self._wrong_offers(_words(key, value), key == "offered")
                continue
            if key in zones and type(value) is int:
                found = {key: (value == zones[key].count, value, zones[key].count)}
            elif key in zones:
                ids = [card.id for card in zones[key].cards]
                found = {key: self._compare_cards(_words(key, value), ids)}
            elif key in table:
                found = {key: (value == table[key], value, table[key])}
            elif isinstance(value, dict) and (card := self._only_card(key)) is not None:
                facts = cards.get(card, {"zone": None})
                found = {f"{key}.{k}": self._compare_fact(k, v, facts) for k, v in value.items()}
            else:
                complaint = NOT_FACTS if key in self._labels else UNKNOWN_FACT
                raise ScenarioError(complaint.format(key=key))
            differences += [
                DIFFERS.format(key=name, wanted=expected, actual=actual)
                for name, (holds, expected, actual) in found.items()
                if not holds
            ]
        if differences:
            raise ScenarioFailed(
                FAILED.format(number=self._steps_taken, differences=listed(differences))
            )

    def _only_card(self, word: str) -> int | None:
        """The card with this label, or else the only one with this number."""
        named = [card for card in self._codes if self._names(word, card)]
        return named[0] if len(named) == 1 else None

    def _wrong_offers(self, steps: list[str], offered: bool) -> list[Text]:
        return [
            (MISSING_OFFER if offered else EXTRA_OFFER).format(step=step, **self._question())
            for step in steps
            if (self._find(step) is not None) != offered
        ]

    def _compare_fact(self, key: str, wanted: Any, facts: dict[str, Any]) -> tuple[bool, Any, Any]:
        if key in ("attached", "host"):
            ids = facts.get("attached", []) if key == "attached" else [facts.get("host")]
            return self._compare_cards(
                _words(key, wanted), [card for card in ids if card is not None]
            )
        if key in ("has", "lacks"):
            marks = facts.get("marks", [])
            names = _words(key, wanted)
            return all((name in marks) == (key == "has") for name in names), wanted, marks
        actual = facts.get(key, 0)  # a view leaves out a counter that is 0
        return flag(wanted) == actual, wanted, actual

    def _compare_cards(self, words: list[str], ids: list[int]) -> tuple[bool, Any, Any]:
        """The same cards, in any order."""
        left = list(ids)
        for word in sorted(words, key=lambda word: word not in self._labels):
            if (card := next((card for card in left if self._names(word, card)), None)) is not None:
                left.remove(card)
        return not left and len(words) == len(ids), words, [self._name(card) for card in ids]

    def _answer(self, words: str, seat: str | None) -> None:
        move = self._find(words) if seat in (None, seat_name(self.match.to_act)) else None
        if move is None:
            step = f"{seat}: {words}" if seat else words
            complaint = TOO_LATE if self.match.to_act is None else NOT_OPEN
            raise ScenarioFailed(
                complaint.format(number=self._steps_taken, step=step, **self._question())
            )
        self.match.play(move)

    def _free_move(self, given: dict[str, Any]) -> None:
        arguments = {
            k: self._labels.get(v, v) if isinstance(v, str) else v for k, v in given.items()
        }
        arguments.pop("verb", None)
        try:
            self.match.free_move(self.match.to_act or 0, str(given.get("verb")), arguments)
        except IllegalMove as refusal:
            raise ScenarioFailed(
                FREE_REFUSED.format(number=self._steps_taken, cause=refusal.text)
            ) from refusal

    def _find(self, step: str) -> Move | None:
        words = step.split()
        for move in self._open_moves():
            spelled = self.match.spell(move)
            if len(spelled) == len(words) and all(map(self._names, words, spelled)):
                return move
        return None

    def _open_moves(self) -> list[Move]:
        return [] if self.match.to_act is None else list(self.match.legal_moves())

    def _names(self, word: str, part: str | int) -> bool:
        if isinstance(part, str):
            return word.casefold() == part.casefold()
        if word in self._labels:
            return self._labels[word] == part
        code = self._code(part)
        return self.pool[word] is self.pool.get(code) if word in self.pool else word == code

    def _code(self, card: int) -> str:
        if card not in self._codes:  # the game made it after the position was set
            self._codes[card] = (
                card_facts(self.match.view(REFEREE)).get(card, {}).get("card") or "?"
            )
        return self._codes[card]

    def _name(self, part: str | int) -> str:
        if isinstance(part, str):
            return part
        return next(
            (label for label, card in self._labels.items() if card == part), self._code(part)
        )

    def _question(self) -> dict[str, Any]:
        seat = self.match.to_act
        prompt = None if seat is None else self.match.view(seat).prompt
        moves = (" ".join(map(self._name, self.match.spell(move))) for move in self._open_moves())
        return {
            "prompt": prompt.text if prompt else GAME_OVER,
            "seat": seat_name(seat) or "-",
            "moves": listed(dict.fromkeys(moves)),
        }


def _words(key: str, value: Any) -> list[str]:
    """Anything else would never match, and so would pass for absent."""
    items = [] if value is None else value if isinstance(value, list) else [value]
    if any(type(item) not in (str, int) for item in items):
        raise ScenarioError(BAD_WORDS.format(key=key, value=value))
    return [str(item) for item in items]
