"""The compiler from printed Chinese text to the trees that the engine plays."""

import re

import msgspec

from rules.core.cards import Card, Reading
from rules.core.reader import Reader
from rules.core.wording import ZH, Text
from rules.hero_rush.text.tree import Keyword, Program

KEYWORDS: dict[str, Keyword] = {
    "应对": "response", "拦截": "intercept", "连击": "double_strike", "强袭": "assault",
    "空袭": "air_raid", "唯一": "unique", "速攻": "quick_attack", "猛袭": "onslaught",
}  # fmt: skip


class HeroRushReader(Reader):
    def read(self, card: Card) -> Reading:
        lines = re.sub("（.*?）|无效果", "", card.text_in(ZH).text).splitlines()
        words = [word for line in lines if "。" not in line for word in re.findall(r"\w+", line)]
        program = Program(tuple(KEYWORDS[word] for word in words if word in KEYWORDS))
        manual = Text("Not compiled.", "未编译。") if any("。" in line for line in lines) else None
        return Reading(manual=manual, program=msgspec.to_builtins(program))


READER = HeroRushReader()
