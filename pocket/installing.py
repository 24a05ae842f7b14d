"""What makes Longbox a web app: its manifest and its service worker."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from longbox.runtime import paths
from longbox.web.language import interface_language, say
from rules.core.game import Game
from rules.games import all_games

ICON_SIZES = (192, 512)
INK, PAPER = "#191a23", "#f7f2e6"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest, game: Game | None = None) -> HttpResponse:
    """The app starts at a reader, so that opening it once makes it ready for having no signal."""
    readers = {each: reverse("pocket:reader", args=[each]) for each in all_games().values()}
    icons = [
        {
            "src": static(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "scope": "/",
        "name": "Longbox",
        "description": _("Cards, decks and a table"),
        "lang": interface_language(),
        "start_url": readers[game or next(iter(readers))],
        "display": "standalone",
        "theme_color": INK,
        "background_color": PAPER,
        "icons": icons,
        "shortcuts": [{"name": say(each.name), "url": url} for each, url in readers.items()],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Not among the static files: a worker sees only its own folder, and keeps one address."""
    script = (paths.STATIC / "js/pocket/worker.js").read_bytes()
    return HttpResponse(script, "text/javascript; charset=utf-8")
