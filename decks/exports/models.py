from django.db import models


class Sheet(models.Model):
    """What to paint at one address that Tabletop Simulator will ask for.

    It names cards and no deck or user, so a saved object outlives any change to its deck.
    """

    id = models.CharField(primary_key=True, max_length=32)
    game = models.CharField(max_length=40)
    plan = models.JSONField()  # a decks.exports.sheets.SheetPlan

    def __str__(self) -> str:
        return self.id
