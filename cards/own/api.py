"""Importing and exporting cards. Only the owner and staff may."""

import msgspec
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalogue import pool_of
from cards.drawing.tiles import draw
from cards.own.drafting import Draft
from cards.own.exporting import CONTENT_TYPES, export
from cards.own.files import MAX_BYTES, TOO_BIG, read_sheet
from cards.own.importing import chosen_cards, examples
from cards.tasks import import_rows
from longbox.accounts.guests import account_for
from longbox.jobs.api import JobSerializer
from longbox.web.downloads import attachment
from longbox.web.errors import TooLarge
from longbox.web.language import card_language, interface_language, say
from rules.core.game import Game

SHOWN_FAULTS = 100
SHOWN_CARDS = 12
FORM_OVERHEAD = 10_000


class UploadSerializer(serializers.Serializer[None]):
    file = serializers.FileField(allow_empty_file=True)
    preview = serializers.BooleanField(default=False)


class PreviewSerializer(serializers.Serializer[dict[str, object]]):
    new = serializers.IntegerField()
    changed = serializers.IntegerField()
    fault_count = serializers.IntegerField()
    faults = serializers.ListField(child=serializers.CharField())
    ignored_columns = serializers.ListField(child=serializers.CharField())
    drawn = serializers.ListField(child=serializers.CharField(), help_text="The first cards' HTML")


class ExportSerializer(serializers.Serializer[None]):
    format = serializers.ChoiceField(list(CONTENT_TYPES), default="csv")
    set = serializers.CharField(default="", allow_blank=True, help_text="Default: your own cards")
    template = serializers.BooleanField(default=False)


class ImportView(APIView):
    permission_classes = [IsAdminUser]
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=UploadSerializer,
        responses={200: PreviewSerializer, 202: JobSerializer, 400: PreviewSerializer},
    )
    def post(self, request: Request, game: Game) -> Response:
        """Import a CSV, XLSX or JSON file, or with `preview` say what it would do."""
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BYTES + FORM_OVERHEAD:
            raise TooLarge(TOO_BIG)
        upload = UploadSerializer(data=request.data)
        upload.is_valid(raise_exception=True)
        sheet = read_sheet(upload.validated_data["file"].read(MAX_BYTES + 1), game)
        draft = Draft(game, pool_of(game), sheet)
        if not draft.faults and not upload.validated_data["preview"]:
            job = import_rows.start(
                account_for(request), slug=game.slug, sheet=msgspec.to_builtins(sheet)
            )
            return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)
        shown = [] if draft.faults else draft.card_list().cards[:SHOWN_CARDS]
        faults = [say(fault.message) for fault in draft.faults[:SHOWN_FAULTS]]
        preview = {
            "new": len(draft.new),
            "changed": len(draft.changed),
            "fault_count": len(draft.faults),
            "faults": faults,
            "ignored_columns": sheet.ignored,
            "drawn": [draw(game, card, card_language(request)) for card in game.read(shown)],
        }
        if upload.validated_data["preview"]:
            return Response(preview)
        return Response(
            {"error": faults[0], "code": "bad_rows", **preview}, status.HTTP_400_BAD_REQUEST
        )


class ExportView(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(parameters=[ExportSerializer], responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, game: Game) -> HttpResponse:
        """Cards, or the template, as a file that imports again."""
        asked = ExportSerializer(data=request.query_params)
        asked.is_valid(raise_exception=True)
        extension, pool = asked.validated_data["format"], pool_of(game)
        is_template = asked.validated_data["template"]
        cards = examples(pool) if is_template else chosen_cards(pool, asked.validated_data["set"])
        name = f"{game.slug}-{'template' if is_template else 'cards'}.{extension}"
        content = export(game, cards, extension, interface_language())
        return attachment(content, CONTENT_TYPES[extension], name)
