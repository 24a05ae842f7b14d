"""Checks a request's query string and body against Structs."""

from functools import cache
from typing import Any, TypeVar, get_origin

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django_filters import FilterSet
from django_filters.utils import translate_validation
from rest_framework.exceptions import APIException, ValidationError

from longbox.api.codecs import check_storable
from longbox.api.complaints import complaint
from longbox.api.errors import messages_of
from rules.core.wording import Refusal

T = TypeVar("T")


class Upload(msgspec.Struct):
    file: UploadedFile


def from_body(data: Any, kind: type[T]) -> T:
    return from_form(data, kind) if isinstance(data, QueryDict) else from_json(data, kind)


def from_json(data: Any, kind: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(data, kind, strict=strict)
    except msgspec.ValidationError as error:
        field, sentence = complaint(str(error))
        raise ValidationError({field: [sentence]}) from error


def from_form(form: QueryDict, kind: type[T], **defaults: Any) -> T:
    """A query string or a form. A list is a repeated name, and an empty value is none."""
    for name, is_list in _names(kind):  # type: ignore[arg-type]
        if values := [value for value in form.getlist(name) if value != ""]:
            defaults[name] = values if is_list else values[-1]
    check_storable(defaults)
    return from_json(defaults, kind, strict=False)


def from_page(query: QueryDict, kind: type[T], **defaults: Any) -> T:
    """A page's query string. Only the API knows what to do with DRF's errors."""
    try:
        return from_form(query, kind, **defaults)
    except APIException as error:
        raise Refusal(" ".join(messages_of(error.detail))) from error


def filters_from(form: QueryDict, kind: type[FilterSet]) -> FilterSet:
    filters = kind(form)
    if not filters.is_valid():
        raise translate_validation(filters.errors)
    return filters


@cache
def _names(kind: type[msgspec.Struct]) -> list[tuple[str, bool]]:
    return [(f.encode_name, get_origin(f.type) is list) for f in msgspec.structs.fields(kind)]
