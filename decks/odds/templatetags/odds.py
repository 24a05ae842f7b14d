from django import template

register = template.Library()


@register.filter
def chance(share: float) -> str:
    """A percentage that says 0% or 100% only when it is certain."""
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.001 else ">99.9%" if share > 0.999 else f"{share:.1%}"


@register.filter
def shade(share: float) -> str:
    """The class that tints a cell, in five steps."""
    return f"shade-{round(share * 4)}"
