"""Refusals that have an HTTP status of their own. Any other is a 400."""

from django.utils.translation import gettext as _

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


def over_the_limit(size: int) -> TooLarge:
    return TooLarge(_("The request is over the limit of %g MB.") % (size / 2**20))
