"""`/api/v1/simulations/`."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import routers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from decks.api.typed import answer, body, parse
from lab import shapes, starting, tasks
from lab.models import Simulation
from longbox.api.pages import Pages
from longbox.jobs.api import JobSerializer
from longbox.web.limits import spend
from rules.core.simulation.lab import lab_of
from rules.core.wording import Refusal, Text
from rules.games import game_named

IN_BIN = 20

NO_SUCH_GAME = Text("This simulation has no such game.", "本次模拟中没有这一局。")

DESCRIBED = answer(shapes.Described)
ID = OpenApiParameter("id", UUID, OpenApiParameter.PATH)


def simulations_of(user: object, binned: bool = False) -> QuerySet[Simulation]:
    own = Simulation.objects.filter(owner_id=getattr(user, "pk", None) or 0)
    return own.filter(binned__isnull=not binned).defer("cards")


def watch(user: object, pk: UUID) -> Simulation:
    """Looking at a simulation also restarts it, if its workers were killed."""
    simulations = simulations_of(user).filter(pk=pk)
    tasks.revive(simulations)
    return get_object_or_404(simulations)


class SimulationViewSet(viewsets.ViewSet):
    """Your simulations. Poll one until its `state` is no longer `running`."""

    lookup_value_converter = "uuid"

    @extend_schema(operation_id="simulations_list", responses=answer(shapes.SummaryPage))
    def list(self, request: Request) -> Response:
        pages = Pages()
        page = pages.paginate_queryset(simulations_of(request.user).defer("tally_json"), request)
        return pages.get_paginated_response([*map(shapes.summarise, page or ())])

    @extend_schema(request=body(shapes.NewSimulation), responses=answer(shapes.Described, 201))
    def create(self, request: Request) -> Response:
        simulation = starting.start(request, parse(request, shapes.NewSimulation))
        return Response(shapes.describe(simulation), status.HTTP_201_CREATED)

    @extend_schema(parameters=[ID], responses=DESCRIBED)
    def retrieve(self, request: Request, pk: UUID) -> Response:
        return Response(shapes.describe(watch(request.user, pk)))

    @extend_schema(parameters=[ID], responses={204: None})
    def destroy(self, request: Request, pk: UUID) -> Response:
        """Stop it and put it in the bin, which keeps the latest few."""
        tasks.end(self._find(pk).pk, Simulation.State.CANCELLED)
        Simulation.objects.filter(pk=pk).update(binned=timezone.now())
        in_bin = simulations_of(request.user, binned=True).order_by("-binned")
        Simulation.objects.filter(pk__in=[*in_bin.values_list("pk", flat=True)[IN_BIN:]]).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[ID], request=None, responses=DESCRIBED)
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: UUID) -> Response:
        """Bring a deleted one back from the bin."""
        simulations_of(request.user, binned=True).filter(pk=pk).update(binned=None)
        return Response(shapes.describe(self._find(pk)))

    @extend_schema(parameters=[ID], request=None, responses=DESCRIBED)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: UUID) -> Response:
        """Stop, and keep the games played so far."""
        tasks.end(self._find(pk).pk, Simulation.State.CANCELLED)
        return Response(shapes.describe(self._find(pk)))

    @extend_schema(parameters=[ID], request=body(shapes.GameToOpen), responses={202: JobSerializer})
    @action(detail=True, methods=["post"])
    def open(self, request: Request, pk: UUID) -> Response:
        """Lay one game on a table. The job's result names the table."""
        simulation, asked = self._find(pk), parse(request, shapes.GameToOpen)
        plan = simulation.plan
        exists = (
            asked.index < plan.games
            and asked.opponent < plan.pairings
            and asked.version < len(plan.versions)
        )
        if not exists or not lab_of(game_named(plan.game)).plays_games:
            raise Refusal(NO_SUCH_GAME)
        spend(request, "replay", starting.AN_HOUR, 3600)
        job = tasks.open_game.start(
            simulation.owner,
            simulation=str(pk),
            version=asked.version,
            opponent=asked.opponent,
            index=asked.index,
        )
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)

    def _find(self, pk: UUID) -> Simulation:
        return get_object_or_404(simulations_of(self.request.user), pk=pk)


router = routers.SimpleRouter(use_regex_path=False)
router.register("simulations", SimulationViewSet, basename="simulation")
urlpatterns = router.urls
