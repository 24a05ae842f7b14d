"""The list that a player hands to a tournament's judge."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from PIL import Image

from cards.images.painting.lettering import RIGHT, words, write
from cards.images.painting.shapes import fill
from decks.exports.orders import Order
from decks.exports.paper import Paper
from longbox.web.language import say

PIXELS = 10  # to a millimetre, in which everything here is measured
MARGIN, GUTTER, LIST_TOP, FOOT, ROW = 14, 8, 66, 30, 6.6
BLACK, GREY, PALE = "black", "#777777", "#e4e4e4"


class Row(NamedTuple):
    copies: int
    words: str
    key: str = ""  # none for a heading


def decklist(order: Order) -> bytes:
    paper = Paper(order.choices.paper, order.name)
    rows = [Row(1, order.name_of(card.code), card.code) for card in order.leaders]
    for pile in order.sections:
        rows.append(Row(pile.size, say(pile.label)))
        rows += [Row(entry.copies, order.name_of(entry.key), entry.key) for entry in pile.entries]
    depth = int((paper.height - LIST_TOP - FOOT) / ROW)
    columns = 1 if len(rows) <= depth else 2
    pages = ceil(len(rows) / depth / columns)
    for number in range(pages):
        page = Page(paper)
        page.head(order, f"{number + 1}/{pages}")
        page.table(rows[number * depth * columns :][: depth * columns], depth, columns)
        page.blanks(paper.height - MARGIN - 7, _("Player's signature"), _("Checked by"))
        paper.place(paper.store(page.image), (0, 0, paper.width, paper.height))
        paper.end_page()
    return paper.content()


class Page:
    def __init__(self, paper: Paper) -> None:
        self.width = paper.width - 2 * MARGIN
        self.image = Image.new(
            "L", (round(paper.width * PIXELS), round(paper.height * PIXELS)), 255
        )

    def head(self, order: Order, folio: str) -> None:
        title = " · ".join([say(order.game.name), _("Deck list")])
        self._write(title, 0, MARGIN - 2, self.width - 20, 4, bold=True)
        self._write(folio, self.width - 20, MARGIN - 2, 20, 3.4, align=RIGHT)
        self._write(order.name, 0, MARGIN + 5, self.width, 7, bold=True)
        facts = " · ".join([*order.identity, order.verdict])
        self._write(facts, 0, MARGIN + 16, self.width, 3.8)
        self._bar(0, MARGIN + 24, self.width, 0.7, BLACK)
        self.blanks(MARGIN + 29, pgettext("deck list", "Player"), _("Player number"))
        self.blanks(MARGIN + 39, pgettext("deck list", "Event"), _("Date"))

    def blanks(self, y: float, *labels: str) -> None:
        width = (self.width - GUTTER) / 2
        for column, label in enumerate(labels):
            x = column * (width + GUTTER)
            self._write(label, x, y + 2, width, 2.8)
            self._bar(x, y + 7, width, 0.2, BLACK)

    def table(self, rows: list[Row], depth: int, columns: int) -> None:
        width = (self.width + GUTTER) / columns - GUTTER
        for number, row in enumerate(rows):
            x, y = number // depth * (width + GUTTER), LIST_TOP + number % depth * ROW
            if not row.key:
                self._bar(x, y, width, ROW, PALE)
            self._write(str(row.copies), x, y + 0.5, 7, 3.5, bold=True, align=RIGHT)
            self._write(row.words, x + 10, y + 0.5, width - 33, 3.5, bold=not row.key)
            self._write(row.key, x + width - 22, y + 1, 21, 2.9, align=RIGHT)
            self._bar(x, y + ROW - 0.1, width, 0.1, GREY)

    def _write(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        box = ((MARGIN + x) * PIXELS, y * PIXELS, width * PIXELS, size * 1.6 * PIXELS)
        write(self.image, box, words(text, bold=bold), size * PIXELS, BLACK, align)

    def _bar(self, x: float, y: float, width: float, height: float, color: str) -> None:
        fill(
            self.image, ((MARGIN + x) * PIXELS, y * PIXELS, width * PIXELS, height * PIXELS), color
        )
