"""Estimates in the result page's sizes, and the words that it shares with the commands."""

from django import template
from django.utils.html import format_html

from lab import presenting
from lab.presenting import SHARE, interval, number
from rules.core.simulation.tally import Estimate

register = template.Library()

NOT_YET = "–"

for sentence in (
    *("players", "verdict", "games_needed", "direction", "meaning", "caveat", "use_of"),
    *("counts_heading", "counts", "to_win", "cause"),
):
    register.simple_tag(getattr(presenting, sentence))


@register.simple_tag
def words(name: str, key: str = "") -> object:
    """One of the labels in `presenting`, or an entry in one of its tables."""
    found = getattr(presenting, name)
    return found.get(key, "") if key else found


@register.simple_tag
def headline(estimate: Estimate | None, unit: str = SHARE, sign: str = "") -> str:
    if estimate is None:
        return format_html('<b class="headline">{}</b>', NOT_YET)
    return format_html(
        '<b class="headline">{}</b> <span class="muted">{}</span>',
        number(estimate.value, unit, sign),
        interval(estimate, unit, sign),
    )


@register.simple_tag
def cell(estimate: Estimate | None, unit: str = SHARE, reach: float = 0) -> str:
    """With a bar: from 0 to 100% for a share, or from -reach to +reach for a change."""
    if estimate is None:
        return NOT_YET
    sign = "+" if reach else ""
    words = format_html(
        "{} <small>{}</small>", number(estimate.value, unit, sign), interval(estimate, unit, sign)
    )
    if unit != SHARE and not reach:
        return words
    value, low, high = (
        round(50 + 50 * x / reach if reach else 100 * x, 1)
        for x in (estimate.value, estimate.low, estimate.high)
    )
    return format_html(
        '{0}<svg class="span" aria-hidden="true"><rect x="{1}%" width="{2}%" height="10"/>'
        '<line class="zero" x1="{4}%" x2="{4}%" y2="10"/><line x1="{3}%" x2="{3}%" y2="10"/></svg>',
        *(words, low, round(high - low, 1), value, 50 if reach else 0),
    )
