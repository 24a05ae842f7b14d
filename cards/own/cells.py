"""Reads one cell as the value that its column takes."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from cards.search.folding import name_key
from rules.core.vocabulary import Stat, Term
from rules.core.wording import Refusal, Text, listed

MAX_TEXT = 2_000
MAX_NAME = 200
VARIABLE = "X"

# 3000, 3000.0 and 3,000. Not 3.000, which is three in one country and three thousand in another.
WHOLE = re.compile(r"([-+]?(?:[0-9]{1,6}|[0-9]{1,3}[, '][0-9]{3}))(?:[.,]00?)?")
CODE = re.compile(r"\w[\w.-]{0,31}")
LIST_BREAK = re.compile(r"[/,;|、，；／\n]")
YES = frozenset({"yes", "y", "true", "1", "x", "✓", "是", "有"})
NO = frozenset({"no", "n", "false", "0", "否", "无"})

NOT_A_NUMBER = Text("“{cell}” is not a whole number.", "“{cell}”不是整数。")
NOT_A_FLAG = Text("“{cell}” is neither yes nor no.", "“{cell}”应为“是”或“否”。")
NOT_A_CHOICE = Text("“{cell}” is not one of: {choices}.", "“{cell}”不在可选值之内：{choices}。")
NOT_A_CODE = Text(
    "“{cell}” cannot be a code: use up to 32 letters, digits and hyphens.",
    "“{cell}”不能用作编号：请使用不超过32个字母、数字或连字符。",
)
TOO_LONG = Text("The text is over {limit} characters.", "文本超过了{limit}个字符。")


def code(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell)
    if not CODE.fullmatch(plain):
        raise Refusal(NOT_A_CODE.format(cell=cell[:40]))
    return plain


def words(cell: str, limit: int) -> str:
    if len(cell) > limit:
        raise Refusal(TOO_LONG.format(limit=limit))
    return cell


def name(cell: str) -> str:
    """On one line, as a deck list needs it, even where the cell was wrapped by hand."""
    return re.sub(r"[ \t\r\n]+", " ", words(cell, MAX_NAME))


def items(cell: str) -> list[str]:
    return [item.strip() for item in LIST_BREAK.split(words(cell, MAX_NAME)) if item.strip()]


def flag(cell: str) -> bool:
    if (word := cell.casefold()) not in YES | NO:
        raise Refusal(NOT_A_FLAG.format(cell=cell[:40]))
    return word in YES


def term(cell: str, terms: tuple[Term, ...], *, or_new: bool = False) -> str:
    if key := _spellings(terms).get(name_key(cell)):
        return key
    if or_new:
        return name(cell)
    raise Refusal(NOT_A_CHOICE.format(cell=cell[:40], choices=listed(t.label for t in terms)))


def stat(cell: str, declared: Stat, variable: Iterable[str]) -> Any:
    """`variable` names the stats that may be X."""
    if declared.type == "flag":
        return flag(cell)
    if declared.type == "word":
        or_new = declared.open_ended or not declared.values
        if declared.many:
            return [term(item, declared.values, or_new=or_new) for item in items(cell)]
        return term(cell, declared.values, or_new=or_new)
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-")
    if plain.upper() == VARIABLE and declared.key in variable:
        return VARIABLE
    if not (found := WHOLE.fullmatch(plain)):
        raise Refusal(NOT_A_NUMBER.format(cell=cell[:40]))
    return int(re.sub("[, ']", "", found[1]))


@cache
def _spellings(terms: tuple[Term, ...]) -> dict[str, str]:
    return {name_key(name): t.key for t in terms for name in (*t.aliases, *t.label, t.key)}
