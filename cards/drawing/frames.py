"""A card's colour, and the emblem that stands in for its art."""

import re
from html import escape
from zlib import crc32

from cards.drawing.wording import term_of
from cards.search.folding import HAN
from cards.search.names import EPITHET_END
from rules.core.cards import Card, Face
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import Text

# Each has a `frame-` class in card.css.
BRIGHT = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink", "brown")
COLORS = (*BRIGHT, "grey", "black")
SHAPES = 8
BACKDROPS = 4


def frame_of(game: Game, side: Card | Face) -> tuple[str, Text]:
    """The colour of a card's frame, and the word that says the same to the colour-blind."""
    stat = next((stat for stat in game.stats if stat.key == game.frame_stat), None)
    value = side.stats.get(game.frame_stat)
    if isinstance(value, list | tuple):
        value = next(iter(value), None)
    if stat and value:
        term = term_of(stat.values, str(value))
        return color_of(term), term.label
    kind = term_of(game.kinds, side.kind)
    return kind.color or ("black" if stat else color_of(kind)), kind.label


def color_of(term: Term) -> str:
    named = (word for word in (term.color, term.key, *term.aliases) if word in COLORS)
    return next(named, None) or BRIGHT[crc32(term.key.encode()) % len(BRIGHT)]


def design_of(side: Card | Face, name: str) -> tuple[int, int, str]:
    """An emblem's shape, backdrop and initials. A character keeps one shape on all their cards."""
    original = next(iter(side.texts.values())).name
    shape = crc32(_character(original).encode()) % SHAPES
    return shape, crc32(side.code.encode()) % BACKDROPS, _initials(_character(name))


def emblem(side: Card | Face, name: str) -> str:
    shape, backdrop, initials = design_of(side, name)
    return (
        f'<div class="emblem shape{shape} backdrop{backdrop}" aria-hidden="true"'
        f' data-mark="{escape(initials)}"></div>'
    )


def _character(name: str) -> str:
    return name.rpartition(EPITHET_END)[2] or name


def _initials(name: str) -> str:
    if chinese := HAN.search(name):
        return chinese[0][0]
    words = re.findall(r"[^\W_][\w'’]*", name)
    capitals = [word for word in words if not word[0].islower() and word != "The"] or words
    return "".join(word[0] for word in capitals[:2]).upper()
