"""The formats that are painted. `decks.exports` makes them, and is loaded only when asked."""

from dataclasses import dataclass

import msgspec
from django.utils.module_loading import import_string

from decks.exports.orders import Choices, Order
from decks.formats.base import Format
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Text

PDF = "application/pdf"


@dataclass
class Printed(Format):
    key: str
    label: Text
    maker: str  # a function of decks.exports, from an Order to bytes
    extension: str
    content_type: str
    binary = True
    listed = False

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> bytes:
        return self.make(Order(game, pool, deck, msgspec.convert({"lang": language}, Choices)))

    def make(self, order: Order) -> bytes:
        order.check()
        with order.choices.speaking():
            return bytes(import_string(f"decks.exports.{self.maker}")(order))


FORMATS = (
    Printed("png", Text("Deck picture", "卡组图片"), "pictures.deck_picture", "png", "image/png"),
    Printed("pdf", Text("Proxies", "代用卡"), "proxies.proxies", "pdf", PDF),
    Printed("slips", Text("Translation slips", "翻译卡条"), "proxies.slips", "slips.pdf", PDF),
    Printed("decklist", Text("Deck list", "卡组登记表"), "decklist.decklist", "list.pdf", PDF),
    Printed(
        "tts",
        Text("Tabletop Simulator", "Tabletop Simulator"),
        "tabletop.saved_object",
        "tts.json",
        "application/json",
    ),
)
PRINTED = {each.key: each for each in FORMATS}
