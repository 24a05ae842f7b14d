"""`/api/v1/GAME/decks/import/`."""

from django.core.files.uploadedfile import UploadedFile
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks.building.keeping import keep_uploads
from decks.formats.uploads import read_batch_upload
from decks.judging.reports import Verdict, verdict
from longbox.api.codecs import JSONParser
from longbox.api.endpoints import Endpoint
from longbox.web.language import interface_language
from rules.core.game import Game


class Import(Struct):
    """Any number of each `file` (a list, a file of lists or a zip), or a `text`, or both."""

    file: list[UploadedFile] = []
    text: str = ""
    preview: bool = False  # stores nothing


class Imported(Verdict):
    id: str | None = None  # none in a preview


class NotImported(Struct):
    file: str
    error: str


class ImportAnswer(Struct):
    decks: list[Imported]
    broken: list[NotImported]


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
        return ImportAnswer(decks, [NotImported(*each) for each in batch.broken])
