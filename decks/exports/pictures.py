"""A deck as one picture to post, its link preview, and the picture of one card."""

from io import BytesIO
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from django.utils.translation import gettext as _
from PIL import Image

from cards.images.painting.card import PRINT_WIDTH, corners_of, face_keys, paint_card, size_for
from cards.images.painting.emblems import DUSK, RAYS, backdrop
from cards.images.painting.lettering import CENTER, RIGHT, Block, words, write
from cards.images.painting.shapes import Box, edged, fill, inset, slanted
from cards.images.painting.style import GOLD, LINE, PULP, WHITE, Style
from decks.exports import qr
from decks.exports.orders import Order
from decks.judging.charts import charts_of
from longbox.web.language import say
from rules.core.cards import Pool
from rules.core.game import Game

# In pixels.
WIDTH, MARGIN, GAP = 2000, 56, 24
HEAD, CAPTION, BADGE, FOOT = 380, 64, 54, 70
QR_SIDE, CURVE_WIDTH = 280, 380
PREVIEW, PREVIEW_CARD = (1200, 630), 290
FAN = ((590, 150, 11), (720, 95, 0), (795, 125, -10))  # left, top and tilt of each card
PAPER, RED = "#f7f2e6", "#d3202b"


class Tile(NamedTuple):
    key: str
    copies: int = 0  # none for a card that is not in the list
    caption: str = ""  # on the first card of a group
    group_size: int = 0


def deck_picture(order: Order) -> bytes:
    tiles = _tiles(order)
    usual = min(max(round(sqrt(len(tiles) * 1.5)), 6), 14)
    columns = min((usual, usual + 1), key=lambda across: across * len(_rows(tiles, across)))
    rows, head = _rows(tiles, columns), _head(order)
    width, height = size_for((WIDTH - 2 * MARGIN + GAP) // columns - GAP)
    steps = [height + BADGE + CAPTION * any(tile.caption for tile in row) for row in rows]
    picture = Image.new("RGB", (WIDTH, head.height + sum(steps) + GAP + FOOT), PAPER)
    picture.paste(head)
    for row, depth in zip(rows, accumulate(steps), strict=True):
        y = head.height + GAP + depth - height - BADGE
        for column, tile in enumerate(row):
            x = MARGIN + column * (width + GAP)
            if tile.caption:
                room = min(tile.group_size, columns - column) * (width + GAP) - GAP
                _plate(picture, (x, y - CAPTION, room, 50), tile.caption)
            _tile(picture, order, tile, (x, y, width, height))
    logo = words("LONGBOX", bold=True, italic=True)
    write(picture, (MARGIN, picture.height - FOOT, WIDTH - 2 * MARGIN, 60), logo, 36, RED, RIGHT)
    return png(picture)


def link_preview(order: Order) -> bytes:
    """It takes any deck, since a page asks for it unseen: unknown cards are left out."""
    picture = backdrop(PREVIEW, RAYS, DUSK)
    entries = order.sections[0].entries if order.sections else []
    favourites = sorted(entries, key=lambda entry: entry.copies)[::-1]  # the dearest first
    keys = [*(card.code for card in order.leaders), *(entry.key for entry in favourites)]
    for key, (x, y, tilt) in reversed(list(zip(keys, reversed(FAN), strict=False))):
        card = paint_card(order.game, order.pool, key, order.choices.style, 2 * PREVIEW_CARD)
        card.putalpha(corners_of(card))
        card = card.rotate(tilt, Image.Resampling.BILINEAR, expand=True).reduce(2)
        picture.paste(card, (x, y), card)
    _title(picture, order, (MARGIN, 80, 500, 420))
    _plate(picture, (MARGIN, 530, 300, 50), "LONGBOX", RED, WHITE)
    return png(picture)


def card_picture(game: Game, pool: Pool, key: str, style: Style) -> bytes:
    """Every face, side by side."""
    keys, (width, height) = face_keys(pool[key], key), size_for(PRINT_WIDTH)
    picture = Image.new("RGBA", (len(keys) * (width + GAP) - GAP, height))
    for number, face in enumerate(keys):
        card = paint_card(game, pool, face, style, width)
        card.putalpha(corners_of(card))
        picture.paste(card, (number * (width + GAP), 0))
    return png(picture)


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=2, dpi=(300, 300))
    return file.getvalue()


def _tiles(order: Order) -> list[Tile]:
    groups = [
        (f"{say(pile.label)} · {pile.size}", [Tile(e.key, e.copies) for e in pile.entries])
        for pile in order.sections
    ]
    for card in order.leaders:
        groups.insert(0, (order.name_of(card.code), [*map(Tile, face_keys(card, card.code))]))
    return [
        tile
        for caption, (first, *others) in groups
        for tile in (first._replace(caption=caption, group_size=len(others) + 1), *others)
    ]


def _rows(tiles: list[Tile], columns: int) -> list[list[Tile]]:
    return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]


def _head(order: Order) -> Image.Image:
    code = qr.code_of(qr.content_of(order), QR_SIDE)
    height = max(HEAD, code.height + 100 if code else 0)
    head, right = backdrop((WIDTH, height), RAYS, DUSK), WIDTH - MARGIN
    fill(head, (0, height - 8, WIDTH, 8), GOLD)
    if code:
        right -= code.width
        top = (height - code.height - 50) // 2
        head.paste(code, (right, top))
        purpose = _("Scan to open the deck") if order.link else _("Scan to copy the list")
        hint = words(purpose, bold=True)
        write(head, (right, top + code.height + 6, code.width, 36), hint, 24, WHITE, CENTER)
        right -= MARGIN
    if _curve(head, order, (right - CURVE_WIDTH, height / 2 - 130, CURVE_WIDTH, 250)):
        right -= CURVE_WIDTH + MARGIN
    _title(head, order, (MARGIN, height / 2 - 150, right - MARGIN, 290))
    return head


def _title(picture: Image.Image, order: Order, box: Box) -> None:
    x, y, width, height = box
    _plate(picture, (x, y, width, 50), say(order.game.name))
    name = words(order.name, bold=True, italic=True)
    write(picture, (x, y + 64, width, height - 144), name, 96, WHITE)
    construction = order.game.construction
    size = construction.size(order.deck, construction.sections[0].key, order.pool)
    facts = " · ".join([*order.identity, _("%d cards") % size, order.verdict])
    write(picture, (x, y + height - 76, width, 76), words(facts, bold=True), 36, GOLD)


def _curve(picture: Image.Image, order: Order, box: Box) -> bool:
    charts = charts_of(order.game, order.deck, order.pool)
    chart = next((chart for chart in charts if chart.is_curve and chart.average), None)
    if chart is None:
        return False
    x, y, width, height = box
    step, floor = width / len(chart.bars), y + height - 68
    for number, bar in enumerate(chart.bars):
        left, tall = x + number * step, (height - 102) * bar.percent / 100
        fill(picture, (left + step * 0.1, floor - tall - 2, step * 0.8, tall + 2), GOLD)
        copies = words(str(bar.copies), bold=True)
        write(picture, (left, floor - tall - 34, step, 30), copies, 24, WHITE, CENTER)
        write(picture, (left, floor + 2, step, 30), words(say(bar.term.label)), 24, PULP, CENTER)
    write(picture, (x, floor + 36, width, 32), words(say(chart.label)), 24, PULP, CENTER)
    return True


def _plate(picture: Image.Image, box: Box, label: str, color: str = GOLD, ink: str = LINE) -> None:
    """A caption, no wider than its words."""
    x, y, width, height = box
    block = Block(words(label, bold=True, italic=True), height * 0.6, width - 36, height - 6, 1.1)
    plate = (x, y, block.width + 36, height)
    edged(picture, plate, color, LINE, 3, slanted(8 / plate[2]))
    block.draw(picture, plate, ink, CENTER)


def _tile(picture: Image.Image, order: Order, tile: Tile, box: Box) -> None:
    x, y, width, height = map(round, box)
    card = paint_card(order.game, order.pool, tile.key, order.choices.style, width, captioned=True)
    picture.paste(LINE, (x + 5, y + 5), corners_of(card))
    picture.paste(card, (x, y), corners_of(card))
    if tile.copies:
        badge = (x + width / 2 - 40, y + height - 8, 80, 44)  # under the card, so it hides no word
        edged(picture, badge, GOLD, LINE, 3, slanted(0.08))
        count = words(f"×{tile.copies}", bold=True, italic=True)
        write(picture, inset(badge, 4), count, 31, LINE, CENTER)
