from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _

from decks.building.intents import card_of
from decks.collection.stock import Stock

register = template.Library()


@register.simple_tag
def owned(stock: Stock, key: str, ref: str) -> str:
    """Under a tile of the deck `ref`: the copies owned, and how many other built decks hold."""
    if not stock.owned:
        return ""
    card = card_of(key, stock.pool)
    words = [_("%d owned") % stock.owned[card]]
    if in_use := min(stock.owned[card], stock.in_use(card, but=ref)):
        words.append(_("%d in use") % in_use)
    return format_html('<small class="owned">{}</small>', " · ".join(words))
