"""Importing, exporting and removing cards. Only the owner and staff may."""

from typing import Annotated, Literal

import msgspec
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from cards.catalogue import pool_of
from cards.drawing.tiles import draw
from cards.own.drafting import Draft
from cards.own.examples import examples
from cards.own.exporting import CONTENT_TYPES, export
from cards.own.files import MAX_BYTES, read_sheet
from cards.own.importing import chosen_cards, replacements
from cards.own.removing import Removed, remove
from cards.tasks import import_rows
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Accepted, Endpoint
from longbox.api.errors import Detailed
from longbox.api.inputs import Upload
from longbox.jobs.api import JobAnswer
from longbox.web.downloads import attachment
from longbox.web.language import card_language, interface_language
from rules.core.game import Game

SHOWN_LINES = 100
SHOWN_CARDS = 12


class Import(Upload):
    preview: bool = False


class Preview(Struct):
    new: int
    changed: int
    fault_count: int
    faults: list[str]
    ignored_columns: list[str]
    notes: Annotated[list[str], Meta(description="The rows and sheets that are left out")]
    replaced: Annotated[list[str], Meta(description="The values that the file takes away")]
    drawn: Annotated[list[str], Meta(description="The first cards' HTML")]


class ExportOptions(Struct):
    format: Literal["csv", "xlsx", "json"] = "csv"
    set: Annotated[str, Meta(description="Default: your own cards")] = ""
    template: bool = False


class BadRows(Detailed):
    code = "bad_rows"


class ImportView(Endpoint):
    permission_classes = [IsAdminUser]
    parser_classes = [MultiPartParser]

    def post(self, request: Request, game: Game, body: Import) -> Preview | Accepted[JobAnswer]:
        """Import a CSV, XLSX or JSON file, or with `preview` say what it would do."""
        sheet = read_sheet(body.file.read(MAX_BYTES + 1), game)
        draft = Draft(game, pool_of(game), sheet)
        if not draft.faults and not body.preview:
            rows = msgspec.to_builtins(sheet)
            return JobAnswer.of(import_rows.start(account_for(request), slug=game.slug, sheet=rows))
        shown = [] if draft.faults else draft.card_list().cards[:SHOWN_CARDS]
        preview = Preview(
            new=len(draft.new),
            changed=len(draft.changed),
            fault_count=len(draft.faults),
            faults=[fault.message for fault in draft.faults[:SHOWN_LINES]],
            ignored_columns=sheet.ignored,
            notes=draft.notes,
            replaced=[] if draft.faults else [*replacements(draft)],
            drawn=[draw(game, card, card_language(request)) for card in game.read(shown)],
        )
        if not body.preview:
            raise BadRows(preview.faults[0], preview)
        return preview


class ExportView(Endpoint):
    permission_classes = [IsAdminUser]

    def get(self, request: Request, game: Game, query: ExportOptions) -> HttpResponse:
        """Cards, or the template, as a file that imports again."""
        pool = pool_of(game)
        cards = examples(pool) if query.template else chosen_cards(pool, query.set)
        name = f"{game.slug}-{'template' if query.template else 'cards'}.{query.format}"
        content = export(game, cards, query.format, interface_language())
        return attachment(content, CONTENT_TYPES[query.format], name)


class OwnCardView(Endpoint):
    permission_classes = [IsAdminUser]

    def delete(self, request: Request, game: Game, code: str) -> Removed:
        """Delete one of your own cards, or retire it if a deck or a collection has it."""
        return remove(game, [code])
