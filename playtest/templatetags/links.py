from typing import Any

from django.conf import settings
from django.template import Library

from playtest.links import qr_code

register = Library()


@register.inclusion_tag("playtest/link.html")
def link_to_pass_on(origin: str, path: str, field: str) -> dict[str, Any]:
    """`field` is the id of the input that holds it."""
    link = origin + path
    return {"link": link, "field": field, "qr_code": settings.HOSTED and qr_code(link)}
