"""Limits that hold for every request, whatever it asks for."""

from collections.abc import Callable
from time import thread_time

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from longbox.web.errors import TooFast, TooLarge, status_of
from longbox.web.language import say
from longbox.web.limits import Allowance, client_address
from longbox.web.middleware import Middleware
from longbox.web.views import error_page
from rules.core.wording import Refusal

BODY_BYTES = 21 * 2**20  # the largest file that any form takes, and room for the form
WORK_MS_A_MINUTE = 20_000  # of processor time, for each address
COSTLY_MS = 25  # quicker requests are not counted, so ordinary use never adds up


class BodyLimit(Middleware):
    """Django limits a body only without its files, which it would write to disk at any size."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > BODY_BYTES:
            return _refused(request, lambda: TooLarge(_("The file is over the limit of 20 MB.")))
        return self.get_response(request)


class WorkLimit(Middleware):
    """On a hosted site, one address cannot keep the processor from the others.

    What a search, a list or a page costs depends on what it says, so the time is what is counted.
    """

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.HOSTED or request.path_info.startswith((settings.STATIC_URL, "/healthz")):
            return self.get_response(request)
        allowance = Allowance("work", client_address(request), 60)
        if allowance.used() >= WORK_MS_A_MINUTE:
            return _refused(request, lambda: _overworked(allowance.seconds_left))
        began = thread_time()
        response = self.get_response(request)
        if (taken := round((thread_time() - began) * 1000)) >= COSTLY_MS:
            allowance.use(taken)
        return response


def _overworked(wait: int) -> TooFast:
    return TooFast(
        _("Too many costly requests have come from your address. Try again in %d s.") % wait
    )


def _refused(request: HttpRequest, refuse: Callable[[], Refusal]) -> HttpResponse:
    """These guards run before the reader's language has been chosen."""
    with translation.override(translation.get_language_from_request(request)):
        refusal = refuse()
        return error_page(request, say(refusal.text), status_of(refusal), refusal.code)
