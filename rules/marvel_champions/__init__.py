"""Marvel Champions: The Card Game."""

from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, Text
from rules.marvel_champions.glossary import GLOSSARY
from rules.marvel_champions.marks import marks_of
from rules.marvel_champions.tags import TAGS
from rules.marvel_champions.terms import FACTIONS, ICONS, KINDS, RESOURCES, SCHEME_ICONS, SLUG

GAME = Game(
    slug=SLUG,
    name=Text("Marvel Champions", "漫威群英传"),
    tagline=Text(
        "One to four heroes stop a villain before the scheme succeeds.",
        "一至四位英雄携手，在密谋得逞之前击败反派。",
    ),
    kinds=KINDS,
    stats=(
        Stat("cost", Text("Cost", "费用"), corner="cost"),
        Stat("aspect", Text("Aspect", "派系"), "word", ("a", "faction", "f"), FACTIONS),
        Stat("resource", Text("Resource", "资源"), "word", ("res",), RESOURCES, many=True),
        Stat("attack", Text("Attack", "攻击"), aliases=("atk",), corner="main"),
        Stat("thwart", Text("Thwart", "化解"), aliases=("thw",)),
        Stat("defense", Text("Defense", "防御"), aliases=("def", "defence")),
        Stat("recover", Text("Recover", "恢复"), aliases=("rec",)),
        Stat("scheme", Text("Scheme", "密谋"), aliases=("sch",)),
        Stat("health", Text("Hit points", "生命值"), aliases=("hp",), corner="second"),
        Stat("hand_size", Text("Hand size", "手牌上限"), aliases=("hand",)),
        Stat("boost", Text("Boost", "增效")),
        Stat("threat", Text("Target threat", "目标威胁")),
        Stat("base_threat", Text("Starting threat", "初始威胁")),
        Stat("escalation_threat", Text("Threat each round", "每轮威胁")),
        Stat("icon", Text("Icon", "图标"), "word", values=SCHEME_ICONS, many=True),
        Stat("stage", Text("Stage", "阶段"), "word", drawn=True),
        Stat("group", Text("Card set", "卡牌组"), "word", ("cardset",)),
        Stat("unique", Text("Unique", "独有"), "flag"),
    ),
    frame_stat="aspect",
    text_language=EN,
    tags=TAGS,
    glossary=GLOSSARY,
    icons=ICONS,
    marks=marks_of,
    rank=2,
)
