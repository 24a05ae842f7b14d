"""The choices that every picture offers, and the colours and shapes of the site's cards."""

import re
from contextlib import AbstractContextManager
from functools import cache
from typing import Literal

from django.utils import translation
from msgspec import Struct, field

from longbox.runtime import paths
from longbox.web.language import BOTH, interface_language

Language = Literal["en", "zh-hans", "both"]
Art = Literal["full", "inset", "none"]  # the whole picture; its middle, above our text; neither
Outline = tuple[tuple[float, float], ...]  # corners, from 0 to 1 across and down

LINE = "#17130f"
PULP = "#fdf7e7"
GOLD = "#ffe14d"
WHITE = "#ffffff"
ICON = "#2c2e3a"


class Style(Struct, frozen=True):
    language: Language = field(default="en", name="lang")
    art: Art = "full"

    def speaking(self) -> AbstractContextManager[object]:
        """Puts labels in the cards' language. With both, the reader's own comes first."""
        chosen = interface_language() if self.language == BOTH else self.language
        return translation.override(chosen)


def frame_colors(frame: str) -> tuple[str, str]:
    """The colour of a frame, and of the words on it."""
    fill, *ink = re.findall(r"#\w+", _rules()[f"frame-{frame}"])
    return fill, ink[0] if ink else WHITE


def icon_color(key: str) -> str:
    return next(iter(re.findall(r"#\w+", _rules().get(f"icon-{key}", ""))), ICON)


def badge_outline(shape: int) -> Outline | None:
    """None for the round badge."""
    corners = re.findall(r"(\d+)%? (\d+)", _rules()[f"shape{shape}"])
    return tuple((int(x) / 100, int(y) / 100) for x, y in corners) or None


@cache
def _rules() -> dict[str, str]:
    """The stylesheet is the one place where colours and shapes are written down."""
    css = (paths.STATIC / "css" / "card.css").read_text(encoding="utf-8")
    return dict(re.findall(r"^\.([\w-]+) \{ (.+) \}$", css, re.MULTILINE))
