"""The kinds, colours and rarities that cards come in."""

from typing import Final

from rules.core.vocabulary import Rarity, Term
from rules.core.wording import Text

CHARACTER: Final = "character"
RUSH_POINT: Final = "rush-point"

KINDS = (
    Term(CHARACTER, Text("Character", "角色"), ("角色卡",)),
    Term(RUSH_POINT, Text("Rush Point", "冲击卡"), ("impact", "rush", "冲击")),
)

COLORS = (
    Term("red", Text("Red", "红"), ("r", "红色")),
    Term("yellow", Text("Yellow", "黄"), ("y", "gold", "黄色")),
    Term("blue", Text("Blue", "蓝"), ("b", "u", "蓝色")),
    Term("green", Text("Green", "绿"), ("g", "绿色")),
    Term("orange", Text("Orange", "橙"), ("o", "橙色")),
    Term("purple", Text("Purple", "紫"), ("p", "紫色")),
)

# Only MR and SEC have a tier: the publisher numbers no other alternate art.
RARITIES = (
    Rarity("C", Text("Common", "普通")),
    Rarity("R", Text("Rare", "稀有")),
    Rarity("SR", Text("Super rare", "超稀有")),
    Rarity("GR", Text("Great rare", "极稀有")),
    Rarity("UR", Text("Ultimate rare", "终极稀有")),
    Rarity("MR", Text("Alternate art, tier 1", "1级异画"), art_tier=1),
    Rarity("SEC", Text("Alternate art, tier 2", "2级异画"), art_tier=2),
    Rarity("HR", Text("Hero alternate art", "英雄异画")),
    Rarity("LR", Text("Legend alternate art", "传奇异画")),
    Rarity("PR", Text("Promo", "推广稀有")),
    Rarity("ER", Text("Event prize", "赛事稀有")),
    Rarity("TR", Text("Treasure", "宝藏稀有")),
    Rarity("CR", Text("CR", "CR")),
)

# A comparison with a number, by its operator.
BOUNDS = {
    "==": Text("{number}", "为{number}"),
    "!=": Text("other than {number}", "不为{number}"),
    "<": Text("less than {number}", "低于{number}"),
    "<=": Text("{number} or less", "为{number}或以下"),
    ">": Text("more than {number}", "高于{number}"),
    ">=": Text("{number} or more", "为{number}或以上"),
}
