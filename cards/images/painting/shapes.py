"""Smooth-edged shapes. Pillow's own are jagged, so each is drawn large and reduced to a mask."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from cards.images.painting.masks import remembered
from cards.images.painting.style import Outline

OVERSAMPLING = 3

Box = tuple[float, float, float, float]  # left, top, width, height


def star(points: int, inner: float) -> Outline:
    turns = ((n * pi / points, inner if n % 2 else 1) for n in range(2 * points))
    return tuple(
        (0.5 + reach * sin(turn) / 2, 0.5 - reach * cos(turn) / 2) for turn, reach in turns
    )


def slanted(lean: float) -> Outline:
    return ((lean, 0), (1, 0), (1 - lean, 1), (0, 1))


CIRCLE = star(36, 1)
SHIELD: Outline = (
    *((0, 0.08), (0.08, 0), (0.92, 0), (1, 0.08)),
    *((0.5 + cos(n * pi / 24) / 2, 0.55 + 0.45 * sin(n * pi / 24)) for n in range(25)),
)


@remembered
def mask_of(outline: Outline, width: int, height: int) -> Image.Image:
    large = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(large).polygon([(x * large.width, y * large.height) for x, y in outline], 255)
    return large.reduce(OVERSAMPLING)


@remembered
def rounded_mask(width: int, height: int, radius: float) -> Image.Image:
    large = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    box = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(box, radius * OVERSAMPLING, 255)
    return large.reduce(OVERSAMPLING)


def fill(image: Image.Image, box: Box, color: str, outline: Outline | None = None) -> None:
    """Paint a rectangle, or a shape stretched over it."""
    x, y, width, height = box
    if outline:
        mask = mask_of(outline, max(round(width), 1), max(round(height), 1))
        image.paste(color, (round(x), round(y)), mask)
    else:
        image.paste(color, (round(x), round(y), round(x + width), round(y + height)))


def inset(box: Box, by: float) -> Box:
    x, y, width, height = box
    return x + by, y + by, width - 2 * by, height - 2 * by


def edged(
    image: Image.Image, box: Box, color: str, edge: str, by: float, outline: Outline | None = None
) -> None:
    fill(image, box, edge, outline)
    fill(image, inset(box, by), color, outline)
