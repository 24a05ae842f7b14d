from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from decks.browsing import library
from lab import presenting, starting
from lab.api import simulations_of, watch
from lab.forms import SimulationForm
from lab.shapes import describe, summarise
from lab.tasks import materials
from longbox.web.errors import status_of
from longbox.web.language import interface_language
from rules.core.game import Game
from rules.core.simulation.lab import lab_of
from rules.core.wording import Refusal


def home(request: HttpRequest, game: Game, ref: str | None = None) -> HttpResponse:
    decks = library.choices(request.user, game)
    if ref:
        decks = [library.find(request.user, ref, game), *(d for d in decks if d.ref != ref)]
    form = SimulationForm(game, decks, request.user, request.POST or None)
    status = 200
    if form.is_valid():
        try:
            return redirect(starting.start(request, form.asked()))
        except Refusal as refusal:
            form.add_error(None, pool_of(game).say(refusal.text, interface_language()))
            status = status_of(refusal)
    runs, binned = (
        [*map(summarise, own.filter(game=game.slug).defer("tally_json"))]
        for own in (simulations_of(request.user), simulations_of(request.user, binned=True))
    )
    context = {"form": form, "runs": runs, "binned": binned, "lab": lab_of(game)}
    return render(request, "lab/home.html", context, status=status)


@require_safe
def result(request: HttpRequest, game: Game, pk: UUID) -> HttpResponse:
    simulation = watch(request.user, pk)
    if simulation.game != game.slug:
        raise Http404
    run, lab = describe(simulation), lab_of(game)
    context = {
        "run": run,
        "lab": lab,
        "games_each": simulation.plan.games,
        "pool": materials(pk)[2],
        "plots": presenting.plots(run.result, lab),
        "reach": presenting.widest_change(run.result),
    }
    return render(
        request, "lab/figures.html" if "live" in request.GET else "lab/result.html", context
    )
