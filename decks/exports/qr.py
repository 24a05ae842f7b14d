"""What a deck picture's QR code holds."""

import msgspec
import segno
from PIL import Image, ImageOps

from decks.exports.orders import Order
from decks.judging.restrictions import declared_options
from rules.core.decks import MAYBE

MOST_BYTES = 2500  # a code holds 2,953
QUIET_ZONE = 4  # modules of white, as the standard asks
MASK = 2  # any is valid, and trying all eight would take longer than painting the cards


def content_of(order: Order) -> str:
    """The deck's address if anyone may open it, and otherwise a deck file of what is pictured."""
    if order.link:
        return order.link
    deck, declared = order.deck, declared_options(order.game)
    pictured = msgspec.structs.replace(
        deck,
        options={key: value for key, value in deck.options.items() if key in declared},
        sections={name: cards for name, cards in deck.sections.items() if name != MAYBE},
    )
    return msgspec.json.encode(pictured).decode()


def code_of(content: str, side: int) -> Image.Image | None:
    """About `side` pixels wide, or wider where a camera would need that. None if it cannot fit."""
    if len(content.encode()) > MOST_BYTES:
        return None
    rows = segno.make_qr(content, mask=MASK, encoding="utf-8").matrix
    modules = Image.frombytes("L", (len(rows),) * 2, b"".join(rows)).point(
        lambda on: 255 * (not on)
    )
    modules = ImageOps.expand(modules, QUIET_ZONE, 255)
    return ImageOps.scale(modules, max(side // modules.width, 4), Image.Resampling.NEAREST)
