"""Stylesheets sent inside a page, which saves a first visit a round trip before it shows anything.

The content security policy admits each by its hash, so no other inline style is let in.
"""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from django import template
from django.http import HttpRequest
from django.utils.safestring import SafeString
from rcssmin import cssmin

from longbox.runtime import paths

ADMITTED = "longbox.styles"  # the key, in a request's META, of the hashes that its page needs

register = template.Library()


@register.simple_tag(name="inline_styles")
def inline(request: HttpRequest, *names: str) -> SafeString:
    element, digest = _bundle(names)
    request.META.setdefault(ADMITTED, []).append(digest)
    return element


def admitted(request: HttpRequest) -> str:
    """The sources that `style-src` must allow for this request's page."""
    return " ".join(["'self'", *request.META.get(ADMITTED, ())])


@cache
def _bundle(names: tuple[str, ...]) -> tuple[SafeString, str]:
    sheets = ((paths.STATIC / f"css/{name}").read_text(encoding="utf-8") for name in names)
    css = cssmin("".join(sheets))
    digest = b64encode(sha256(css.encode()).digest()).decode()
    return SafeString(f"<style>{css}</style>"), f"'sha256-{digest}'"
