"""Addresses of cards. `reverse` takes too long to run for each of hundreds on a page."""

from collections.abc import Iterable
from functools import cache
from html import escape
from urllib.parse import quote

from django.urls import reverse
from django.utils.safestring import SafeString

from cards.drawing.frames import frame_of
from cards.drawing.tiles import tile
from cards.drawing.wording import name_of
from rules.core.cards import Card, Pool
from rules.core.game import Game


@cache
def _browser_url(game: Game) -> str:
    return reverse("cards:browser", args=[game])


def card_url(game: Game, key: str) -> str:
    return f"{_browser_url(game)}{quote(key, safe='@')}/"


def linked_tiles(
    game: Game, pool: Pool, keys: Iterable[str], language: str, art: bool = True
) -> SafeString:
    """List items, each a card that leads to its page."""
    links = (
        f'<a href="{card_url(game, k)}">{tile(game, pool, k, language, art)}</a>' for k in keys
    )
    return SafeString("".join(f"<li>{link}</li>" for link in links))


def linked_name(game: Game, card: Card, key: str, language: str) -> SafeString:
    """A card's number and name, marked with its colour."""
    return SafeString(
        f'<a class="card-link frame-{frame_of(game, card)[0]}" href="{card_url(game, key)}">'
        f"<code>{escape(key.partition('@')[0])}</code> {escape(name_of(card, language))}</a>"
    )
