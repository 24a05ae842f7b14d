from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from longbox.web import styles
from longbox.web.errors import status_of
from longbox.web.language import say
from longbox.web.views import error_page
from rules.core.wording import LANGUAGES, Refusal

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)


class ContentSecurityPolicy(Middleware):
    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        policy = f"{POLICY}; style-src {styles.admitted(request)}"
        response.setdefault("Content-Security-Policy", policy)
        return response


class RefusalPage(Middleware):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return error_page(request, say(error.text), status_of(error), error.code)
        return None


class ReaderLanguage(LocaleMiddleware):
    """Django's choice of language, which `?lang=` overrides in the API."""

    def process_request(self, request: HttpRequest) -> None:
        asked = request.GET.get("lang") if request.path_info.startswith("/api/") else None
        if asked in LANGUAGES:
            translation.activate(asked)
            request.LANGUAGE_CODE = asked
        else:
            super().process_request(request)
