"""The kinds, aspects, resources and icons that cards come with."""

import re
from functools import lru_cache
from typing import Final

from rules.core.vocabulary import Term
from rules.core.wording import Text

SLUG: Final = "marvel-champions"
MAIN: Final = "main"  # a deck's only section
X: Final = "X"  # a stat that the card's text defines

HERO: Final = "hero"
ALTER_EGO: Final = "alter-ego"
ALLY: Final = "ally"
EVENT: Final = "event"
RESOURCE: Final = "resource"
SUPPORT: Final = "support"
UPGRADE: Final = "upgrade"
PLAYER_SIDE_SCHEME: Final = "player-side-scheme"
VILLAIN: Final = "villain"
MAIN_SCHEME: Final = "main-scheme"
SIDE_SCHEME: Final = "side-scheme"
MINION: Final = "minion"
TREACHERY: Final = "treachery"
ATTACHMENT: Final = "attachment"
ENVIRONMENT: Final = "environment"
OBLIGATION: Final = "obligation"

DECK_KINDS: Final = (ALLY, EVENT, PLAYER_SIDE_SCHEME, RESOURCE, SUPPORT, UPGRADE)

KINDS = (
    Term(HERO, Text("Hero", "英雄")),
    Term(ALTER_EGO, Text("Alter-Ego", "化身"), ("alter_ego", "alterego", "平民")),
    Term(ALLY, Text("Ally", "盟友"), ("allies",)),
    Term(EVENT, Text("Event", "事件")),
    Term(RESOURCE, Text("Resource", "资源")),
    Term(SUPPORT, Text("Support", "支援")),
    Term(UPGRADE, Text("Upgrade", "升级")),
    Term(PLAYER_SIDE_SCHEME, Text("Player Side Scheme", "玩家支线密谋"), ("player_side_scheme",)),
    Term(VILLAIN, Text("Villain", "反派")),
    Term("leader", Text("Leader", "领袖")),
    Term(MAIN_SCHEME, Text("Main Scheme", "主线密谋"), ("main_scheme",)),
    Term(SIDE_SCHEME, Text("Side Scheme", "支线密谋"), ("side_scheme",)),
    Term(MINION, Text("Minion", "从者"), ("爪牙",)),
    Term(TREACHERY, Text("Treachery", "诡计")),
    Term(ATTACHMENT, Text("Attachment", "附属"), ("附件",)),
    Term(ENVIRONMENT, Text("Environment", "环境")),
    Term(OBLIGATION, Text("Obligation", "重负"), ("义务",)),
    Term(
        "evidence",
        Text("Evidence", "证据"),
        ("evidence_means", "evidence_motive", "evidence_opportunity"),
    ),
)

POOL_ASPECT: Final = "pool"
BASIC: Final = "basic"
CAMPAIGN: Final = "campaign"
ENCOUNTER: Final = "encounter"

ASPECTS = (
    Term("aggression", Text("Aggression", "进攻"), ("red", "好斗", "侵略"), color="red"),
    Term("justice", Text("Justice", "正义"), ("yellow",), color="yellow"),
    Term("leadership", Text("Leadership", "领导"), ("blue",), color="blue"),
    Term("protection", Text("Protection", "守护"), ("green", "保护"), color="green"),
    Term(POOL_ASPECT, Text("'Pool", "死侍"), ("'pool", "pink"), color="pink"),
)

# What a card's `aspect` stat can be: one of the five, or the family that it belongs to instead.
FACTIONS = (
    *ASPECTS,
    Term(BASIC, Text("Basic", "基础"), ("neutral", "grey"), color="grey"),
    Term(HERO, Text("Hero", "英雄"), color="teal"),
    Term(CAMPAIGN, Text("Campaign", "战役"), color="brown"),
    Term(ENCOUNTER, Text("Encounter", "遭遇"), color="purple"),
)

RESOURCES = (
    Term("energy", Text("Energy", "能量"), ("ϟ",), color="orange"),
    Term("mental", Text("Mental", "精神"), ("Ψ",), color="blue"),
    Term("physical", Text("Physical", "物理"), ("◆",), color="red"),
    Term("wild", Text("Wild", "万用"), ("✦",), color="green"),
)

SCHEME_ICONS = (
    Term("crisis", Text("Crisis", "危机"), ("!",)),
    Term("acceleration", Text("Acceleration", "加速"), ("»",)),
    Term("amplify", Text("Amplify", "增幅"), ("⇈",)),
    Term("hazard", Text("Hazard", "危害"), ("▣",)),
)

ICONS = (
    *RESOURCES,
    *SCHEME_ICONS,
    Term("star", Text("Star", "星标"), ("★",)),
    Term("per_hero", Text("Per player", "每位玩家"), ("♟",)),
    Term("per_group", Text("Per group", "每组"), ("⁂",)),
    Term("boost", Text("Boost", "增效"), ("▲",)),
    Term("cost", Text("Consequential damage", "附带伤害"), ("✸",)),
    Term("unique", Text("Unique", "独有"), ("✧",)),
)


@lru_cache(maxsize=8192)
def plain_name(name: str) -> str:
    """A title or trait without what drifts between printings: case, punctuation, an article."""
    return re.sub(r"^the\b|\W", "", name.casefold())
