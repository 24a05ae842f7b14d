"""The columns of a card sheet: those of every game, and one for each of a game's stats."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from cards import headings
from cards.search.folding import HAN
from longbox.web.language import in_both_languages
from rules.core.game import Game
from rules.core.wording import EN, ZH, Text

CLEAR = "-"  # an empty cell keeps what a card has; this takes it away


class Column(NamedTuple):
    key: str
    label: Text  # in both languages, since a file may be headed in either
    aliases: tuple[str, ...] = ()


# Each comes once for each language: `name_en`, `name_zh`. A bare `name` goes by what it holds.
WORDS = ("name", "text", "traits", "subname", "flavor")
LABELS = {
    "code": pgettext_lazy("column", "Number"),
    "type": pgettext_lazy("column", "Type"),
    "name": pgettext_lazy("column", "Name"),
    "text": pgettext_lazy("column", "Text"),
    "traits": pgettext_lazy("column", "Traits"),
    "subname": pgettext_lazy("column", "Subtitle"),
    "flavor": pgettext_lazy("column", "Flavour"),
    "set": pgettext_lazy("column", "Set"),
    "rarity": pgettext_lazy("column", "Rarity"),
    "foil": pgettext_lazy("column", "Foil"),
    "reprint_of": pgettext_lazy("column", "Reprint of"),
    "face_of": pgettext_lazy("column", "Face of"),
    "data": pgettext_lazy("column", "Other facts"),
}
ALIASES = {
    "code": headings.NUMBER,
    "type": ("kind", "card type", "种类", "卡牌类型"),
    "name": headings.NAME,
    "text": ("card text", "rules text", "effect", "效果", "卡牌文本"),
    "traits": ("trait", "feature"),
    "flavor": ("flavor text", "flavour text"),
    "set": headings.SET,
    "rarity": headings.RARITY,
    "foil": headings.FOIL,
}
IN_LANGUAGE = {
    EN: pgettext_lazy("column", "%s (English)"),
    ZH: pgettext_lazy("column", "%s (Chinese)"),
}
SUFFIXES = {EN: "en", ZH: "zh"}


def worded(field: str, language: str) -> str:
    return f"{field}_{SUFFIXES[language]}"


@cache
def columns_of(game: Game) -> dict[str, Column]:
    code, kind, *others = (_column(key) for key in LABELS if key not in WORDS)
    translated = [_in_language(key, language) for language in SUFFIXES for key in WORDS]
    stats = [Column(stat.key, stat.label, stat.aliases) for stat in game.stats]
    return {column.key: column for column in (code, kind, *translated, *stats, *others)}


class SheetHeadings(headings.CardHeadings):
    def key(self, title: str, cells: Sequence[str] = ()) -> str | None:
        key = super().key(title)
        if key and key in WORDS:
            is_chinese = sum(bool(HAN.search(cell)) for cell in cells) * 2 > len(cells)
            return worded(key, ZH if is_chinese else EN)
        return key


@cache
def headings_of(game: Game) -> SheetHeadings:
    columns = [*columns_of(game).values(), *map(_column, WORDS)]
    return SheetHeadings({column.key: (*column.aliases, *column.label) for column in columns})


def _column(key: str) -> Column:
    return Column(key, in_both_languages(LABELS[key]), ALIASES.get(key, ()))


def _in_language(key: str, language: str) -> Column:
    column, label = _column(key), in_both_languages(lambda: IN_LANGUAGE[language] % LABELS[key])
    names = (key, *column.label, *column.aliases)
    return Column(worded(key, language), label, headings.in_language(names, language))
