"""`/api/v1/tables/ID/review/`. The replay's page steps through it too."""

from typing import Annotated, Any, TypeVar, cast

from django.urls import path
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from rest_framework.request import Request

from longbox.accounts.guests import account_for
from longbox.api.endpoints import Accepted, Created, Endpoint
from longbox.jobs.api import JobAnswer
from longbox.web.language import card_language, say, worded
from longbox.web.limits import spend
from longbox.web.vocabulary import speak_of
from playtest import tables, viewers
from playtest.actions import Number
from playtest.api.answers import Drawn, State, state
from playtest.links import origin_of
from playtest.review import analyses, answers, copies, replays
from playtest.review.analysing import Findings
from playtest.review.answers import Frame, Review
from playtest.review.drawing import draw_step
from playtest.review.replays import Standpoint
from playtest.tasks import analyse_game
from rules.core.cards import Pool
from rules.core.wording import Refusal

T = TypeVar("T")


class Where(Struct):
    step: Annotated[
        Number | None, Meta(description="By default, the first of the latest finished game.")
    ] = None
    seat: Annotated[Number | None, Meta(description="Which seat to look from.")] = None


class Showing(Where):
    draw: Annotated[bool, Meta(description="Answer with the page's HTML instead of data.")] = False


class OfTable(Endpoint):
    def check_permissions(self, request: Request) -> None:
        """To a stranger a table does not exist, whatever is asked of it."""
        super().check_permissions(request)
        self.table = tables.find(request.user.pk, self.kwargs["pk"])
        speak_of(self.table.game)

    def stand(self, where: Where) -> Standpoint:
        return replays.stand(self.table, self.request.user.pk or 0, where.seat, where.step)


class WholeGame(OfTable):
    def get(self, request: Request, pk: str, query: Where) -> Review:
        """The finished game that holds a step: its turns, its log and any analysis."""
        return _in_words(*answers.review(self.stand(query)))


class OneStep(OfTable):
    def get(self, request: Request, pk: str, query: Showing) -> Frame | Drawn:
        """The table as a seat saw it at one step."""
        at = self.stand(query)
        if query.draw:
            return Drawn(self.table.version, draw_step(at, card_language(request)))
        viewer = answers.viewer_at(at)
        assert viewer.pool
        return _in_words(Frame(at.step, at.seat, viewer.view, viewer.log), viewer.pool)


class Analysing(OfTable):
    def post(self, request: Request, pk: str, body: Where) -> Findings | Accepted[JobAnswer]:
        """A seat's chances and turning points if they are known, or else the job to find them."""
        at, user, game = self.stand(body), account_for(request), self.table.game
        if not analyses.is_possible(game):
            raise Refusal(
                _("No bot has learned %(game)s, so its games are not analysed.")
                % {"game": say(game.name)}
            )
        if found := answers.findings(at):
            return _in_words(found, at.moment.pool)
        if (job := analyses.under_way(user, at)) is None:
            spend(request, "analyses", *analyses.ANALYSIS_RATE)
            job = analyse_game.start(user, ending=at.replay.ending_id, seat=at.seat)
        return JobAnswer.of(job)


class Copying(OfTable):
    def post(self, request: Request, pk: str, body: Where) -> Created[State]:
        """Play on from a step, on a new table."""
        at, owner = self.stand(body), account_for(request)
        spend(request, "tables", *tables.OPENING_RATE)
        return state(viewers.look(copies.play_on(owner, at), owner.pk), origin_of(request))


def _in_words(answer: T, pool: Pool) -> T:
    return type(answer)(**cast(dict[str, Any], worded(answer, pool)))


urlpatterns = [
    path("tables/<slug:pk>/review/", WholeGame.as_view(), name="review"),
    path("tables/<slug:pk>/review/step/", OneStep.as_view()),
    path("tables/<slug:pk>/review/analysis/", Analysing.as_view()),
    path("tables/<slug:pk>/review/copy/", Copying.as_view()),
]
