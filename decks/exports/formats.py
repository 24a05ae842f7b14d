"""The formats that are painted. Their painters are slow to import, so each loads when asked."""

from dataclasses import dataclass

from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from decks.exports.orders import Order
from decks.formats.base import Format

PDF = "application/pdf"


@dataclass
class Printed(Format):
    key: str
    label: StrOrPromise
    maker: str  # a function of decks.exports, from an Order to bytes
    extension: str
    content_type: str
    writes = True
    binary = True
    listed = False
    server = "decks.exports.serving.serve_printed"

    def make(self, order: Order) -> bytes:
        order.check()
        with order.choices.speaking():
            return bytes(import_string(f"decks.exports.{self.maker}")(order))


FORMATS = (
    Printed("png", gettext_lazy("Deck picture"), "pictures.deck_picture", "png", "image/png"),
    Printed("pdf", gettext_lazy("Proxies"), "proxies.proxies", "pdf", PDF),
    Printed("slips", gettext_lazy("Translation slips"), "proxies.slips", "slips.pdf", PDF),
    Printed("decklist", gettext_lazy("Deck list"), "decklist.decklist", "list.pdf", PDF),
    Printed(
        "tts",
        "Tabletop Simulator",
        "tabletop.saved_object",
        "tts.json",
        "application/json",
    ),
)
PRINTED = {each.key: each for each in FORMATS}
