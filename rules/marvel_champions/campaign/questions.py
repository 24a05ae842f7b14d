"""Questions to the players, and the interview that stops at the first one without an answer."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from rules.core.wording import Text, listed, mention, same

MOST = 99
YES, NO, NONE = Text("Yes", "是"), Text("No", "否"), Text("None", "无")


class Question(NamedTuple):
    key: str
    text: Text
    type: Literal["flag", "number", "choice", "choices"]
    options: dict[str, Text] = {}  # by answer

    def accepts(self, answer: object) -> bool:
        if self.type == "flag":
            return isinstance(answer, bool)
        if self.type == "number":
            return type(answer) is int and 0 <= answer <= MOST
        picks = [answer] if self.type == "choice" else answer
        return isinstance(picks, list) and all(
            isinstance(pick, str) and pick in self.options for pick in picks
        )

    def spell(self, answer: Any) -> Text:
        if self.type == "flag":
            return YES if answer else NO
        if self.type == "number":
            return same(str(answer))
        picks = [answer] if self.type == "choice" else answer
        return listed(self.options[pick] for pick in dict.fromkeys(picks)) if picks else NONE


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Interview:
    """Lets the rules be written as straight code, which is run again after each answer."""

    def __init__(self, answers: dict[str, Any]) -> None:
        self.answers = answers

    def flag(self, key: str, text: Text) -> bool:
        return bool(self._ask(Question(key, text, "flag")))

    def number(self, key: str, text: Text) -> int:
        return int(self._ask(Question(key, text, "number")))

    def one(self, key: str, text: Text, options: dict[str, Text]) -> str:
        if len(options) == 1:
            return next(iter(options))
        return str(self._ask(Question(key, text, "choice", options)))

    def some(self, key: str, text: Text, options: dict[str, Text]) -> list[str]:
        if not options and key not in self.answers:
            return []
        return sorted(set(self._ask(Question(key, text, "choices", options))))

    def _ask(self, question: Question) -> Any:
        if question.key not in self.answers:
            raise Unanswered(question)
        return self.answers[question.key]


def cards(codes: Iterable[str], but: Iterable[str] = ()) -> dict[str, Text]:
    taken = set(but)
    return {code: same(mention(code)) for code in codes if code not in taken}
