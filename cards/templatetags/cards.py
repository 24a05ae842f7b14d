"""Cards in templates. The tags take `game`, `card_language` and any `pool` from the context."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.urls import reverse

from cards.catalogue import pool_of
from cards.drawing import tiles, wording
from cards.search.spelling import written
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Text

register = template.Library()


def _pool(context: template.Context) -> Pool:
    pool: Pool = context.get("pool") or pool_of(context["game"])
    return pool


@register.simple_tag(takes_context=True)
def tile(context: template.Context, key: str, art: bool = True) -> str:
    return tiles.tile(context["game"], _pool(context), key, context["card_language"], art)


@register.simple_tag(takes_context=True)
def mini(context: template.Context, key: str | None, stats: Mapping[str, Any] | None = None) -> str:
    return tiles.mini(context["game"], _pool(context), key, context["card_language"], stats)


@register.simple_tag(takes_context=True)
def card_name(context: template.Context, key: str) -> str:
    return wording.name_in(_pool(context), key, context["card_language"])


@register.simple_tag(takes_context=True)
def named(context: template.Context, text: Text) -> str:
    return wording.spoken(_pool(context), text, context["card_language"])


@register.simple_tag
def search_url(game: Game, field: str, value: str, practice: bool = False) -> str:
    """The card browser, showing the cards with this value."""
    terms = [(field, value), ("is", "practice")] if practice else [(field, value)]
    query = " ".join(written(game, *term) for term in terms)
    return reverse("cards:browser", args=[game], query={"q": query})
