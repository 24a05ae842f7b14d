"""One shape for every API error: `{"error": message, "code": word}`."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from longbox.web.errors import TooLarge, status_of
from longbox.web.language import say
from rules.core.wording import Refusal


class Detailed(Refusal):
    """A refusal whose answer also has the fields of `details`."""

    def __init__(self, text: str, details: Struct) -> None:
        super().__init__(text)
        self.details = details


def answer(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
        error = TooLarge(_("The request is over the limit of %g MB.") % megabytes)
    if isinstance(error, Refusal):
        details = asdict(error.details) if isinstance(error, Detailed) else {}
        return Response({"error": say(error.text), "code": error.code, **details}, status_of(error))
    if isinstance(error, Http404):
        error = exceptions.NotFound()  # Django's wording names the model
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, exceptions.ValidationError):
        message = " ".join(messages_of(error.detail))
        response.data = {"error": message, "code": "invalid", "fields": error.detail}
    else:
        detail = response.data["detail"]
        response.data = {"error": detail, "code": detail.code}
    return response


def messages_of(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from messages_of(
                inner, field if name == "non_field_errors" else f"{field}.{name}"
            )
    elif isinstance(detail, list):
        for inner in detail:
            yield from messages_of(inner, field)
    else:
        yield f"{field[1:]}: {detail}" if field else str(detail)
