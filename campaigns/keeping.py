"""Every change to a stored campaign: what pages, the API and finished tables call."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import actions, seating
from campaigns.models import Campaign, Player
from cards.catalogue import pool_of
from decks import limits
from decks.browsing import library
from decks.models import is_id
from longbox.accounts.guests import account_for
from longbox.web.errors import Conflict, TooLarge
from longbox.web.limits import spend
from playtest import history, tables
from playtest.models import Seat, Table
from playtest.seating import Place
from rules.core.match import Match
from rules.core.wording import Refusal
from rules.marvel_champions import GAME
from rules.marvel_champions.campaign import setup
from rules.marvel_champions.campaign.cards import GRANTABLE, SCENARIOS
from rules.marvel_champions.campaign.decks import for_table
from rules.marvel_champions.campaign.journal import NOT_NOW, Journal
from rules.marvel_champions.engine.result import Result, result_of

MAX_CAMPAIGNS = 200
STARTING_RATE = (60, 3600)  # campaigns in so many seconds, on a hosted site


def has_cards() -> bool:
    pool = pool_of(GAME)
    return all(code in pool for code in (*GRANTABLE, *SCENARIOS.values()))


def campaigns_of(user: object) -> QuerySet[Campaign]:
    return Campaign.objects.filter(owner=getattr(user, "pk", None) or 0)


def find(user: object, pk: str) -> Campaign:
    """Someone else's campaign does not exist."""
    return _only(campaigns_of(user), pk)


def start(request: HttpRequest, new: actions.NewCampaign) -> Campaign:
    spend(request, "campaigns", *STARTING_RATE)
    user = account_for(request)
    if not has_cards():
        raise Refusal(
            _(
                "The campaign needs the real Marvel Champions cards. Load them from the home "
                "page first."
            )
        )
    if campaigns_of(user).filter(binned=None).count() >= MAX_CAMPAIGNS:
        raise TooLarge(_("You have 200 campaigns. Delete some first."))
    decks = [library.find(user, ref, GAME).file for ref in new.decks]
    heroes = [deck.options.get("hero") for deck in decks]
    journal = Journal.start(pool_of(GAME), heroes, expert=new.expert, seed=secrets.randbits(48))
    with transaction.atomic():
        campaign = Campaign.objects.create(
            owner=user,
            name=limits.checked_name(new.name),
            stored_journal=msgspec.to_builtins(journal),
        )
        for index, deck in enumerate(decks):
            seating.give_deck(Player.objects.create(campaign=campaign, index=index), deck)
    return campaign


def act(user: object, pk: str, action: actions.AnyAction) -> Campaign:
    with _changing(campaigns_of(user), pk) as campaign:
        if action.version not in (None, campaign.version):
            raise Conflict(
                _("The campaign has changed since you last saw it, so nothing was done.")
            )
        journal, was_at = campaign.journal, campaign.journal.at
        match action:
            case actions.Begin():
                seating.legal_decks(campaign)
                journal.begin_scenario()
            case actions.Answer():
                journal.answer(action.question, action.answer)
            case actions.GoTo():
                journal.go_to(action.step)
            case actions.OpenTable():
                campaign.table, campaign.table_step = _open_table(campaign, action), journal.at
            case actions.RecordTable():
                if (result := unrecorded_result(campaign)) is None:
                    raise Refusal(NOT_NOW)
                journal.go_to(campaign.table_step)
                journal.record(result)
            case actions.UseDeck():
                deck = library.find(user, action.deck, GAME).file
                seating.replace_deck(campaign, action.seat, deck)
            case actions.Rename():
                campaign.name = limits.checked_name(action.name)
            case actions.Bin():
                campaign.binned = timezone.now() if action.binned else None
        if isinstance(action, actions.Begin | actions.Answer) and was_at < campaign.table_step:
            campaign.table = None  # the step that it belonged to has been written over
    return campaign


def record(pk: str, match: Match) -> None:
    """Fill in a finished table's answers, unless the log already has that game's."""
    with _changing(Campaign.objects.all(), pk) as campaign:
        if campaign.journal.at == campaign.table_step and (result := result_of(match)):
            campaign.journal.record(result)


def unrecorded_result(campaign: Campaign) -> Result | None:
    """How the table has ended, if the log's last step could say so and does not."""
    journal, table, step = campaign.journal, campaign.table, campaign.table_step
    if not (table and table.is_over and not table.binned and step <= journal.at <= step + 1):
        return None
    if (result := result_of(history.present(table).match)) is None:
        return None
    recorded = Journal(journal.steps[: step + 1], step)
    recorded.record(result)
    return None if recorded.log == journal.log else result


def table_in_play(campaign: Campaign) -> Table | None:
    table = campaign.table if campaign.journal.at == campaign.table_step else None
    return table if table and not table.binned else None


def awaits_game(campaign: Campaign) -> bool:
    log = campaign.journal.log
    return log.status == "playing" and not log.answers


def _only(campaigns: QuerySet[Campaign], pk: str) -> Campaign:
    if is_id(pk) and (campaign := campaigns.filter(pk=pk).first()):
        return campaign
    raise Http404


@contextmanager
def _changing(campaigns: QuerySet[Campaign], pk: str) -> Iterator[Campaign]:
    pool_of(GAME)  # loaded before the lock is taken
    with transaction.atomic():
        campaign = _only(campaigns.select_for_update(), pk)
        before = campaign.journal.log
        yield campaign
        campaign.stored_journal = msgspec.to_builtins(campaign.journal)
        campaign.version, campaign.updated = campaign.version + 1, timezone.now()
        campaign.save()
        seating.follow_log(campaign, before)


def _open_table(campaign: Campaign, action: actions.OpenTable) -> Table:
    if not awaits_game(campaign):
        raise Refusal(NOT_NOW)
    log, decks = campaign.journal.log, seating.legal_decks(campaign)
    places = [
        Place(
            Seat.Kind.FRIEND if number in action.friends else Seat.Kind.OWNER,
            for_table(decks[number - 1], seat),
        )
        for number, seat in log.taking_part().items()
    ]
    expert = log.expert if action.expert is None else action.expert
    settings = setup.table_settings(log) | {"expert": expert, "modular": action.modular}
    back = campaign.get_absolute_url()
    return tables.open_table(
        campaign.owner, GAME, places, settings, name=campaign.name, return_to=back
    )
