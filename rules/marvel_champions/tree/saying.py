"""Puts a tree into words, from the template that each node carries.

In a template `{field}` stands for that field, said. A part in square brackets is left out unless
every field that it names is set, and a flag says nothing itself: `[{random}at random]`.
"""

import re
from typing import Any, Final

from rules.core.wording import Text, same

OPTIONAL: Final = re.compile(r"\[([^\[\]]*)\]")
FIELD: Final = re.compile(r"\{(\w+)\}")
JUST_ONE: Final = re.compile(r"(\b1 (?:[\w-]+ ){0,2}?(?:card|counter|resource|token))s\b")
AND: Final = Text(" and ", "和")
OR: Final = Text(" or ", "或")

TERMS: Final[dict[str, Text]] = {}  # for fields that hold a plain word; each topic adds its own


def said(value: Any) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, str):
        return TERMS.get(value) or same(value.replace("_", " "))
    if isinstance(value, tuple):
        return joined(value, AND)
    if value is None or isinstance(value, bool):
        return same("")
    return same(str(value)) if isinstance(value, int) else value.say()


def joined(values: tuple[Any, ...], by: Text) -> Text:
    texts = [said(value) for value in values]
    return Text(by.en.join(text.en for text in texts), by.zh.join(text.zh for text in texts))


def filled(template: Text, node: Any, /, **others: Any) -> Text:
    """`others` stand in for fields of the node, or add to them."""

    def value(name: str) -> Any:
        return others[name] if name in others else getattr(node, name)

    def keep(part: re.Match[str]) -> str:
        return part[1] if all(map(value, FIELD.findall(part[1]))) else ""

    kept = Text(*(OPTIONAL.sub(keep, side) for side in template))
    text = kept.format(**{name: said(value(name)) for name in set(FIELD.findall("".join(kept)))})
    return Text(JUST_ONE.sub(r"\1", text.en), text.zh)
