"""Reading an uploaded deck or collection, to see what it says. Nothing is stored."""

from django.core.files.uploadedfile import UploadedFile
from msgspec import Struct
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.collection.counts import counts_of
from decks.formats.collection_file import read_collection
from decks.formats.reading import decks_in
from decks.judging.reports import Verdict, verdict
from decks.judging.restrictions import Asked
from longbox.api.endpoints import Endpoint
from longbox.spreadsheets.files import open_file
from longbox.web.language import interface_language
from longbox.web.limits import spend
from rules.core.game import Game


class Upload(Struct):
    file: UploadedFile


class CollectionPreview(Struct):
    """The file's counts by printing, yours of the same printings, and what was left out."""

    counts: dict[str, int]
    owned: dict[str, int]
    names: dict[str, str]
    notes: list[str]


class DeckFileView(Endpoint):
    authentication_classes = ()
    parser_classes = [MultiPartParser]

    def post(self, request: Request, game: Game, query: Asked, body: Upload) -> list[Verdict]:
        """Check each deck in a file of any format. To keep one, send its `deck` to `decks/`."""
        spend(request, "read list", *limits.LISTS_READ)
        pool = pool_of(game)
        decks = decks_in(body.file.read(limits.LIST_BYTES + 1), game, pool)
        asked, language = query.as_options(game), interface_language()
        return [
            verdict(read.with_options(asked, pool), pool, language, body.file.name)
            for read in decks
        ]


class CollectionPreviewView(Endpoint):
    parser_classes = [MultiPartParser]

    def post(self, request: Request, game: Game, body: Upload) -> CollectionPreview:
        """Read a CSV or XLSX file. To import it, send its `counts` to the collection."""
        spend(request, "read list", *limits.LISTS_READ)
        pool, owned = pool_of(game), counts_of(request.user, game)
        contents = open_file(body.file.read(limits.LIST_BYTES + 1), limits.LIST_BYTES)
        counts, notes = read_collection(contents, pool)
        names = {key: pool[key].text_in(interface_language()).name for key in counts}
        return CollectionPreview(counts, {key: owned.get(key, 0) for key in counts}, names, notes)
