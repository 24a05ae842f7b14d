"""The API's views: DRF's, with handlers whose annotations are their contract.

    def post(self, request: Request, game: Game, query: Options, body: NewDeck) -> Created[Deck]:

`query` and `body` are Structs and `filters` is a FilterSet, each checked before the handler runs.
The handler returns a Struct, a list or a `Page` of them, None for 204, or an HttpResponse for a
file. The same annotations make the schema, and mypy holds the handler to them.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from rest_framework import decorators
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework.viewsets import ViewSetMixin

from longbox.api import inputs
from longbox.api.codecs import JSONRenderer
from longbox.api.signature import Accepted, Created, Signature, signature_of

__all__ = ["Accepted", "Created", "Endpoint", "Resource", "action"]

# DRF's own, whose type stubs allow only a handler that returns a Response.
action: Callable[..., Callable[[Any], Any]] = decorators.action


class Endpoint(APIView):
    """One address."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Every answer is JSON or a file, whatever the client says that it accepts."""
        return JSONRenderer(), JSONRenderer.media_type

    def signature(self, method: str) -> Signature:
        actions = getattr(self, "action_map", None) or {}  # a router's: "get" is "list", say
        name = actions.get(method.lower(), method.lower())
        return signature_of(getattr(type(self), name, APIView.http_method_not_allowed))

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # DRF goes on to call the handler with `self.kwargs`.
        takes = self.signature(str(request.method)).arguments
        if "query" in takes:
            self.kwargs["query"] = inputs.from_form(request.query_params, takes["query"])
        if "filters" in takes:
            self.kwargs["filters"] = inputs.filters_from(request.query_params, takes["filters"])
        if "body" in takes:
            self.kwargs["body"] = inputs.from_body(request.data, takes["body"])

    def finalize_response(
        self, request: Request, response: Any, *args: Any, **kwargs: Any
    ) -> Response:
        if not isinstance(response, HttpResponseBase):
            status = self.signature(str(request.method)).status_of(response)
            content = JSONRenderer().render(response)
            response = HttpResponse(content, JSONRenderer.media_type, status)
        return super().finalize_response(request, response, *args, **kwargs)


class Resource(ViewSetMixin, Endpoint):
    """A list of things and what is done with each, for a router."""
