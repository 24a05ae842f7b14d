"""A deck as a file to save, in any format."""

from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from decks.browsing.library import JudgedDeck
from decks.formats.registry import file_name, format_named, write_deck
from longbox.web.downloads import attachment


def download(request: HttpRequest, deck: JudgedDeck, key: str, language: str) -> HttpResponse:
    target = format_named(deck.game, key)
    if target.server:
        content = import_string(target.server)(request, deck, target)
    else:
        content = write_deck(target, deck.annotated, deck.game, deck.pool, language)
    return attachment(content, target.content_type, file_name(deck.file, target))
