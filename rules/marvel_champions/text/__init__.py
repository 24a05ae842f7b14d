"""Reads keywords and abilities from a card's English text.

A card is automated only when every sentence of every face was read. Otherwise its reading names
the parts that are left to the player, and the engine still carries out the rest.
"""

from typing import Final

import msgspec

from rules.core.cards import Card, Face, Reading
from rules.core.reader import Reader
from rules.core.wording import EN, Text, listed
from rules.marvel_champions.text.abilities import read_face
from rules.marvel_champions.text.constants import KEYWORDS
from rules.marvel_champions.text.script import Script

PARTS: Final = {
    "action": Text("Action", "行动"),
    "resource": Text("Resource", "资源"),
    "interrupt": Text("Interrupt", "打断"),
    "response": Text("Response", "响应"),
    "revealed": Text("When Revealed", "揭示时"),
    "defeated": Text("When Defeated", "被击败时"),
    "completed": Text("When Completed", "完成时"),
    "boost": Text("Boost", "增效"),
    "setup": Text("Setup", "设置"),
    "special": Text("Special", "特殊"),
    "basic": Text("basic power", "基础能力"),
    "constant": Text("lasting text", "持续效果"),
}
LEFT: Final = Text("Left to the player: {parts}.", "由玩家自行执行：{parts}。")
NO_ENGLISH: Final = Text("It has no English text to read.", "没有可供解读的英文文字。")


def manual_parts(*scripts: Script) -> Text:
    timings = [a.timing for script in scripts for a in script.abilities if a.by_hand]
    timings += ["constant" for script in scripts if script.unread]
    return listed(PARTS[timing] for timing in dict.fromkeys(timings))


def _script(face: Card | Face) -> Script:
    if english := face.texts.get(EN):
        return read_face(english.text, english.name, face.kind)
    return Script(unread=any(text.text for text in face.texts.values()))


class ChampionsReader(Reader):
    def read(self, card: Card) -> Reading:
        scripts = [_script(card), *map(_script, card.faces)]
        manual = None
        if any(script.by_hand for script in scripts):
            manual = LEFT.format(parts=manual_parts(*scripts)) if EN in card.texts else NO_ENGLISH
        keywords = tuple(word for word in KEYWORDS if any(word in s.keywords for s in scripts))
        return Reading(
            manual=manual,
            program=msgspec.to_builtins(scripts),
            tags={"keyword": keywords} if keywords else {},
        )


READER = ChampionsReader()
