"""A replay's page, and the cards that it loads on demand."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from longbox.web.language import card_language
from playtest.drawing import draw_faces, draw_log, mat_stylesheet
from playtest.names import seat_names
from playtest.review import answers, drawing, replays
from playtest.review.api import Where
from playtest.views import numbers_in, visited
from rules.core.game import Game


@never_cache
@ensure_csrf_cookie
def replay_page(request: HttpRequest, game: Game, pk: str) -> HttpResponse:
    try:
        table, user_id = visited(request, game, pk)
    except Http404:
        return render(request, "playtest/not_seated.html", status=404)
    where = numbers_in(request, Where)
    at = replays.stand(table, user_id, where.seat, where.step)
    (review, pool), names, language = answers.review(at), seat_names(table), card_language(request)
    context = {
        "table": table,
        "at": at,
        "review": review,
        "seat_name": names[at.seat],
        "other_seats": [(seat, names[seat]) for seat in review.seats if seat != at.seat],
        "step": drawing.draw_step(at, language),
        "log": draw_log(review.log, names, at.seat, pool, language),
        "chart": review.analysis and drawing.chart(at.replay, review.analysis, pool, language),
        "mat_stylesheet": mat_stylesheet(game),
    }
    return render(request, "playtest/review/replay.html", context)


def faces(request: HttpRequest, game: Game, pk: str, step: int) -> HttpResponse:
    """Whole cards, as the game with this step began with them."""
    kept = replays.stand(*visited(request, game, pk), None, step).moment.pool
    return JsonResponse(draw_faces(game, kept, request.GET.getlist("code"), card_language(request)))
