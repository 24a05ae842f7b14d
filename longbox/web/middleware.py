from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.messages.middleware import MessageMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils import translation
from django.utils.cache import patch_vary_headers

from longbox.web import styles
from longbox.web.errors import status_of
from longbox.web.language import say
from longbox.web.views import error_page
from longbox.web.vocabulary import VOCABULARY, reading_in, speak_of
from rules.core.game import Game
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


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> HttpResponseBase:
        if _is_for_api(request) and not settings.HOSTED:
            return response  # on one machine, compressing takes longer than sending
        return super().process_response(request, response)


class PageMessages(MessageMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        if not _is_for_api(request):  # which neither leaves messages nor shows them
            super().process_request(request)


class ReaderLanguage(Middleware):
    """Django's choice of language, which `?lang=` overrides in the API."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        asked = request.GET.get("lang") if _is_for_api(request) else None
        language = asked if asked in LANGUAGES else translation.get_language_from_request(request)
        translation.activate(language)
        request.LANGUAGE_CODE = language
        response = self.get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        response.setdefault("Content-Language", language)
        return response


class ReaderVocabulary(Middleware):
    """The cookie's choice of game terms, which `?vocabulary=` overrides in the API."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        asked = request.GET.get(VOCABULARY) if _is_for_api(request) else None
        with reading_in(asked or request.COOKIES.get(VOCABULARY)):
            return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, args: Any, named: Any) -> None:
        if isinstance(game := named.get("game"), Game):
            speak_of(game)


def _is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/v1/")
