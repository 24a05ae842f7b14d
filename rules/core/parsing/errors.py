"""Where reading stopped, and the reasons that any language can give."""

from typing import Final

from rules.core.wording import Text

BEFORE: Final = 12  # characters that are quoted on each side of the place
AFTER: Final = 40

STOPPED = Text("Stopped at “{before}▶{rest}”: {reason}.", "停在“{before}▶{rest}”：{reason}。")
UNKNOWN_WORD = Text("this word is not known", "无法识别此处的用词")
UNEXPECTED = Text("this word does not fit here", "此处的用词不合语法")
UNFINISHED = Text("the sentence is not finished", "句子不完整")
TOO_LONG = Text("it is too long to be card text", "文本过长")
AMBIGUOUS = Text("it can be read in more than one way", "存在多种解读")
NO_SENSE = Text("these words have no meaning in the rules", "这些用词在规则中没有意义")
NO_ANTECEDENT = Text("it is not clear what this refers to", "无法确定所指的对象")


class Stopped(Exception):
    """Reading stopped at this character of the line, so the text is left to the player."""

    def __init__(self, reason: Text, at: int = 0) -> None:
        super().__init__(reason.en, at)
        self.reason = reason
        self.at = at

    def explained(self, line: str) -> Text:
        """The place and the reason, for `Reading.manual`."""
        before, rest = line[: self.at], line[self.at :]
        return STOPPED.format(
            before=before if len(before) <= BEFORE else f"…{before[-BEFORE:]}",
            rest=rest if len(rest) <= AFTER else f"{rest[:AFTER].rstrip()}…",
            reason=self.reason,
        )


def words_at_stop(explanation: str) -> str:
    """The first words that were not read, by which stops of one kind are counted together."""
    _, marker, rest = explanation.partition("▶")
    return " ".join(rest.partition("”")[0].lower().split()[:2])[:20] if marker else explanation
