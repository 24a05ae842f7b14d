"""Marvel Hero Rush, 超英击战."""

from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import ZH, Text
from rules.hero_rush.glossary import GLOSSARY
from rules.hero_rush.synonyms import SYNONYMS
from rules.hero_rush.tags import TAGS
from rules.hero_rush.terms import COLORS, KINDS, RARITIES

GAME = Game(
    slug="hero-rush",
    name=Text("Marvel Hero Rush", "超英击战"),
    tagline=Text(
        "Break through the enemy line and score nine Rush Points.",
        "突破敌方阵线，率先取得九张冲击卡。",
    ),
    kinds=KINDS,
    stats=(
        Stat("level", Text("Level", "等级"), aliases=("lv",), corner="cost"),
        Stat("power", Text("Power", "战力"), aliases=("p",), corner="main"),
        Stat("range", Text("Range", "攻击距离"), aliases=("距离", "射程"), corner="second"),
        Stat("color", Text("Colour", "颜色"), "word", aliases=("c",), values=COLORS),
    ),
    frame_stat="color",
    text_language=ZH,
    tags=TAGS,
    rarities=RARITIES,
    glossary=GLOSSARY,
    synonyms=SYNONYMS,
    rank=1,
)
