"""The formats that staff have defined. A sealed pool is not stored: its seed stands for it."""

from django.db import models
from django.urls import reverse
from django.utils.text import slugify

# The options by which a deck chooses them.
FORMAT_OPTION = "club_format"
SEALED_OPTION = "sealed"

NAME_LENGTH = 60


def key_of(name: str) -> str:
    return slugify(name, allow_unicode=True)[:NAME_LENGTH].strip("-_")


class ClubFormat(models.Model):
    """Change one only through `defining`, which has its decks judged again."""

    game = models.CharField(max_length=40)
    key = models.CharField(max_length=NAME_LENGTH)  # from its first name; decks hold this
    name = models.CharField(max_length=NAME_LENGTH)
    search = models.TextField(blank=True)
    banned = models.JSONField(default=list)  # card numbers
    limits = models.JSONField(default=dict)  # the most copies, by card number
    copies = models.PositiveSmallIntegerField(null=True)  # the most of any other card
    version = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_format_a_key")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:format", kwargs={"game": self.game, "key": self.key})
