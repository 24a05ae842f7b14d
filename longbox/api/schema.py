"""Documents each handler from its signature."""

from collections.abc import Iterator
from types import NoneType
from typing import Any, cast, get_origin

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponseBase
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from longbox.api.endpoints import Endpoint
from longbox.api.pages import Page, Paging
from longbox.api.signature import Signature

FILE = {"type": "string", "format": "binary"}
LINKS = ("$ref", "discriminator")
OTHER_TYPES: dict[type, dict[str, Any]] = {UploadedFile: FILE}
LANGUAGE = OpenApiParameter("lang", description="The answer's language: `en` or `zh-hans`.")
VOCABULARY = OpenApiParameter(
    "vocabulary", description="`cards` for the game terms that English cards print, or `longbox`."
)


class SignatureSchema(AutoSchema):
    @property
    def signature(self) -> Signature:
        return cast(Endpoint, self.view).signature(self.method)

    def get_operation_id(self) -> str:
        name = super().get_operation_id()
        return name.replace("_retrieve", "_list") if self._gives(list, Page) else name

    def get_override_parameters(self) -> list[Any]:
        takes = self.signature.arguments
        found = [LANGUAGE, VOCABULARY]
        if "pk" in takes:
            found.append(OpenApiParameter("id", takes["pk"], OpenApiParameter.PATH))
        if "filters" in takes:
            found += map(OpenApiParameter, takes["filters"].base_filters)
        if "query" in takes:
            found += _parameters(takes["query"])
        if self._gives(Page):
            found += _parameters(Paging)
        return found

    def get_request_serializer(self) -> Any:
        body = self.signature.arguments.get("body")
        return body and dict.fromkeys(self.map_parsers(), _schema(body))

    def get_response_serializers(self) -> Any:
        answers: dict[Any, Any] = {}
        for status, kind in self.signature.answers:
            if kind is NoneType:
                answers[status] = None
            elif issubclass(get_origin(kind) or kind, HttpResponseBase):
                answers[status, "*/*"] = FILE
            elif other := answers.get(status):
                answers[status] = {"anyOf": [other, _schema(kind)]}
            else:
                answers[status] = _schema(kind)
        return answers

    def _gives(self, *containers: type) -> bool:
        return any(issubclass(get_origin(k) or k, containers) for _, k in self.signature.answers)


def _parameters(kind: type) -> Iterator[OpenApiParameter]:
    described = _schema(kind)
    for name, shape in described["properties"].items():
        required, description = name in described["required"], shape.pop("description", "")
        yield OpenApiParameter(name, shape, required=required, description=description)


def _schema(kind: Any) -> dict[str, Any]:
    """Written out in place, since Structs of different apps may share a name."""
    (root,), definitions = msgspec.json.schema_components(
        [kind], ref_template="{name}", schema_hook=OTHER_TYPES.__getitem__
    )

    def inlined(node: Any, within: frozenset[str]) -> Any:
        if isinstance(node, list):
            return [inlined(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        name = node.get("$ref")
        rest = {key: inlined(value, within) for key, value in node.items() if key not in LINKS}
        if name == "Text":  # it is sent as a sentence in the reader's language
            return {"type": "string"}
        if name is None or name in within:  # a Struct inside itself is left open
            return rest
        return inlined(definitions[name], within | {name}) | rest

    return dict(inlined(root, frozenset()))
