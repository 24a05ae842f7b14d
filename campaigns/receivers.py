"""What campaigns do when a deck is judged, a table ends or an account is exported."""

from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext as _

from campaigns.models import CONTEXT, Campaign, Player
from decks.judging.contexts import Context, providers
from decks.models import SavedDeck
from longbox.accounts.export import exporting
from longbox.accounts.models import User
from longbox.api.json import encode
from playtest.models import Table
from playtest.signals import ended
from rules.core.match import Match


def contexts_of(decks: list[SavedDeck]) -> dict[str, Context]:
    players = Player.objects.filter(deck__in=decks).select_related("campaign")
    return {str(player.deck_id): _context(player) for player in players}


providers[CONTEXT] = contexts_of


def _context(player: Player) -> Context:
    log = player.campaign.journal.log
    options = {"campaign": log.deck_context(log.seats[player.index])}
    return Context(options, _("Campaign deck"), player.campaign.get_absolute_url())


@receiver(ended)
def fill_in_answers(table: Table, match: Match, **signal: Any) -> None:
    if campaign := Campaign.objects.filter(table=table).only("id").first():
        from campaigns import keeping

        keeping.record(campaign.pk, match)


@receiver(exporting)
def export_campaigns(user: User, **signal: Any) -> dict[str, bytes]:
    return {
        f"campaigns/{campaign.pk}.json": encode(
            {
                "name": campaign.name,
                "decks": [player.deck_id for player in campaign.players.all()],
                **campaign.stored_journal,
            }
        )
        for campaign in user.campaigns.prefetch_related("players")
    }
