"""Proxies and translation slips at true size: nine to a page, with cut marks and a ruler."""

from collections.abc import Callable
from math import ceil

from django.utils.translation import gettext as _
from PIL import Image

from cards.drawing.wording import text_of
from cards.images.painting import card
from cards.images.painting.card import HEIGHT_MM, PRINT_WIDTH, WIDTH_MM, face_keys
from cards.images.painting.lettering import CENTER, words, write
from decks.exports.orders import Order
from decks.exports.paper import Paper
from decks.exports.sheets import jpeg
from longbox.web.language import bilingual
from rules.core.decks import Entry
from rules.core.wording import Refusal

ACROSS = 3
ON_A_PAGE = ACROSS * ACROSS
# In millimetres. Letter leaves under 8 above the cards, so the notes go in the side margin.
MARK_GAP, MARK_LENGTH = 1, 4
NOTE_LENGTH, NOTE_DEPTH, NOTE_PIXELS = 80, 3.5, 16
RULER = 50


def proxies(order: Order) -> bytes:
    return _pages(order, list(order.entries()), card.paint_card)


def slips(order: Order) -> bytes:
    """A slip for every card that says more than its name."""
    entries = [entry for entry in order.entries() if _has_words(entry, order.choices.language)]
    if not entries:
        raise Refusal(_("No card of this deck has text to translate."))
    return _pages(order, entries, card.paint_slip)


def _has_words(entry: Entry, language: str) -> bool:
    texts = (text_of(side, language) for side in entry.card.sides)
    return any(text.text or text.traits for text in texts)


def _pages(order: Order, entries: list[Entry], paint: Callable[..., Image.Image]) -> bytes:
    faces = [key for e in entries for key in face_keys(e.card, e.key) * e.copies]
    paper, different = Paper(order.choices.paper, order.name), dict.fromkeys(faces)
    stored, doing = {}, bilingual("Drawing the cards…")
    for done, key in enumerate(different):
        order.progress(done, len(different), doing)
        picture = paint(order.game, order.pool, key, order.choices.style, PRINT_WIDTH)
        stored[key] = paper.store(jpeg(picture, for_paper=True))

    left = (paper.width - ACROSS * WIDTH_MM) / 2
    top = (paper.height - ACROSS * HEIGHT_MM) / 2
    pages = ceil(len(faces) / ON_A_PAGE)
    for page in range(pages):
        for slot, key in enumerate(faces[page * ON_A_PAGE : (page + 1) * ON_A_PAGE]):
            row, column = divmod(slot, ACROSS)
            box = (left + column * WIDTH_MM, top + row * HEIGHT_MM, WIDTH_MM, HEIGHT_MM)
            paper.place(stored[key], box)
        _cut_marks(paper, left, top)
        _margin(paper, left - MARK_GAP - NOTE_DEPTH, top, f"{order.name}  {page + 1}/{pages}")
        paper.end_page()
    return paper.content()


def _cut_marks(paper: Paper, left: float, top: float) -> None:
    for cut in range(ACROSS + 1):
        x, y = left + cut * WIDTH_MM, top + cut * HEIGHT_MM
        paper.line(x, top - MARK_GAP, 0, -MARK_LENGTH)
        paper.line(x, paper.height - top + MARK_GAP, 0, MARK_LENGTH)
        paper.line(left - MARK_GAP, y, -MARK_LENGTH, 0)
        paper.line(paper.width - left + MARK_GAP, y, MARK_LENGTH, 0)


def _margin(paper: Paper, x: float, top: float, title: str) -> None:
    """Notes beside the first and last rows of cards, and the ruler beside the middle one."""
    advice = _("Print at 100% (actual size), not “fit to page”. The ruler must measure 50 mm.")
    for row, note in ((0, advice), (2, title)):
        strip = Image.new("L", (NOTE_LENGTH * NOTE_PIXELS, round(NOTE_DEPTH * NOTE_PIXELS)), 255)
        write(strip, (0, 0, *strip.size), words(note), 2.6 * NOTE_PIXELS, "black", CENTER)
        y = top + row * HEIGHT_MM + (HEIGHT_MM - NOTE_LENGTH) / 2
        upright = strip.transpose(Image.Transpose.ROTATE_90)
        paper.place(paper.store(upright), (x, y, NOTE_DEPTH, NOTE_LENGTH))
    start = (paper.height - RULER) / 2
    paper.line(x, start, 0, RULER)
    for tick in range(RULER + 1):
        paper.line(x, start + tick, 1 if tick % 5 else 2 if tick % 10 else 3, 0)
