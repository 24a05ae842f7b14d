"""The badge that stands in for a card's art, and the back of a card."""

from itertools import product

from PIL import Image, ImageColor, ImageDraw

from cards.images.painting.lettering import CENTER, words, write
from cards.images.painting.masks import remembered
from cards.images.painting.shapes import CIRCLE, edged, fill, inset, mask_of, slanted
from cards.images.painting.style import GOLD, LINE, PULP, WHITE, badge_outline

RAYS, DOTS, RINGS, STRIPES = range(4)
PATTERN_SIZE = 1200  # a pattern is drawn once, and each use scales its middle
NIGHT, DUSK, CREAM = "#0c0a1c", "#343a73", "#ffeaa6"


def mixed(color: str, other: str, share: float = 0.55) -> str:
    pairs = zip(ImageColor.getrgb(color), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a * share + b * (1 - share)):02x}" for a, b in pairs)


def backdrop(size: tuple[int, int], pattern: int, color: str) -> Image.Image:
    width, height = size
    picture = Image.new("RGB", size, mixed(color, NIGHT))
    side = max(size)
    left, top = (side - width) // 2, (side - height) // 2
    picture.paste(color, mask=_scaled(pattern, side).crop((left, top, left + width, top + height)))
    return picture


def paint_emblem(size: tuple[int, int], design: tuple[int, int, str], color: str) -> Image.Image:
    (width, height), (shape, pattern, initials) = size, design
    picture = backdrop(size, pattern, color)
    reach = round(width * 0.8)
    corner = ((width - reach) // 2, (height - reach) // 2)
    picture.paste(mixed(color, WHITE), corner, _glow(reach))

    outline, side = badge_outline(shape) or CIRCLE, round(min(height * 0.88, width * 0.66))
    box = ((width - side) // 2, (height - side) // 2, side, side)
    fill(picture, box, LINE, outline)
    x, y, inner, _ = map(round, inset(box, round(side * 0.065)))
    face = Image.new("RGB", (inner, inner), WHITE)
    fill(face, (0, 0, inner, inner), CREAM, ((0, 0.8), (1, 0.2), (1, 1), (0, 1)))
    picture.paste(face, (x, y), mask_of(outline, inner, inner))
    mark = words(initials, bold=True, italic=True)
    write(picture, inset(box, side * 0.24), mark, side * 0.36, mixed(color, NIGHT), CENTER)
    return picture


def paint_back(size: tuple[int, int]) -> Image.Image:
    width, height = size
    picture = Image.new("RGB", size, LINE)
    edge = width // 25
    fill(picture, inset((0, 0, width, height), edge * 0.7), PULP)
    picture.paste(backdrop((width - 2 * edge, height - 2 * edge), RAYS, DUSK), (edge, edge))
    plate = (width * 0.12, height / 2 - width * 0.11, width * 0.76, width * 0.22)
    edged(picture, plate, GOLD, LINE, width / 60, slanted(0.05))
    logo = words("LONGBOX", bold=True, italic=True)
    write(picture, inset(plate, width * 0.03), logo, width * 0.12, LINE, CENTER)
    return picture


@remembered
def _glow(side: int) -> Image.Image:
    falling = Image.radial_gradient("L").point(lambda far: max(0, 255 - far * 1.45))
    return falling.resize((side, side), Image.Resampling.BILINEAR)


@remembered
def _scaled(pattern: int, side: int) -> Image.Image:
    return _pattern(pattern).resize((side, side), Image.Resampling.HAMMING)


@remembered
def _pattern(pattern: int) -> Image.Image:
    size, middle = PATTERN_SIZE, PATTERN_SIZE // 2
    mask = Image.new("L", (size, size))
    draw = ImageDraw.Draw(mask)
    if pattern == RAYS:
        for angle in range(0, 360, 18):
            draw.pieslice((-middle, -middle, size + middle, size + middle), angle, angle + 9, 255)
    elif pattern == DOTS:
        for centre in product(range(0, size + 1, 50), repeat=2):
            draw.circle(centre, 16, 255)
    elif pattern == RINGS:
        for ring in range(20, 0, -1):
            draw.circle((middle, middle), ring * 45, 255 * (ring % 2))
    else:
        for x in range(0, 2 * size, 130):
            draw.polygon([(x, 0), (x + 65, 0), (x + 65 - middle, size), (x - middle, size)], 255)
    return mask
