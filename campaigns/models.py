from functools import cached_property
from typing import TYPE_CHECKING

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from decks import limits
from decks.models import ID_LENGTH, SavedDeck, new_id
from rules.marvel_champions.terms import SLUG

if TYPE_CHECKING:
    from rules.marvel_champions.campaign.journal import Journal

CONTEXT = "campaign"  # marks a saved deck whose legality a campaign decides


class Campaign(models.Model):
    """Change one only through `campaigns.keeping`, which keeps its decks in step."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="campaigns")
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    stored_journal = models.JSONField()
    # The table of the game under way, and the step at which it was opened.
    table = models.ForeignKey("playtest.Table", models.SET_NULL, null=True, related_name="+")
    table_step = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(default=timezone.now)
    binned = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-updated"]

    def __str__(self) -> str:
        return self.name or self.id

    def get_absolute_url(self) -> str:
        return reverse("campaigns:log", kwargs={"game": SLUG, "pk": self.pk})

    @cached_property
    def journal(self) -> "Journal":
        # Imported here so that no command pays for loading the game's engine.
        from rules.marvel_champions.campaign.journal import Journal

        return msgspec.convert(self.stored_journal, Journal)


class Player(models.Model):
    """Joins a seat of the log to the deck that it plays."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players", db_index=False)
    index = models.PositiveSmallIntegerField()
    deck = models.OneToOneField(SavedDeck, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "index"], name="one_player_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.campaign_id} seat {self.index + 1}"
