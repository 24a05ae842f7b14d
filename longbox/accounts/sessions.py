"""A guest has nothing but a session's key, so nothing here destroys one that it does not know.

It may belong to a backup that is yet to be restored, or to a Longbox on another port, which shares
this one's cookies. Each key therefore has a cookie of its own, and only signing out removes one.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, logout
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from longbox.accounts.models import User

LAPSE = timedelta(days=30)
IDLE_FOR = timedelta(days=2 * 365)  # long after a browser has dropped the cookie


class SessionStore(db.SessionStore):  # Django signs with the class's name, so it must stay
    opened_by: str | None = None  # the key that the request came with, if it was good

    def load(self) -> dict[str, Any]:
        """A session that cannot be read is not ours to write over."""
        if not (data := super().load()):
            self._session_key = None
        self.opened_by = self.opened_by or self.session_key
        return data


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        keys = [*_keys_of(request).values()]
        if len(keys) > 1:
            known = Session.objects.filter(pk__in=keys).order_by("-expire_date")
            keys = [*known.values_list("pk", flat=True)[:1]]
        request.session = SessionStore(keys[0] if keys else None)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        cookie = response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        if cookie is not None and (key := cookie.value):
            name = f"{cookie.key}_{sha256(key.encode()).hexdigest()[:8]}"
            cookie.set(name, key, cookie.coded_value)
            response.cookies[name] = cookie
            _let_lapse(request, response, instead=key)
        return response


def end_all(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Sign out of every session that this browser has here."""
    for name, key in _keys_of(request).items():
        if Session.objects.filter(pk=key).delete()[0]:
            response.delete_cookie(name, samesite="Lax")
    logout(request)
    return response


def renew(request: HttpRequest) -> dict[str, None]:
    """A context processor. Browsers drop a cookie after 400 days, so a new month sends it again."""
    month = date.today().strftime("%Y-%m")
    if request.user.is_authenticated and request.session.get("renewed") != month:
        request.session["renewed"] = month
    return {}


def adopt(secrets: Sequence[str]) -> None:
    """Sign with this site's secret the sessions that came in another site's backup."""
    store, users = SessionStore(), User.objects.only("password").in_bulk()
    for secret in {*secrets} - {settings.SECRET_KEY}:
        for session in [*Session.objects.all()]:
            with suppress(signing.BadSignature, KeyError):
                data = signing.loads(session.session_data, secret, store.key_salt, fallback_keys=[])
                user = users[int(data[SESSION_KEY])]
                if data[HASH_SESSION_KEY] in map(user.session_hash_under, secrets):
                    data[HASH_SESSION_KEY] = user.get_session_auth_hash()
                session.session_data = store.encode(data)
                session.save()


def forget_idle() -> None:
    """A member can sign in again. A guest cannot, so a guest's session stays."""
    last_saved = timezone.now() - IDLE_FOR
    expiring = last_saved + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    for session in [*Session.objects.filter(expire_date__lt=expiring)]:
        data = session.get_decoded()
        if data and not User.objects.filter(pk=data.get(SESSION_KEY, 0), is_guest=True).exists():
            session.delete()


def _let_lapse(request: HttpRequest, response: HttpResponse, instead: str) -> None:
    """Signing in changes the key. The old one stays a while: last night's backup knows no other."""
    for name, key in _keys_of(request).items():
        if key == getattr(request.session, "opened_by", None) and key != instead:
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(name, key, LAPSE, secure=secure, httponly=True, samesite="Lax")


def _keys_of(request: HttpRequest) -> dict[str, str]:
    prefix = settings.SESSION_COOKIE_NAME
    return {name: key for name, key in request.COOKIES.items() if name.startswith(prefix) and key}
