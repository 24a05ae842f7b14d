from typing import Any, Self

import msgspec
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter

from campaigns import keeping, seating
from campaigns.actions import AnyAction, NewCampaign
from campaigns.models import Campaign
from cards.catalogue import pool_of
from longbox.api.endpoints import Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.web.language import worded
from rules.core.wording import Text
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign import setup


class CampaignSummary(Struct):
    id: str
    name: str
    url: str
    version: int
    binned: bool
    log: dict[str, Any]

    @classmethod
    def of(cls, campaign: Campaign, **more: Any) -> Self:
        log = msgspec.to_builtins(campaign.journal.log)
        del log["seed"]  # it would tell which obligation comes next
        url, binned = campaign.get_absolute_url(), campaign.binned is not None
        return cls(campaign.pk, campaign.name, url, campaign.version, binned, log, **more)


class Question(Struct):
    key: str
    text: Text
    type: str
    options: dict[str, Text]


class SeatDeck(Struct):
    id: str
    legal: bool


class CampaignState(CampaignSummary):
    question: Question | None
    decks: list[SeatDeck | None]
    setup: list[Text]
    table: str | None
    unrecorded: bool  # whether the table has an ending that the log does not
    step: int
    steps: list[Text]


def _state(campaign: Campaign) -> CampaignState:
    journal, table, pool = campaign.journal, keeping.table_in_play(campaign), pool_of(GAME)
    instructions = setup.instructions(journal.log) if keeping.awaits_game(campaign) else []
    return CampaignState.of(
        campaign,
        question=worded(journal.question and Question(*journal.question), pool),
        decks=[deck and SeatDeck(deck.ref, deck.legal) for deck in seating.judged_decks(campaign)],
        setup=worded([*instructions], pool),
        table=table and table.pk,
        unrecorded=keeping.unrecorded_result(campaign) is not None,
        step=journal.at,
        steps=worded([step.text for step in journal.steps], pool),
    )


class Campaigns(Resource):
    def list(self, request: Request) -> Page[CampaignSummary]:
        """Your campaigns, most recently played first."""
        own = keeping.campaigns_of(request.user)
        return paged(request, own, lambda page: map(CampaignSummary.of, page))

    def create(self, request: Request, body: NewCampaign) -> Created[CampaignState]:
        """Start a campaign with copies of one to four decks."""
        return _state(keeping.start(request, body))

    def retrieve(self, request: Request, pk: str) -> CampaignState:
        """The log, the question that is waiting, and every step."""
        return _state(keeping.find(request.user, pk))

    @action(["post"], detail=True, url_path="actions")
    def act(self, request: Request, pk: str, body: AnyAction) -> CampaignState:
        """Take a step, undo some, or open the next table."""
        return _state(keeping.act(request.user, pk, body))


router = SimpleRouter()
router.register("campaigns", Campaigns, basename="campaign")
urlpatterns = router.urls
