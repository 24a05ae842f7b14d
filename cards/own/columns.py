"""The columns of a card sheet: those of every game, and one for each of a game's stats."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cards import headings
from cards.search.folding import HAN
from rules.core.game import Game
from rules.core.wording import EN, ZH, Text

CLEAR = "-"  # an empty cell keeps what a card has; this takes it away


class Column(NamedTuple):
    key: str
    label: Text
    aliases: tuple[str, ...] = ()


IDENTITY = (
    Column("code", Text("Number", "编号"), headings.NUMBER),
    Column("type", Text("Type", "类型"), ("kind", "card type", "种类", "卡牌类型")),
)
# Each comes once for each language: `name_en`, `name_zh`. A bare `name` goes by what it holds.
WORDS = (
    Column("name", Text("Name", "名称"), headings.NAME),
    Column("text", Text("Text", "文本"), ("card text", "rules text", "effect", "效果", "卡牌文本")),
    Column("traits", Text("Traits", "特征"), ("trait", "feature")),
    Column("subname", Text("Subtitle", "副标题")),
    Column("flavor", Text("Flavour", "背景描述"), ("flavor text", "flavour text")),
)
PRINTING = (
    Column("set", Text("Set", "系列"), headings.SET),
    Column("rarity", Text("Rarity", "稀有度"), headings.RARITY),
    Column("foil", Text("Foil", "闪卡"), headings.FOIL),
)
ADVANCED = (
    Column("reprint_of", Text("Reprint of", "复刻自")),
    Column("face_of", Text("Face of", "所属卡牌")),
    Column("data", Text("Other facts", "其他数据")),
)
SUFFIXES = {EN: "en", ZH: "zh"}
LANGUAGE_LABELS = {EN: Text("English", "英文"), ZH: Text("Chinese", "中文")}
IN_LANGUAGE = Text("{what} ({language})", "{language}{what}")


def worded(field: str, language: str) -> str:
    return f"{field}_{SUFFIXES[language]}"


@cache
def columns_of(game: Game) -> dict[str, Column]:
    translated = [_in_language(column, language) for language in SUFFIXES for column in WORDS]
    stats = [Column(stat.key, stat.label, stat.aliases) for stat in game.stats]
    return {column.key: column for column in (*IDENTITY, *translated, *stats, *PRINTING, *ADVANCED)}


class SheetHeadings(headings.CardHeadings):
    def key(self, title: str, cells: Sequence[str] = ()) -> str | None:
        key = super().key(title)
        if key and any(key == column.key for column in WORDS):
            is_chinese = sum(bool(HAN.search(cell)) for cell in cells) * 2 > len(cells)
            return worded(key, ZH if is_chinese else EN)
        return key


@cache
def headings_of(game: Game) -> SheetHeadings:
    columns = [*columns_of(game).values(), *WORDS]
    return SheetHeadings({column.key: (*column.aliases, *column.label) for column in columns})


def _in_language(column: Column, language: str) -> Column:
    names = (column.key, *column.label, *column.aliases)
    return Column(
        worded(column.key, language),
        IN_LANGUAGE.format(what=column.label, language=LANGUAGE_LABELS[language]),
        headings.in_language(names, language),
    )
