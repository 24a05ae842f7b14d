"""The links that players hand out, at an address that another device can open."""

import segno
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


def qr_code(link: str) -> str:
    """As an image's `src`. Any mask is valid, and choosing one takes longer than a move."""
    return str(segno.make_qr(link, mask=2).svg_data_uri(scale=4, light="#fff"))
