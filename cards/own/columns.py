"""The columns of a card sheet: those of every game, and one for each of a game's stats."""

from functools import cache
from typing import NamedTuple

from cards.search.folding import name_key
from rules.core.game import Game
from rules.core.wording import EN, ZH, Text

CLEAR = "-"  # an empty cell keeps what a card has; this takes it away


class Column(NamedTuple):
    key: str
    label: Text
    aliases: tuple[str, ...] = ()


IDENTITY = (
    Column(
        "code", Text("Number", "编号"), ("no", "card no", "card number", "id", "卡号", "卡牌编号")
    ),
    Column("type", Text("Type", "类型"), ("kind", "card type", "种类", "卡牌类型")),
)
# Each comes once for each language: `name_en`, `name_zh`. A bare `name` goes by what it holds.
WORDS = (
    Column("name", Text("Name", "名称"), ("card name", "title", "名", "卡名", "名字", "卡牌名称")),
    Column("text", Text("Text", "文本"), ("card text", "rules text", "effect", "效果", "卡牌文本")),
    Column("traits", Text("Traits", "特征"), ("trait", "feature")),
    Column("subname", Text("Subtitle", "副标题")),
    Column("flavor", Text("Flavour", "背景描述"), ("flavor text", "flavour text")),
)
PRINTING = (
    Column("set", Text("Set", "系列"), ("set code", "pack", "卡包", "系列编号")),
    Column("rarity", Text("Rarity", "稀有度")),
    Column("foil", Text("Foil", "闪卡")),
)
ADVANCED = (
    Column("reprint_of", Text("Reprint of", "复刻自")),
    Column("face_of", Text("Face of", "所属卡牌")),
    Column("data", Text("Other facts", "其他数据")),
)
SUFFIXES = {EN: "en", ZH: "zh"}
LANGUAGE_LABELS = {EN: Text("English", "英文"), ZH: Text("Chinese", "中文")}
LANGUAGE_ALIASES = {EN: ("en", "eng"), ZH: ("zh", "cn", "zh-hans", "zh-cn", "简体中文")}
IN_LANGUAGE = Text("{what} ({language})", "{language}{what}")


def worded(field: str, language: str) -> str:
    return f"{field}_{SUFFIXES[language]}"


@cache
def columns_of(game: Game) -> dict[str, Column]:
    translated = [_in_language(column, language) for language in SUFFIXES for column in WORDS]
    stats = [Column(stat.key, stat.label, stat.aliases) for stat in game.stats]
    return {column.key: column for column in (*IDENTITY, *translated, *stats, *PRINTING, *ADVANCED)}


@cache
def headings_of(game: Game) -> dict[str, str]:
    """The column that each spelling of a heading means. A key outranks another's alias."""
    columns = [*columns_of(game).values(), *WORDS]
    headings = {name_key(name): c.key for c in columns for name in (*c.aliases, *c.label)}
    return headings | {name_key(column.key): column.key for column in columns}


def _in_language(column: Column, language: str) -> Column:
    names = (column.key, *column.label, *column.aliases)
    tags = (*LANGUAGE_LABELS[language], *LANGUAGE_ALIASES[language])
    return Column(
        worded(column.key, language),
        IN_LANGUAGE.format(what=column.label, language=LANGUAGE_LABELS[language]),
        tuple(both for name in names for tag in tags for both in (name + tag, tag + name)),
    )
