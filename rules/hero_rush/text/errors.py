"""Why a text is left to the player."""

from rules.core.wording import Text

NO_HEADER = Text(
    "it is neither keywords nor an ability with a header such as 触发【场上】：",
    "这既不是关键词，也不是以“触发【场上】：”等开头的效果",
)
UNKNOWN_WORD = Text("this word is not known", "无法识别此处的用词")
UNEXPECTED = Text("this word does not fit here", "此处的用词不合语法")
UNFINISHED = Text("the sentence is not finished", "句子不完整")
TOO_LONG = Text("it is too long to be card text", "文本过长")
AMBIGUOUS = Text("it can be read in more than one way", "存在多种解读")
NO_SENSE = Text("these words have no meaning in the rules", "这些用词在规则中没有意义")
NO_ANTECEDENT = Text("it is not clear what this refers to", "无法确定所指的对象")
UNDEFINED = Text("the text does not say what this number is", "文本没有定义该数值")
NO_EVENT = Text("a trigger must begin with its event (…时)", "触发效果必须以“……时”开头")
NOT_CONTINUOUS = Text("a continuous ability cannot do this", "常驻效果不能进行该处理")
NOT_PLAYED = Text("the engine does not carry this out", "引擎尚不能执行该处理")


class Stopped(Exception):
    """Reading stopped at this character of the line."""

    def __init__(self, reason: Text, at: int) -> None:
        super().__init__(reason.en, at)
        self.reason = reason
        self.at = at
