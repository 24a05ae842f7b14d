from typing import Any, Self

import msgspec
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter

from campaigns import keeping, seating
from campaigns.actions import AnyAction, NewCampaign
from campaigns.models import Campaign
from cards.catalogue import pool_of
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Created, Resource, action
from longbox.api.pages import Page, paged
from longbox.web.language import interface_language
from longbox.web.limits import spend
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
    text: str
    type: str
    options: dict[str, str]


class SeatDeck(Struct):
    id: str
    legal: bool


class CampaignState(CampaignSummary):
    question: Question | None
    decks: list[SeatDeck | None]
    setup: list[str]
    table: str | None
    unrecorded: bool  # whether the table has an ending that the log does not
    step: int
    steps: list[str]


def _say(text: Text) -> str:
    return pool_of(GAME).say(text, interface_language())


def _state(campaign: Campaign) -> CampaignState:
    journal, table = campaign.journal, keeping.table_in_play(campaign)
    question = None
    if asked := journal.question:
        options = {answer: _say(label) for answer, label in asked.options.items()}
        question = Question(asked.key, _say(asked.text), asked.type, options)
    return CampaignState.of(
        campaign,
        question=question,
        decks=[deck and SeatDeck(deck.ref, deck.legal) for deck in seating.judged_decks(campaign)],
        setup=[*map(_say, setup.instructions(journal.log))]
        if keeping.awaits_game(campaign)
        else [],
        table=table and table.pk,
        unrecorded=keeping.unrecorded_result(campaign) is not None,
        step=journal.at,
        steps=[_say(step.text) for step in journal.steps],
    )


class Campaigns(Resource):
    def list(self, request: Request) -> Page[CampaignSummary]:
        """Your campaigns, most recently played first."""
        own = Campaign.objects.owned_by(request.user)
        return paged(request, own, lambda page: map(CampaignSummary.of, page))

    def create(self, request: Request, body: NewCampaign) -> Created[CampaignState]:
        """Start a campaign with copies of one to four decks."""
        spend(request, "campaigns", *keeping.STARTING_RATE)
        return _state(keeping.start(account_for(request), body))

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
