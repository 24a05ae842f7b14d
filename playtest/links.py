"""The links that players hand out, at an address that another device can open."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from longbox.runtime.environment import EVERY_ADDRESS, LOOPBACK, network_address


def origin_of(request: HttpRequest) -> str:
    """The site's scheme and host. A host who browses it as localhost cannot pass that on."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL.scheme}://{settings.PUBLIC_URL.netloc}"
    host, port = split_domain_port(request.get_host())
    if host.strip("[]") in (*LOOPBACK, *EVERY_ADDRESS) and (address := network_address()):
        host = f"[{address}]" if ":" in address else address
    return f"{request.scheme}://{host}{':' if port else ''}{port}"
