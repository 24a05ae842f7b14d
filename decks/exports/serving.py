"""Turns a request into an order, and an order into a response."""

from collections.abc import Callable
from threading import Lock
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from decks import limits
from decks.browsing.library import JudgedDeck
from decks.exports.formats import Printed
from decks.exports.models import Sheet
from decks.exports.orders import Choices, Order
from decks.exports.sheets import SheetPlan
from longbox.api.inputs import from_page
from longbox.runtime.environment import LOOPBACK
from longbox.web.language import card_language
from longbox.web.limits import spend

SHEETS_KEPT = 5000  # for each account; an export takes a few

# Any picture takes tens of megabytes, so a web worker paints one at a time.
painting = Lock()


def choices_of(request: HttpRequest) -> Choices:
    return from_page(request.GET, Choices, lang=card_language(request))


def order_for(request: HttpRequest, deck: JudgedDeck) -> Order:
    link, publish = public_link(request, deck), _publisher(request, deck)
    return Order(deck.game, deck.pool, deck.deck, choices_of(request), link, publish=publish)


def address(request: HttpRequest, path: str) -> str:
    site = settings.PUBLIC_URL
    return f"{site.scheme}://{site.netloc}{path}" if site else request.build_absolute_uri(path)


def is_reachable(request: HttpRequest) -> bool:
    """Whether this site's addresses mean anything on another machine."""
    return settings.HOSTED and urlsplit(address(request, "/")).hostname not in LOOPBACK


def public_link(request: HttpRequest, deck: JudgedDeck) -> str:
    """An unlisted deck has none: its address is its only secret, and pictures get posted."""
    is_public = deck.saved is None or deck.saved.is_public
    return address(request, deck.url) if is_public and is_reachable(request) else ""


def _publisher(request: HttpRequest, deck: JudgedDeck) -> Callable[[SheetPlan], str]:
    owner_id = request.user.pk or (deck.saved.owner_id if deck.saved else None)

    def publish(plan: SheetPlan) -> str:
        digest = plan.digest(deck.game, deck.pool, owner_id)
        Sheet.objects.update_or_create(
            id=digest,
            defaults={
                "game": deck.game.slug,
                "plan": msgspec.to_builtins(plan),
                "owner_id": owner_id,
                "exported": timezone.now(),
            },
        )
        newest = Sheet.objects.filter(owner=owner_id).order_by("-exported")
        Sheet.objects.filter(pk__in=[*newest.values_list("pk", flat=True)[SHEETS_KEPT:]]).delete()
        return address(request, reverse("exports:sheet", args=[digest]))

    return publish


def serve_printed(request: HttpRequest, deck: JudgedDeck, target: Printed) -> bytes:
    spend(request, "drawn export", *limits.DRAWN_EXPORTS)
    with painting:
        return target.make(order_for(request, deck))
