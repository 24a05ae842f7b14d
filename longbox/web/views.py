"""Pages that belong to no app: errors, preferences and health."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from longbox.runtime.health import fault
from longbox.web.preferences import PREFERENCES


def error_page(request: HttpRequest, message: str, status: int, code: str) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return JsonResponse({"error": message, "code": code}, status=status)
    # Without the request: the failure may have come before there was a session or a user.
    return render(None, "error.html", {"message": message, "status": status}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The request was too large or malformed, or named a host that this site is not.")
    return error_page(request, message, 400, "bad_request")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, _("Only the owner and staff can do that."), 403, "forbidden")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing at this address, or it belongs to someone else.")
    return error_page(request, message, 404, "not_found")


def server_error(request: HttpRequest) -> HttpResponse:
    if cause := fault():
        return error_page(request, cause, 503, "unavailable")
    message = _("Something went wrong on our side. The server's log has the cause.")
    return error_page(request, message, 500, "server_error")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This form has expired. Go back, reload the page and try again.")
    return error_page(request, message, 403, "csrf")


@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    target = request.POST.get("next", "/")
    is_ours = url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    response = HttpResponseRedirect(target if is_ours else "/")
    for _label, name, choices in PREFERENCES:
        if (value := request.POST.get(name, "")) in choices:
            response.set_cookie(name, value, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    if cause := fault():
        return JsonResponse({"status": "unavailable", "error": cause}, status=503)
    return JsonResponse({"status": "ok"})
