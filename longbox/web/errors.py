"""Refusals that have an HTTP status of their own. Any other is a 400, or a form's error."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.wording import Refusal


class Conflict(Refusal):
    code = "conflict"
    status = 409


class Forbidden(Refusal):
    code = "forbidden"
    status = 403


class TooLarge(Refusal):
    code = "too_large"
    status = 413


class TooFast(Refusal):
    code = "too_fast"
    status = 429


def status_of(refusal: Refusal) -> int:
    return getattr(refusal, "status", 400)


@contextmanager
def beside_its_field(pool: Pool) -> Iterator[None]:
    """While a form cleans a field: a refusal becomes that field's error."""
    try:
        yield
    except Refusal as refusal:
        raise ValidationError(pool.say(refusal.text, interface_language())) from refusal
