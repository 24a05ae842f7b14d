from django.http import FileResponse, Http404, HttpRequest
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cards.images.files import path_of

YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=YEAR, immutable=True)
def picture(request: HttpRequest, size: str, name: str) -> FileResponse:
    try:
        response = FileResponse(path_of(name, size).open("rb"), content_type="image/webp")
    except FileNotFoundError as error:
        raise Http404 from error
    response["Content-Encoding"] = "identity"  # WebP is compressed already
    return response
