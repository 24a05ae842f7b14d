from typing import Any

import segno
from django.conf import settings
from django.template import Library

register = Library()


@register.inclusion_tag("playtest/link.html")
def link_to_pass_on(origin: str, path: str, field: str) -> dict[str, Any]:
    """`field` is the id of the input that holds it."""
    link = origin + path
    # Any mask is valid, and choosing one takes longer than a move.
    code = settings.HOSTED and segno.make_qr(link, mask=2).svg_data_uri(scale=4, light="#fff")
    return {"link": link, "field": field, "qr_code": code}
