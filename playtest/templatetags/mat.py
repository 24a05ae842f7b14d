"""The tags from which a game's `table.html` builds its mat."""

from django.template import Context, Library
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from playtest.board import Side

register = Library()


@register.simple_tag(takes_context=True)
def zone(context: Context, side: Side | None, name: str, look: str, places: int = 0) -> SafeString:
    """One zone as a slot, row, pile, chip or track. `side` is None for a zone of the table."""
    return mark_safe(context["board"].zone(side.seat if side else None, name, look, places))


@register.simple_tag(takes_context=True)
def leftovers(context: Context, side: Side | None) -> SafeString:
    """A chip for each of a side's zones that holds cards and has not been placed so far."""
    return mark_safe(context["board"].leftovers(side.seat if side else None))


@register.simple_tag(takes_context=True)
def counters(context: Context, side: Side | None) -> SafeString:
    drawn = context["board"].counters(side.seat if side else None)
    return format_html('<div class="counters">{}</div>', mark_safe(drawn))


@register.simple_tag(takes_context=True)
def nameplate(context: Context, side: Side) -> SafeString:
    return format_html(
        '<div class="nameplate{}" data-plate="{}"><strong>{}</strong><small>{}</small>{}</div>',
        " active" if side.is_active else "",
        side.seat,
        side.name,
        " · ".join(filter(None, [_("you") if side.is_viewer else "", side.deck_name])),
        counters(context, side),
    )
