"""What people call the columns of a table of cards, be it a deck, a collection or a new set."""

from collections.abc import Iterable, Mapping, Sequence

from cards.search.folding import name_key
from longbox.spreadsheets.cells import tick
from rules.core.wording import EN, ZH

# Traditional characters, case and punctuation are folded away, so each needs one spelling.
VAGUE_NUMBER = ("no", "nr", "id", "key")
NUMBER = (
    *("number", "code", "card no", "card number", "card code", "card id", *VAGUE_NUMBER),
    *("编号", "卡号", "卡牌编号", "卡片编号", "卡牌号", "编码", "号码"),
)
NAME = (
    "name",
    "card name",
    "title",
    "名称",
    "名",
    "名字",
    "卡名",
    "牌名",
    "卡牌名",
    "卡牌名称",
    "卡片名称",
)
SET = ("set", "set code", "set name", "pack", "product", "系列", "系列编号", "卡包", "产品")
RARITY = ("rarity", "稀有度", "罕贵度", "罕贵", "罕见度")
FOIL = ("foil", "finish", "闪卡", "闪", "是否闪卡")
LANGUAGE_TAGS = {
    EN: ("english", "en", "eng", "英文"),
    ZH: ("chinese", "zh", "cn", "zh-hans", "zh-cn", "中文", "简体中文", "繁体中文"),
}
FINISHES = {
    **dict.fromkeys(("foil", "holo", "闪", "闪卡"), True),
    **dict.fromkeys(("nonfoil", "normal", "regular", "plain", "普通", "平卡", "非闪"), False),
}
IDENTIFYING = ("code", "card", "name", "name_en", "name_zh")


class CardHeadings:
    """The `Headings` of a table of cards, from the spellings of each column's title."""

    def __init__(self, columns: Mapping[str, Iterable[str]], vague: Iterable[str] = ()) -> None:
        self._keys = {name_key(title): key for key, titles in columns.items() for title in titles}
        self._keys |= {name_key(key): key for key in columns}  # a key outranks another's alias
        self._vague = {name_key(title) for title in (*VAGUE_NUMBER, *vague)}

    def key(self, title: str, cells: Sequence[str] = ()) -> str | None:
        return self._keys.get(name_key(title[:60]))

    def is_vague(self, title: str) -> bool:
        return name_key(title) in self._vague

    def identifies(self, key: str) -> bool:
        return key in IDENTIFYING


def in_language(titles: Iterable[str], language: str) -> tuple[str, ...]:
    """`Name (Chinese)`, `中文名` and the like."""
    tags = LANGUAGE_TAGS[language]
    return tuple(both for title in titles for tag in tags for both in (title + tag, tag + title))


def is_foil(cell: str) -> bool:
    word = name_key(cell)
    return FINISHES[word] if word in FINISHES else tick(cell)
