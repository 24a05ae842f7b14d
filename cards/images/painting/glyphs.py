"""Words and icons as masks.

The font has one weight, so bold is a stroke and italic a shear. A word is rendered once, large,
and scaled: text can then take any size, and its width is in proportion to that size.
"""

import unicodedata
from functools import cache, lru_cache
from math import ceil

from django.core.signals import request_finished
from django.dispatch import receiver
from noto_cjk_sans_otc import FONT_PATH
from PIL import Image, ImageDraw, ImageFont

from cards.images.painting.masks import remembered
from cards.images.painting.shapes import mask_of, star
from cards.images.painting.style import Outline

SIMPLIFIED_CHINESE = 2
JAPANESE = 0  # for Latin words alone: its curly quotes are narrow
SMALL, LARGE = 48, 128  # the sizes at which words are rendered

# In ems: a mask's height, its baseline, and the room at each side for a stroke or a slant.
HEIGHT, BASELINE, MARGIN = 1.5, 1.125, 0.25
STROKE = 0.025
SHEAR = 0.18

# The icons that the font lacks, each as one or more outlines.
DRAWN: dict[str, tuple[Outline, ...]] = {
    "ϟ": (((.66, 0), (.16, .58), (.46, .58), (.34, 1), (.84, .4), (.54, .4)),),
    "✦": (star(4, 0.36),),
    "✧": (star(4, 0.2),),
    "✸": (star(8, 0.55),),
    "⇈": tuple(
        ((x, .08), (x + .22, .45), (x + .07, .45), (x + .07, .92), (x - .07, .92), (x - .07, .45),
         (x - .22, .45))
        for x in (0.27, 0.73)
    ),
    "♟": (
        tuple((0.28 + x * 0.44, y * 0.44) for x, y in star(12, 1)),
        ((.14, .9), (.2, .6), (.36, .48), (.64, .48), (.8, .6), (.86, .9)),
    ),
}  # fmt: skip


@lru_cache(maxsize=128)
def _font(size: int, index: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_PATH), size, index, layout_engine=ImageFont.Layout.BASIC)


@receiver(request_finished)
def close_fonts(**signal: object) -> None:
    """Between cards too. Open, they come to take 25 MB, and opening one again is quick."""
    _font.cache_clear()


def _font_for(word: str, size: int) -> ImageFont.FreeTypeFont:
    is_quoted = not word.isascii() and word.translate(dict.fromkeys(map(ord, "‘’“”·"))).isascii()
    return _font(size, JAPANESE if is_quoted else SIMPLIFIED_CHINESE)


@cache
def _missing_glyph() -> bytes:
    return bytes(_font(SMALL, SIMPLIFIED_CHINESE).getmask("\U0010ffff"))


@lru_cache(maxsize=256)
def in_font(character: str) -> bool:
    return bytes(_font(SMALL, SIMPLIFIED_CHINESE).getmask(character)) != _missing_glyph()


def printable(text: str) -> str:
    """Never an empty box: a letter loses its accent or becomes `?`, and an emoji is left out."""
    return "".join(map(_stand_in, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=4096)
def _stand_in(character: str) -> str:
    if character.isspace():
        return character if character == "\n" else " "
    if in_font(character):
        return character
    simpler = "".join(filter(in_font, unicodedata.normalize("NFKD", character)))
    return simpler or ("?" if character.isalnum() else "")


@lru_cache(maxsize=4096)
def advance(word: str, bold: bool) -> float:
    """A word's width in ems."""
    return _font_for(word, LARGE).getlength(word) / LARGE + (2 * STROKE if bold else 0)


def word_mask(word: str, size: float, bold: bool, italic: bool) -> Image.Image:
    master = SMALL if size <= SMALL else LARGE
    large = _rendered(word, master, bold, italic)
    scaled = (max(round(side * size / master), 1) for side in large.size)
    return large.resize((next(scaled), next(scaled)), Image.Resampling.HAMMING)


@remembered
def _rendered(word: str, size: int, bold: bool, italic: bool) -> Image.Image:
    font, stroke = _font_for(word, size), STROKE * size if bold else 0
    length = font.getlength(word)
    mask = Image.new("L", (ceil(length + 2 * MARGIN * size), round(HEIGHT * size)))
    origin = (MARGIN * size, BASELINE * size)
    ImageDraw.Draw(mask).text(origin, word, 255, font, "ls", stroke_width=stroke)
    if not italic:
        return mask
    shear = (1, SHEAR, -SHEAR * (BASELINE - 0.3) * size, 0, 1, 0)
    return mask.transform(mask.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)


@remembered
def icon_mask(glyph: str, side: int) -> Image.Image:
    """An icon's sign, centred in a square."""
    square = Image.new("L", (LARGE, LARGE))
    for outline in DRAWN.get(glyph, ()):
        square.paste(255, mask=mask_of(outline, LARGE, LARGE))
    if glyph not in DRAWN:
        sign = _rendered(printable(glyph) or "?", LARGE, True, False)
        sign = sign.crop(sign.getbbox())
        square = Image.new("L", (round(max(sign.size) * 1.12),) * 2)
        square.paste(sign, ((square.width - sign.width) // 2, (square.height - sign.height) // 2))
    return square.resize((side, side), Image.Resampling.LANCZOS)
