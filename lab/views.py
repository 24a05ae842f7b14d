from math import ceil
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from decks.browsing import library
from lab import presenting
from lab.api import simulations_of, watch
from lab.forms import SimulationForm, TuningForm
from lab.shapes import describe, is_from_0_1, summarise
from lab.tasks import cards_of
from longbox.web.errors import status_of
from longbox.web.language import interface_language
from rules.core.game import Game
from rules.core.simulation.lab import lab_of
from rules.core.simulation.tuning.limits import check_tunable, why_not_tunable
from rules.core.wording import Refusal


def home(request: HttpRequest, game: Game, ref: str | None = None) -> HttpResponse:
    decks = library.choices(request.user, game, first=ref)
    chosen = request.POST.get("deck") or request.GET.get("deck")
    deck = next((deck for deck in decks if deck.ref == chosen), decks[0] if decks else None)
    return _form_page(request, "lab/home.html", SimulationForm(request, game, deck, decks))


def tune(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    check_tunable(game)
    decks = library.choices(request.user, game, first=ref)
    return _form_page(request, "lab/tune.html", TuningForm(request, game, decks[0], decks))


@require_safe
def result(request: HttpRequest, game: Game, pk: UUID) -> HttpResponse:
    simulation = watch(request.user, pk)
    if simulation.game != game.slug:
        raise Http404
    run, lab = describe(simulation), lab_of(game, simulation.plan)
    second = run.result.second
    findings = second if second and request.GET.get("deck") != "1" else run.result
    names = presenting.deck_names(run)
    context = {
        "run": run,
        "lab": lab,
        "names": names,
        "findings": findings,
        "version": int(findings is second),
        "about": names[findings is second],
        "is_from_0_1": is_from_0_1(run.result),
        "games_each": ceil(run.result.games / simulation.plan.pairings),
        "pool": cards_of(pk),
        "conditions": presenting.conditions(game, simulation.plan, cards_of(pk)),
        "plots": presenting.plots(findings, lab),
        "reach": presenting.widest_change(findings),
    }
    return render(
        request, "lab/figures.html" if "live" in request.GET else "lab/result.html", context
    )


def _form_page(
    request: HttpRequest, template: str, form: SimulationForm | TuningForm
) -> HttpResponse:
    game, status = form.game, 200
    if form.is_valid():
        try:
            return redirect(form.start())
        except Refusal as refusal:
            form.add_error(None, form.pool.say(refusal.text, interface_language()))
            status = status_of(refusal)
    runs, binned = (
        [*map(summarise, own.filter(game=game.slug).defer("tally_json"))]
        for own in (simulations_of(request.user), simulations_of(request.user, binned=True))
    )
    lab, can_tune = lab_of(game), why_not_tunable(game) is None
    context = {"form": form, "runs": runs, "binned": binned, "lab": lab, "can_tune": can_tune}
    return render(request, template, context, status=status)
