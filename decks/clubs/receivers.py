from typing import Any

from django.dispatch import receiver

from cards.own.removing import finding_uses
from decks.clubs.models import ClubFormat
from rules.core.game import Game


@receiver(finding_uses)
def cards_in_formats(game: Game, **kwargs: Any) -> set[str]:
    formats = ClubFormat.objects.filter(game=game.slug)
    return {code for each in formats for code in (*each.banned, *each.limits)}
