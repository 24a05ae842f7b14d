from typing import Any

import msgspec
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import ViewSet

from campaigns import actions, keeping, seating
from campaigns.models import Campaign
from cards.catalogue import pool_of
from decks.api.typed import body, parse
from longbox.accounts.guests import account_for
from longbox.api.pages import Pages
from longbox.web.language import interface_language
from longbox.web.limits import spend
from rules.core.wording import Text
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign import setup

JSON = OpenApiTypes.OBJECT
ID = OpenApiParameter("id", str, OpenApiParameter.PATH)


def _say(text: Text) -> str:
    return pool_of(GAME).say(text, interface_language())


def _summary(campaign: Campaign) -> dict[str, Any]:
    log = msgspec.to_builtins(campaign.journal.log)
    del log["seed"]  # it would tell which obligation comes next
    return {
        "id": campaign.pk,
        "name": campaign.name,
        "url": campaign.get_absolute_url(),
        "version": campaign.version,
        "binned": campaign.binned is not None,
        "log": log,
    }


def _state(campaign: Campaign) -> dict[str, Any]:
    journal, table = campaign.journal, keeping.table_in_play(campaign)
    question = journal.question
    return _summary(campaign) | {
        "question": question
        and {
            "key": question.key,
            "text": _say(question.text),
            "type": question.type,
            "options": {answer: _say(label) for answer, label in question.options.items()},
        },
        "decks": [
            deck and {"id": deck.ref, "legal": deck.legal}
            for deck in seating.judged_decks(campaign)
        ],
        "setup": [_say(line) for line in setup.instructions(journal.log)]
        if keeping.awaits_game(campaign)
        else [],
        "table": table and table.pk,
        "unrecorded": keeping.unrecorded_result(campaign) is not None,
        "step": journal.at,
        "steps": [_say(step.text) for step in journal.steps],
    }


@extend_schema(tags=["campaigns"])
class CampaignViewSet(ViewSet):
    @extend_schema(operation_id="campaigns_list", responses=JSON)
    def list(self, request: Request) -> Response:
        """Your campaigns, most recently played first."""
        pages = Pages()
        page = pages.paginate_queryset(Campaign.objects.owned_by(request.user), request) or []
        return pages.get_paginated_response([_summary(campaign) for campaign in page])

    @extend_schema(request=body(actions.NewCampaign), responses={201: JSON})
    def create(self, request: Request) -> Response:
        """Start a campaign with copies of one to four decks."""
        new = parse(request, actions.NewCampaign)
        spend(request, "campaigns", *keeping.STARTING_RATE)
        return Response(_state(keeping.start(account_for(request), new)), 201)

    @extend_schema(parameters=[ID], responses=JSON)
    def retrieve(self, request: Request, pk: str) -> Response:
        """The log, the question that is waiting, and every step."""
        return Response(_state(keeping.find(request.user, pk)))

    @extend_schema(parameters=[ID], request=body(*actions.ACTIONS), responses=JSON)
    @action(["post"], detail=True, url_path="actions")
    def act(self, request: Request, pk: str) -> Response:
        """Take a step, undo some, or open the next table."""
        asked: actions.AnyAction = parse(request, actions.AnyAction)  # type: ignore[arg-type]
        return Response(_state(keeping.act(request.user, pk, asked)))


router = SimpleRouter()
router.register("campaigns", CampaignViewSet, basename="campaign")
urlpatterns = router.urls
