"""Rate limits. A personal install has none."""

import hashlib
import ipaddress
from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request

from longbox.errors import TooFast
from rules.core.wording import Text

TOO_FAST = Text(
    "Too many requests: the limit is {count} in {seconds} seconds. Try again in {wait} s.",
    "请求过于频繁：每{seconds}秒最多{count}次。请在{wait}秒后重试。",
)


def client_address(request: HttpRequest | Request) -> str:
    address = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_PROXY:
        # Only the last entry is our own proxy's word; the client wrote the others.
        address = request.META.get("HTTP_X_FORWARDED_FOR", address).rpartition(",")[2].strip()
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    # One IPv6 subscriber has a whole /64.
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))


def spend(
    request: HttpRequest | Request, scope: str, count: int, seconds: int, who: str = ""
) -> None:
    """Count one use of `scope` against the account, or else the address, or else `who`."""
    if not settings.HOSTED:
        return
    if not who:
        user = request.user
        who = f"user {user.pk}" if user.is_authenticated else client_address(request)
    window, elapsed = divmod(int(time()), seconds)
    key = f"limit:{scope}:{window}:{hashlib.sha256(who.encode()).hexdigest()}"
    cache.add(key, 0, timeout=seconds + 1)
    used = cache.incr(key)
    cache.touch(key, seconds + 1)  # the file cache's incr resets the timeout to its default
    if used > count:
        raise TooFast(TOO_FAST.format(count=count, seconds=seconds, wait=seconds - elapsed))
