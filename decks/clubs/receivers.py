from typing import Any

from django.dispatch import receiver

from cards.own.removing import finding_uses
from decks.clubs.models import FORMAT_OPTION, SEALED_OPTION, ClubFormat
from decks.judging import restrictions
from rules.core.game import Game

restrictions.options[FORMAT_OPTION] = "decks.clubs.club_formats.FormatRules"
restrictions.options[SEALED_OPTION] = "decks.clubs.sealed.SealedPool"


@receiver(finding_uses)
def cards_in_formats(game: Game, **kwargs: Any) -> set[str]:
    formats = ClubFormat.objects.filter(game=game.slug)
    return {code for each in formats for code in (*each.banned, *each.limits)}
