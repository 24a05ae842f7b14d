"""The sheets of cards that Tabletop Simulator cuts a deck from."""

from io import BytesIO
from math import ceil, sqrt

import msgspec
from django.utils import translation
from django.utils.crypto import salted_hmac
from PIL import Image

from cards.images.painting.card import HEIGHT_MM, WIDTH_MM, paint_card, size_for
from cards.images.painting.emblems import paint_back
from cards.images.painting.style import LINE, Style
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import EN

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096  # the game's limits
SLOTS = 15  # a sheet is painted whole, and a full one would take 64 MB of a web worker
WIDEST_CARD = 480  # pixels; a full sheet's cards have 409


class SheetPlan(msgspec.Struct, frozen=True):
    keys: tuple[str, ...] = ()  # none for the back that cards share
    style: Style = Style()
    interface: str = EN  # with both languages, the one that comes first
    format: int = 1  # raise it when the painting changes: the game never fetches an address twice

    @property
    def grid(self) -> tuple[int, int]:
        """Columns and rows. The game wants at least two of each."""
        columns = min(max(ceil(sqrt(len(self.keys) * COLUMNS / ROWS)), 2), COLUMNS)
        return columns, max(ceil(len(self.keys) / columns), 2)

    def digest(self, game: Game, pool: Pool, owner_id: int | None = None) -> str:
        """A hash of all that the sheet shows. It is keyed, so no list of cards leads to it.

        Each account has its own, so that deleting one breaks no other's objects.
        """
        shown = [game.slug, owner_id, self, [pool[key] for key in self.keys]]
        content = msgspec.json.encode(shown, order="deterministic")
        return salted_hmac("sheet", content, algorithm="sha256").hexdigest()[:32]

    def paint(self, game: Game, pool: Pool) -> bytes:
        if not self.keys:
            return jpeg(paint_back(size_for(WIDEST_CARD)))
        columns, rows = self.grid
        tallest = (MOST_PIXELS // rows) * WIDTH_MM // HEIGHT_MM
        width, height = size_for(min(WIDEST_CARD, MOST_PIXELS // columns, tallest))
        sheet = Image.new("RGB", (columns * width, rows * height), LINE)
        for slot, key in enumerate(self.keys):
            if key in pool:  # the owner may since have removed a card of their own
                with translation.override(self.interface):
                    face = paint_card(game, pool, key, self.style, width)
                sheet.paste(face, (slot % columns * width, slot // columns * height))
        return jpeg(sheet)


def jpeg(picture: Image.Image, *, for_paper: bool = False) -> bytes:
    """A screen needs colour at full resolution to keep small letters sharp. 300 dpi does not."""
    file = BytesIO()
    picture.save(file, "JPEG", quality=88, subsampling="4:2:0" if for_paper else "4:4:4")
    return file.getvalue()
