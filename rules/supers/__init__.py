"""Secret Society of Supers: Battleground TCG."""

from rules.core.effects.tags import declare_tags
from rules.core.game import Game
from rules.core.vocabulary import Stat
from rules.core.wording import EN, Text
from rules.supers.glossary import GLOSSARY
from rules.supers.terms import ALIGNMENTS, KINDS, RARITIES

GAME = Game(
    slug="supers",
    name=Text("Secret Society of Supers", "超能秘社"),
    tagline=Text(
        "Bluff behind hidden defenses, and be the last Champion standing.",
        "以暗置的防线虚实相诈，成为最后屹立的首领。",
    ),
    kinds=KINDS,
    stats=(
        Stat("power", Text("Power", "力量"), aliases=("p", "战力"), corner="main"),
        Stat("alignment", Text("Alignment", "立场"), "word", aliases=("side",), values=ALIGNMENTS),
    ),
    frame_stat="alignment",
    text_language=EN,
    tags=declare_tags(
        does=("flip", "fortify", "replace"),
        when=(
            *("trigger", "delayed", "instant", "offensive", "passive", "defense"),
            *("holds", "wins"),
        ),
    ),
    rarities=RARITIES,
    glossary=GLOSSARY,
    rank=3,
)
