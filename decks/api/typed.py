"""Requests and answers are Structs: one definition checks the input and documents it."""

from typing import Any, TypeVar, get_origin

import msgspec
from django.http import HttpRequest
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from longbox.web.language import interface_language
from rules.core.wording import LANGUAGES, Refusal, Text

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

NONE_REQUIRED: tuple[str, list[str]] = ("required", [])  # OpenAPI forbids an empty list here
INVALID = Text("The request is not valid: {why}.", "请求无效：{why}。")


def parse(request: Request, kind: type[T]) -> T:
    return _converted(request.data, kind, strict=True)


def parse_query(request: HttpRequest | Request, kind: type[S], **defaults: Any) -> S:
    """The query string as a Struct. A list is a repeated name, and an empty value is none."""
    for field in msgspec.structs.fields(kind):
        if values := [value for value in request.GET.getlist(field.encode_name) if value]:
            defaults[field.encode_name] = values if get_origin(field.type) is list else values[-1]
    return _converted(defaults, kind, strict=False)


def parameters(kind: type[S], *but: str) -> list[OpenApiParameter]:
    """What `parse_query` takes, for the API's documentation."""
    fields = schema(kind)["properties"].items()
    return [OpenApiParameter(name, shape) for name, shape in fields if name not in but]


def _converted(data: Any, kind: type[T], *, strict: bool) -> T:
    try:
        return msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise Refusal(INVALID.format(why=error)) from error


def language_of(request: Request) -> str:
    asked = request.query_params.get("lang")
    return asked if asked in LANGUAGES else interface_language()


def body(*kinds: Any) -> dict[str, Any]:
    schemas = [schema(kind) for kind in kinds]
    return {"application/json": {"anyOf": schemas} if len(kinds) > 1 else schemas[0]}


def answer(kind: Any, status: int = 200) -> dict[int, Any]:
    return {status: schema(kind)}


def schema(kind: Any) -> dict[str, Any]:
    """msgspec's JSON Schema as OpenAPI 3.0 has it: no local definitions and no null type."""
    (root,), definitions = msgspec.json.schema_components([kind], ref_template="{name}")

    def convert(node: Any) -> Any:
        if isinstance(node, list):
            return [convert(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return convert(definitions[node["$ref"]])
        if others := [kind for kind in node.get("anyOf", ()) if kind != {"type": "null"}]:
            return convert(others[0]) | {"nullable": True}
        return {key: convert(value) for key, value in node.items() if (key, value) != NONE_REQUIRED}

    return dict(convert(root))
