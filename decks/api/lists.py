"""Lists and files that are sent in: checked, previewed or imported."""

from typing import Any

import msgspec
from django.core.files.uploadedfile import UploadedFile
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.collection.counts import counts_of
from decks.formats.batches import Broken
from decks.formats.collection_file import read_collection
from decks.formats.reading import decks_in, read_list
from decks.formats.uploads import keep_uploads, read_batch_upload
from decks.judging.reports import Verdict, verdict
from decks.judging.restrictions import Asked
from longbox.api.codecs import JSONParser
from longbox.api.endpoints import Endpoint
from longbox.api.inputs import Upload
from longbox.spreadsheets.files import open_file
from longbox.web.language import interface_language
from longbox.web.limits import spend
from rules.core.game import Game


class ListToCheck(Struct):
    """`text`, a list in any format; or else the whole body is a deck file."""

    text: str | None = None
    game: Any = None
    options: Any = None
    sections: Any = None


class ValidateView(Endpoint):
    authentication_classes = ()

    def post(self, request: Request, game: Game, query: Asked, body: ListToCheck) -> Verdict:
        """Check a deck file, or a list in any format. A link is never downloaded."""
        spend(request, "read list", *limits.LISTS_READ)
        text = msgspec.json.encode(request.data).decode() if body.text is None else body.text
        pool = pool_of(game)
        read = read_list(text, game, pool).with_options(query.as_options(game), pool)
        return verdict(read, pool, interface_language())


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


class Import(Struct):
    """Any number of each `file` (a list, a file of lists or a zip), or a `text`, or both."""

    file: list[UploadedFile] = []
    text: str = ""
    preview: bool = False  # stores nothing


class Imported(Verdict):
    id: str | None = None  # none in a preview


class ImportAnswer(Struct):
    decks: list[Imported]
    broken: list[Broken]


class ImportView(Endpoint):
    parser_classes = [MultiPartParser, JSONParser]

    def post(self, request: Request, game: Game, body: Import) -> ImportAnswer:
        """Store many decks at once. A broken one is named, and the others are stored."""
        batch = read_batch_upload(request, body.text, body.file, game)
        pool, language = pool_of(game), interface_language()
        decks = [Imported(**asdict(verdict(f.read, pool, language, f.source))) for f in batch.decks]
        if decks and not body.preview:
            kept = keep_uploads(request, game, [found.read for found in batch.decks])
            for answer, saved in zip(decks, kept, strict=True):
                answer.id = saved.id
        return ImportAnswer(decks, batch.broken)
