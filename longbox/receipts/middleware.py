"""Tells a repeat from a new request by its key and its content, and answers it as the first."""

import hashlib
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from longbox.accounts.models import User
from longbox.receipts.models import Receipt
from longbox.web.middleware import Middleware
from longbox.web.views import error_page

KEY_FIELDS = ("once", "csrfmiddlewaretoken")  # a form's key, in order of preference
KEPT_FOR = timedelta(days=7)
KEPT_BYTES = 64 * 1024
KEPT_HEADERS = ("Content-Type", "Location")
LONGEST_REQUEST = timedelta(seconds=30)  # a repeat waits so long for the first to finish
SIGNS_IN_FOR = timedelta(minutes=5)


class Claim(NamedTuple):
    receipt: Receipt
    sign_in: str | None  # as the request came


class ActOnce(Middleware):
    """Comes after the CSRF check, so that another site cannot have an answer repeated."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if claim := getattr(request, "claim", None):
            _settle(claim, request, response)
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        if request.method in ("GET", "HEAD", "OPTIONS"):
            return None
        key = request.headers.get("Idempotency-Key")
        if key is not None and not _is_uuid(key):
            return error_page(request, _("An Idempotency-Key must be a UUID."), 400, "invalid")
        if not (key := key or _form_key(request, view)):
            return None
        fingerprint = _fingerprint(request, key)
        while True:
            receipt, is_first = Receipt.objects.get_or_create(fingerprint=fingerprint)
            if is_first:
                request.claim = Claim(receipt, _sign_in(request))  # type: ignore[attr-defined]
                return None
            if receipt.status or abs(timezone.now() - receipt.created) > LONGEST_REQUEST:
                return _repeat(receipt, request)
            time.sleep(0.1)


def _is_uuid(key: str) -> bool:
    try:
        return bool(UUID(key))
    except ValueError:
        return False


def _form_key(request: HttpRequest, view: Callable[..., Any]) -> str:
    """Until the page's script has loaded, the CSRF token serves: each drawing masks it anew."""
    if getattr(view, "csrf_exempt", False) or "X-CSRFToken" in request.headers:
        return ""
    once, token = (request.POST.get(name, "") for name in KEY_FIELDS)
    return once or (token if len(token) == CSRF_TOKEN_LENGTH else "")


def _fingerprint(request: HttpRequest, key: str) -> str:
    """Keyed, because a form may hold a password."""
    parts: list[object] = [key, request.method, request.get_full_path()]
    parts.append(request.headers.get("Authorization"))
    if request.content_type == "application/json":
        parts.append(request.body)
    else:
        parts += [field for field in request.POST.lists() if field[0] not in KEY_FIELDS]
        for name in request.FILES:
            for file in request.FILES.getlist(name):
                parts.append(hashlib.sha256(file.read()).digest())
                file.seek(0)
    return salted_hmac("receipt", repr(parts), algorithm="sha256").hexdigest()


def _sign_in(request: HttpRequest) -> str | None:
    """Changes when the request signs someone in, or gives them a new password."""
    return request.session.get(HASH_SESSION_KEY)


def _browser(request: HttpRequest) -> str:
    """Signing in replaces the CSRF cookie, so only a browser that lost the answer still has it."""
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return salted_hmac("browser", cookie, algorithm="sha256").hexdigest() if cookie else ""


def _settle(claim: Claim, request: HttpRequest, response: HttpResponse) -> None:
    """A form that has acted redirects. What has not acted is forgotten, and can be tried again."""
    acted = range(200, 400) if "Idempotency-Key" in request.headers else range(300, 400)
    claimed = Receipt.objects.filter(pk=claim.receipt.pk)
    if response.status_code not in acted:
        claimed.delete()
        return
    fits = not response.streaming and len(response.content) <= KEPT_BYTES
    claimed.update(
        user=User.objects.filter(pk=request.user.pk or 0).values("pk"),  # unless it deleted them
        signed_in=_browser(request) if _sign_in(request) != claim.sign_in else "",
        status=response.status_code,
        headers={name: response[name] for name in KEPT_HEADERS if name in response},
        content=response.content if fits else None,
    )
    Receipt.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()


def _repeat(receipt: Receipt, request: HttpRequest) -> HttpResponse:
    is_recent = timezone.now() - receipt.created < SIGNS_IN_FOR
    is_owed = receipt.signed_in and receipt.signed_in == _browser(request)
    has_token = "Authorization" in request.headers
    if receipt.user and is_recent and is_owed and not (has_token or request.user.is_authenticated):
        login(request, receipt.user)  # the cookie that the first one earned was lost with it
    is_theirs = has_token or receipt.user_id in (None, request.user.pk)
    if receipt.content is None or not is_theirs:
        message = _("This was sent before. Look whether it was done before you send it anew.")
        return error_page(request, message, 409, "repeated")
    return HttpResponse(bytes(receipt.content), status=receipt.status, headers=receipt.headers)
