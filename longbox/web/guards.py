"""Limits that hold for every request, whatever it asks for."""

from time import thread_time

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from longbox.web.errors import TooFast, TooLarge, status_of
from longbox.web.language import say
from longbox.web.limits import Allowance, client_address
from longbox.web.middleware import Middleware
from longbox.web.views import error_page
from rules.core.wording import Refusal, Text

BODY_BYTES = 21 * 2**20  # the largest file that any form takes, and room for the form
WORK_MS_A_MINUTE = 20_000  # of processor time, for each address
COSTLY_MS = 25  # quicker requests are not counted, so ordinary use never adds up

TOO_LARGE = Text("The file is over the limit of 20 MB.", "文件超过了20 MB的上限。")
OVERWORKED = Text(
    "Too many costly requests have come from your address. Try again in {wait} s.",
    "来自你所在地址的高开销请求过多。请在{wait}秒后重试。",
)


class BodyLimit(Middleware):
    """Django limits a body only without its files, which it would write to disk at any size."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > BODY_BYTES:
            return _refused(request, TooLarge(TOO_LARGE))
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
            return _refused(request, TooFast(OVERWORKED.format(wait=allowance.seconds_left)))
        began = thread_time()
        response = self.get_response(request)
        if (taken := round((thread_time() - began) * 1000)) >= COSTLY_MS:
            allowance.use(taken)
        return response


def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        return error_page(request, say(refusal.text), status_of(refusal), refusal.code)
