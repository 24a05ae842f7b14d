"""Small facts about a request that both the pages and the API need."""

from django.http import HttpRequest
from rest_framework.request import Request

from rules.core.wording import Refusal, Text

NOT_A_NUMBER = Text("“{name}” must be a whole number.", "“{name}”必须是整数。")


def number_in(request: HttpRequest | Request, name: str) -> int | None:
    given = request.GET.get(name, "")
    if given and not (given.isdecimal() and len(given) < 10):
        raise Refusal(NOT_A_NUMBER.format(name=name))
    return int(given) if given else None


def origin_of(request: HttpRequest | Request) -> str:
    return f"{request.scheme}://{request.get_host()}"
