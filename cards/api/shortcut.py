"""Answers the card search ahead of the middleware and the DRF machinery that it does not need.

Sessions, CSRF, routing and content negotiation together cost more than the search. Anything out
of the ordinary, such as an error or a question about the user, takes the usual road instead.
"""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.translation import get_language_from_request

from cards.api.listing import listing
from cards.search.flags import UNIDENTIFIED, NeedsUser
from longbox.web.middleware import Middleware
from rules.core.wording import Refusal
from rules.games import all_games

GAMES = {f"/api/v1/{slug}/cards/": game for slug, game in all_games().items()}


class SearchShortcut(Middleware):
    def __call__(self, request: HttpRequest) -> HttpResponse:
        game = GAMES.get(request.path_info)
        if game is None or request.method != "GET":
            return self.get_response(request)
        request.get_host()  # refuses a host that this site is not
        language = "" if request.GET.get("lang") else get_language_from_request(request)
        try:
            response = listing(request, game, UNIDENTIFIED, language)
        except (Refusal, Http404, NeedsUser):
            return self.get_response(request)
        response["Vary"] = "Accept-Language, Cookie"
        if settings.HOSTED:  # on one machine, compressing takes longer than sending
            GZipMiddleware(self.get_response).process_response(request, response)
        return response
