from django.conf import settings
from django.db import models
from django.utils import timezone


class Sheet(models.Model):
    """What to paint at one address that Tabletop Simulator will ask for.

    It names cards and no deck, so a saved object outlives any change to its deck.
    """

    id = models.CharField(primary_key=True, max_length=32)
    game = models.CharField(max_length=40)
    plan = models.JSONField()  # a decks.exports.sheets.SheetPlan
    # None for a ready deck that a visitor exported: there are only so many of those.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="sheets"
    )
    exported = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id
