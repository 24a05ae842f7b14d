"""`/api/v1/GAME/collection/`."""

from collections import Counter
from typing import Annotated

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.collection.counts import by_printing, change_counts, counts_of
from decks.collection.products import product
from decks.collection.progress import SetProgress, progress_by_set
from decks.collection.stock import Conflict, Stock
from decks.formats import collection_file
from decks.formats.table import Spreadsheet
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Endpoint
from longbox.web.downloads import attachment
from longbox.web.language import interface_language
from rules.core.game import Game

Count = Annotated[int, Meta(ge=-limits.HOLDING, le=limits.HOLDING)]


class CollectionEdit(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Printings from `counts`, a whole `product`, or `text` (a table, or a card on each line).

    With `add`, on top of yours.
    """

    counts: dict[str, Count] = {}
    product: str | None = None
    text: str | None = None
    add: bool = False


class CollectionChange(Struct):
    counts: dict[str, int]
    undo: CollectionEdit
    messages: list[str]


class CollectionAnswer(Struct):
    counts: dict[str, int]
    sets: list[SetProgress]


class CollectionView(Endpoint):
    def get(self, request: Request, game: Game) -> CollectionAnswer:
        """Your counts by printing, and your progress in each set and rarity."""
        counts = counts_of(request.user, game)
        return CollectionAnswer(counts, progress_by_set(game, pool_of(game), counts))

    def patch(self, request: Request, game: Game, body: CollectionEdit) -> CollectionChange:
        pool = pool_of(game)
        counts = Counter(by_printing(body.counts, pool))
        messages = []
        if body.product is not None:
            box = product(pool, game, body.product)
            counts.update(box.counts)
            messages = [] if box.is_known else [box.caveat]
        if body.text is not None:
            read = collection_file.read_collection(body.text, pool)
            counts.update(read.counts)
            messages += read.notes
        before, after = change_counts(account_for(request), game, counts, add=body.add)
        back = {key: before[key] - count for key, count in after.items() if count != before[key]}
        return CollectionChange(after, CollectionEdit(back, add=True), messages)


class BuiltAnswer(Struct):
    decks: list[str]
    conflicts: list[Conflict]
    spare: dict[str, int]


class BuiltView(Endpoint):
    def get(self, request: Request, game: Game) -> BuiltAnswer:
        """Your built decks, the cards that they fight over, and the copies that none holds."""
        stock = Stock(request.user, game)
        return BuiltAnswer([deck.ref for deck in stock.built], stock.conflicts(), dict(stock.spare))


class CollectionFileView(Endpoint):
    def get(self, request: Request, game: Game) -> HttpResponse:
        counts = counts_of(request.user, game)
        table = collection_file.to_csv(counts, pool_of(game), interface_language())
        return attachment(table.encode(), Spreadsheet.content_type, f"{game.slug}-collection.csv")
