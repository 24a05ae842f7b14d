"""`/api/v1/simulations/`."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import routers
from rest_framework.request import Request

from lab import starting, tasks, tuning
from lab.models import Simulation
from lab.shapes import (
    Described,
    GameToOpen,
    NewSimulation,
    NewTuning,
    SavedVersion,
    Summary,
    describe,
    summarise,
)
from longbox.api.endpoints import Accepted, Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.jobs.api import JobAnswer
from longbox.web.limits import spend
from rules.core.simulation.lab import lab_of
from rules.core.wording import Refusal
from rules.games import game_named

IN_BIN = 20


def simulations_of(user: object, binned: bool = False) -> QuerySet[Simulation]:
    own = Simulation.objects.filter(owner_id=getattr(user, "pk", None) or 0)
    return own.filter(binned__isnull=not binned).defer("cards")


def watch(user: object, pk: UUID) -> Simulation:
    """Looking at a simulation also restarts it, if its workers were killed."""
    simulations = simulations_of(user).filter(pk=pk)
    tasks.revive(simulations)
    return get_object_or_404(simulations)


class Simulations(Resource):
    """Your simulations. Poll one until its `state` is no longer `running`."""

    lookup_value_converter = "uuid"

    def list(self, request: Request) -> Page[Summary]:
        found = simulations_of(request.user).defer("tally_json")
        return paged(request, found, lambda rows: map(summarise, rows))

    def create(self, request: Request, body: NewSimulation) -> Created[Described]:
        return describe(starting.start(request, body))

    @action(detail=False, methods=["post"])
    def tune(self, request: Request, body: NewTuning) -> Created[Described]:
        """Look for a better deck. The simulation's `tuning` has what was found."""
        return describe(starting.start_tuning(request, body))

    def retrieve(self, request: Request, pk: UUID) -> Described:
        return describe(watch(request.user, pk))

    def destroy(self, request: Request, pk: UUID) -> None:
        """Stop it and put it in the bin, which keeps the latest few."""
        tasks.end(self._find(pk).pk, Simulation.State.CANCELLED)
        Simulation.objects.filter(pk=pk).update(binned=timezone.now())
        in_bin = simulations_of(request.user, binned=True).order_by("-binned")
        Simulation.objects.filter(pk__in=[*in_bin.values_list("pk", flat=True)[IN_BIN:]]).delete()

    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: UUID) -> Described:
        """Bring a deleted one back from the bin."""
        simulations_of(request.user, binned=True).filter(pk=pk).update(binned=None)
        return describe(self._find(pk))

    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: UUID) -> Described:
        """Stop, and keep the games played so far."""
        tasks.end(self._find(pk).pk, Simulation.State.CANCELLED)
        return describe(self._find(pk))

    @action(detail=True, methods=["post"], url_path="play-on")
    def play_on(self, request: Request, pk: UUID) -> Described:
        """Go on after a stop or, if it has finished, until its answer is clear."""
        starting.play_on(request, self._find(pk))
        return describe(self._find(pk))

    @action(detail=True, methods=["post"])
    def save(self, request: Request, pk: UUID) -> SavedVersion:
        """Save a tuning's deck: as a new version if the deck is yours and unchanged, else anew."""
        simulation = self._find(pk)
        outcome = describe(simulation).tuning
        if not (outcome and outcome.proposal):
            raise Refusal(_("This simulation proposes no deck."))
        saved = tuning.save(simulation, outcome.proposal.deck)
        return SavedVersion(saved.id, saved.get_absolute_url())

    @action(detail=True, methods=["post"])
    def open(self, request: Request, pk: UUID, body: GameToOpen) -> Accepted[JobAnswer]:
        """Lay one game on a table. The job's result names the table."""
        simulation = self._find(pk)
        game, plan = game_named(simulation.game), tasks.counted_plan(simulation)
        exists = (
            body.index < max(plan.games, plan.most_games)
            and body.opponent < plan.pairings
            and body.version < len(plan.versions)
        )
        if not exists or not lab_of(game, plan).plays_games:
            raise Refusal(_("This simulation has no such game."))
        spend(request, "replay", starting.AN_HOUR, 3600)
        job = tasks.open_game.start(
            simulation.owner,
            simulation=str(pk),
            version=body.version,
            opponent=body.opponent,
            index=body.index,
        )
        return JobAnswer.of(job)

    def _find(self, pk: UUID) -> Simulation:
        return get_object_or_404(simulations_of(self.request.user), pk=pk)


router = routers.SimpleRouter(use_regex_path=False)
router.register("simulations", Simulations, basename="simulation")
urlpatterns = router.urls
