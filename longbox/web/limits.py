"""Rate limits. A personal install has none."""

import hashlib
import ipaddress
from time import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from longbox.web.errors import TooFast


class Allowance:
    """How much of something one client has used in the present stretch of so many seconds."""

    def __init__(self, scope: str, who: str, seconds: int) -> None:
        window, elapsed = divmod(int(time()), seconds)
        self.seconds_left = seconds - elapsed
        self._key = f"limit:{window}:{hashlib.sha256(f'{scope} {who}'.encode()).hexdigest()}"
        self._lifetime = seconds + 1

    def used(self) -> int:
        return int(cache.get(self._key, 0))

    def use(self, amount: int) -> int:
        cache.add(self._key, 0, timeout=self._lifetime)
        used = cache.incr(self._key, amount)
        cache.touch(self._key, self._lifetime)  # the file cache's incr resets the timeout
        return used


def client_address(request: HttpRequest) -> str:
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


def spend(request: HttpRequest, scope: str, count: int, seconds: int, who: str = "") -> None:
    """Count one use of `scope` against the account, or else the address, or else `who`."""
    if not settings.HOSTED:
        return
    if not who:
        user = request.user
        who = f"user {user.pk}" if user.is_authenticated else client_address(request)
    allowance = Allowance(scope, who, seconds)
    if allowance.use(1) > count:
        raise TooFast(
            _(
                "Too many requests: the limit is %(count)d in %(seconds)d seconds. "
                "Try again in %(wait)d s."
            )
            % {"count": count, "seconds": seconds, "wait": allowance.seconds_left}
        )
