"""One shape for every API error: `{"error": message, "code": word}`."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from longbox.web.errors import TooLarge, status_of
from longbox.web.language import say
from rules.core.wording import Refusal, Text

BODY_TOO_LARGE = Text("The request is over the limit of {size} MB.", "请求超过了{size} MB的上限。")


def answer(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = TooLarge(BODY_TOO_LARGE.format(size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20))
    if isinstance(error, Refusal):
        return Response({"error": say(error.text), "code": error.code}, status_of(error))
    if isinstance(error, Http404):
        error = exceptions.NotFound()  # Django's wording names the model
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, exceptions.ValidationError):
        message = " ".join(_messages(error.detail, ""))
        response.data = {"error": message, "code": "invalid", "fields": error.detail}
    else:
        detail = response.data["detail"]
        response.data = {"error": detail, "code": detail.code}
    return response


def _messages(detail: Any, field: str) -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _messages(inner, field if name == "non_field_errors" else f"{field}.{name}")
    elif isinstance(detail, list):
        for inner in detail:
            yield from _messages(inner, field)
    else:
        yield f"{field[1:]}: {detail}" if field else str(detail)
