"""A deck as a file to save, in any format."""

from django.http import HttpRequest, HttpResponse
from rest_framework.request import Request

from decks import limits
from decks.browsing.library import JudgedDeck
from decks.exports.serving import order_for
from decks.formats.printed import Printed
from decks.formats.registry import file_name, format_named, write_deck
from longbox.web.downloads import attachment
from longbox.web.limits import spend


def download(
    request: HttpRequest | Request, deck: JudgedDeck, key: str, language: str
) -> HttpResponse:
    target = format_named(deck.game, key)
    if isinstance(target, Printed):
        spend(request, "drawn export", *limits.DRAWN_EXPORTS)
        content = target.make(order_for(request, deck))
    else:
        content = write_deck(target, deck.annotated, deck.game, deck.pool, language)
    return attachment(content, target.content_type, file_name(deck.file, target))
