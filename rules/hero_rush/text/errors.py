"""Why a text is left to the player, beyond the reasons that `rules.core.parsing` has."""

from rules.core.wording import Text

NO_HEADER = Text(
    "it is neither keywords nor an ability with a header such as 触发【场上】：",
    "这既不是关键词，也不是以“触发【场上】：”等开头的效果",
)
UNDEFINED = Text("the text does not say what this number is", "文本没有定义该数值")
NO_EVENT = Text("a trigger must begin with its event (…时)", "触发效果必须以“……时”开头")
NOT_CONTINUOUS = Text("a continuous ability cannot do this", "常驻效果不能进行该处理")
