"""Realms: our working title for an unnamed hobby design of 2012, made for play over days."""

from rules.core.effects.tags import declare_tags
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, Text
from rules.realms.glossary import GLOSSARY
from rules.realms.terms import FACTIONS, KINDS, RARITIES

GAME = Game(
    slug="realms",
    name=Text("Realms", "诸域"),
    tagline=Text(
        "Five Moves a turn, Traps that answer Traps. The title is our own: the design has none.",
        "每回合五次行动，陷阱连锁陷阱。原设计并无名称，此为暂定名。",
    ),
    kinds=KINDS,
    stats=(
        Stat("cost", Text("Cost", "费用"), corner="cost"),
        # A drawn card then reads Attack before Defense, as "+2/+1" does.
        Stat("attack", Text("Attack", "攻击"), aliases=("atk", "攻击力"), corner="second"),
        Stat("defense", Text("Defense", "防御"), aliases=("def", "defence"), corner="main"),
        Stat(
            "faction",
            Text("Faction", "阵营"),
            "word",
            aliases=("f",),
            values=FACTIONS,
            open_ended=True,
        ),
        Stat(
            "mana",
            Text("Other Mana", "其他法力"),
            "word",
            values=FACTIONS,
            many=True,
            open_ended=True,
        ),
        Stat("legendary", Text("Legendary", "传奇"), "flag"),
    ),
    frame_stat="faction",
    text_language=EN,
    tags=declare_tags(
        does=("damage", "heal", "life", "moves", "mana", "switch", "bypass"),
        when=("activated", "passive", "summoned", "cast", "sprung"),
    ),
    rarities=RARITIES,
    glossary=GLOSSARY,
    rank=4,
)
