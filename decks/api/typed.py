"""Requests and answers are Structs: one definition checks the input and documents it."""

from typing import Any, TypeVar

import msgspec
from rest_framework.request import Request

from longbox.language import interface_language
from rules.core.wording import LANGUAGES, Refusal, Text

T = TypeVar("T")

NONE_REQUIRED: tuple[str, list[str]] = ("required", [])  # OpenAPI forbids an empty list here
INVALID = Text("The request is not valid: {why}.", "请求无效：{why}。")


def parse(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(request.data, kind)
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
