from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from playtest.models import Table, new_id

RESULTS = [("won", _("Won")), ("lost", _("Lost")), ("drawn", _("Tied"))]


class Play(models.Model):
    """One game, as one player's result. Names are copies, so it outlives its deck and table."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="plays")
    game = models.CharField(max_length=40)
    date = models.DateField()
    result = models.CharField(max_length=5, choices=RESULTS)
    deck = models.CharField(max_length=200, blank=True)
    against = models.CharField(max_length=200, blank=True)  # the other deck
    hero = models.CharField(max_length=80, blank=True)
    scenario = models.CharField(max_length=80, blank=True)
    mode = models.CharField(max_length=10, blank=True)
    notes = models.CharField(max_length=500, blank=True)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="plays")
    deal = models.PositiveIntegerField(null=True)  # which of the table's games it was
    entered = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-date", "-entered"]

    def __str__(self) -> str:
        return f"{self.date} {self.deck}"
