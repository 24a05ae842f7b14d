"""The reader as a page, whose parts are fetched, and as one file that has them inside."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from cards.images.files import THUMBNAIL_BYTES
from longbox.runtime import paths
from longbox.web import styles
from longbox.web.downloads import attachment
from longbox.web.middleware import POLICY
from pocket import parts
from rules.core.game import Game


@require_safe
@cache_control(no_cache=True)
def reader(request: HttpRequest, game: Game) -> HttpResponse:
    """The same for everyone, so that the copy on a device holds nothing private."""
    response = HttpResponse(_page(request))
    digest = b64encode(sha256(_script().encode()).digest()).decode()
    response["Content-Security-Policy"] = (
        f"{POLICY}; style-src {styles.admitted(request)}; script-src 'self' 'sha256-{digest}'"
    )
    return response


@require_safe
def part(request: HttpRequest, game: Game, name: str) -> HttpResponseBase:
    if name not in parts.NAMES:
        raise Http404
    found = parts.part_named(name, game, request.user)
    headers = {
        "ETag": f'W/"{found.version}"',
        "Cache-Control": "private, no-store" if name == parts.PRIVATE else "no-cache",
        "Vary": "Accept-Encoding, Cookie",  # a cookie may choose the language
    }
    if takes_gzip := re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        headers["Content-Encoding"] = "gzip"
    content = found.gzipped if takes_gzip else found.json
    response = HttpResponse(content, "application/json", headers=headers)
    return get_conditional_response(request, headers["ETag"], response=response) or response


@require_safe
@never_cache
def download(request: HttpRequest, game: Game) -> HttpResponse:
    contents = (parts.part_named(name, game, request.user).json.decode() for name in parts.NAMES)
    # Nothing but these two could end the script element that holds them, or hide its end.
    inside = f"[{','.join(contents)}]".replace("</", r"<\/").replace("<!", r"<\u0021")
    page = _page(request, SafeString(inside))
    return attachment(page.encode(), "text/html; charset=utf-8", f"longbox-{game.slug}.html")


def _page(request: HttpRequest, inside: str = "") -> str:
    context = {
        "styles": styles.inline(request, "base.css", "card.css", "pocket.css"),
        "script": SafeString(_script()),
        "parts": " ".join(parts.NAMES),
        "inside": inside,
        "picture_bytes": THUMBNAIL_BYTES,
    }
    return render_to_string("pocket/reader.html", context, request)


@cache
def _script() -> str:
    """Inside the page, which then needs no other file."""
    return (paths.STATIC / "js/pocket/reader.js").read_text(encoding="utf-8")
