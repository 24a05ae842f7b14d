"""`/api/v1/GAME/collection/`."""

from collections import Counter
from typing import Annotated

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalogue import pool_of
from decks import limits
from decks.api.typed import answer, body, language_of, parse
from decks.collection.counts import by_printing, change_counts, counts_of
from decks.collection.products import product
from decks.collection.progress import Progress, progress_by_set
from decks.formats import collection_file
from decks.formats.table import Spreadsheet
from longbox.accounts.guests import account_for
from longbox.web.downloads import attachment
from rules.core.game import Game

Count = Annotated[int, Meta(ge=-limits.HOLDING, le=limits.HOLDING)]


class CollectionEdit(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Printings from `counts`, a whole `product`, or a CSV `text`. With `add`, on top of yours."""

    counts: dict[str, Count] = {}
    product: str | None = None
    text: str | None = None
    add: bool = False


class CollectionChange(Struct):
    counts: dict[str, int]
    undo: CollectionEdit
    messages: list[str]


class SetAnswer(Struct):
    set: str
    owned: int
    total: int
    rarities: list[Progress]


class CollectionAnswer(Struct):
    counts: dict[str, int]
    sets: list[SetAnswer]


class CollectionView(APIView):
    @extend_schema(responses=answer(CollectionAnswer))
    def get(self, request: Request, game: Game) -> Response:
        """Your counts by printing, and your progress in each set and rarity."""
        counts = counts_of(request.user, game)
        sets = [
            SetAnswer(code, whole.owned, whole.total, rarities)
            for code, (whole, rarities) in progress_by_set(game, pool_of(game), counts).items()
        ]
        return Response(CollectionAnswer(counts, sets))

    @extend_schema(request=body(CollectionEdit), responses=answer(CollectionChange))
    def patch(self, request: Request, game: Game) -> Response:
        edit, pool = parse(request, CollectionEdit), pool_of(game)
        counts = Counter(by_printing(edit.counts, pool))
        messages = []
        if edit.product is not None:
            box = product(game, pool, edit.product)
            counts.update(box.counts)
            messages = [] if box.is_known else [box.caveat]
        if edit.text is not None:
            read = collection_file.read_collection(edit.text, pool)
            counts.update(read.counts)
            messages += read.notes
        before, after = change_counts(account_for(request), game, counts, add=edit.add)
        back = {key: before[key] - count for key, count in after.items() if count != before[key]}
        return Response(CollectionChange(after, CollectionEdit(back, add=True), messages))


class CollectionFileView(APIView):
    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, game: Game) -> HttpResponse:
        counts = counts_of(request.user, game)
        table = collection_file.to_csv(counts, pool_of(game), language_of(request))
        return attachment(table.encode(), Spreadsheet.content_type, f"{game.slug}-collection.csv")
