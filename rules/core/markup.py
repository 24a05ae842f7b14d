"""The little markup that card text may hold.

`<b>` and `<i>` in pairs, `<hr>` for a dividing line, `[[Trait]]`, and `[name]` for one of the
game's icons. Everything else is literal text, so drawing a span's text escaped is always safe.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.vocabulary import Term

TOKEN = re.compile(r"(</?[bi]>|<hr>|\[\[[^\[\]]+\]\]|\[[a-z_]+\])")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: Term | None = None
    rule: bool = False  # a dividing line


def spans(text: str, icons: Iterable[Term] = ()) -> Iterator[Span]:
    """The text in runs of one style. An icon that the game does not have stays as written."""
    known = {f"[{icon.key}]": icon for icon in icons}
    style = {"b": False, "i": False}
    for position, piece in enumerate(TOKEN.split(text)):
        is_token = position % 2
        if is_token and piece == "<hr>":
            yield Span("", rule=True)
        elif is_token and piece.startswith("<"):
            style[piece[-2]] = not piece.startswith("</")
        elif is_token and piece.startswith("[["):
            yield Span(piece[2:-2], bold=True, italic=True)
        elif piece:
            yield Span(piece, style["b"], style["i"], known.get(piece))


def plain(text: str, icons: Iterable[Term] = ()) -> str:
    """The words alone. These icons become their glyphs; others keep their bracketed names."""
    return "".join(span.icon.aliases[0] if span.icon else span.text for span in spans(text, icons))
