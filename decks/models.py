"""Stored decks, their history, and a user's collection."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from decks import limits
from rules.core.decks import Deck

ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
ID_LENGTH = 16


def new_id() -> str:
    """Eighty random bits: an unlisted deck's address is its only secret."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def id_for(owner: int, key: str) -> str:
    """The same id for the same request, so that a retry finds the deck that it made."""
    digest = salted_hmac("deck id", f"{owner} {key}", algorithm="sha256").digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest[:ID_LENGTH])


def is_id(text: str) -> bool:
    return len(text) == ID_LENGTH and text.isascii() and text.isalnum()


class Visibility(models.TextChoices):
    PRIVATE = "private", _("Private")
    UNLISTED = "unlisted", _("Unlisted")
    PUBLIC = "public", _("Public")


class DeckQuerySet(models.QuerySet["SavedDeck"]):
    def kept(self) -> "DeckQuerySet":
        return self.filter(binned=None)

    def public(self) -> "DeckQuerySet":
        return self.kept().filter(visibility=Visibility.PUBLIC)

    def owned_by(self, user: object) -> "DeckQuerySet":
        owner = getattr(user, "pk", None)
        return self.filter(owner=owner) if owner else self.none()

    def readable_by(self, user: object) -> "DeckQuerySet":
        return self.kept().exclude(visibility=Visibility.PRIVATE) | self.owned_by(user)


class SavedDeck(models.Model):
    """A user's deck. Change one only through `decks.building.editing`, which keeps its history."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks", db_index=False
    )
    game = models.CharField(max_length=40)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    options = models.JSONField(default=dict, blank=True)
    sections = models.JSONField(default=dict, blank=True)
    notes = models.TextField(blank=True)
    tags = models.JSONField(default=list, blank=True)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    built = models.BooleanField(default=False)  # whether its owner has it together, in real cards
    placings = models.JSONField(default=list, blank=True)  # see decks.field.placings
    legal = models.BooleanField(default=False)  # for filtering; pages ask the validator afresh
    context = models.CharField(max_length=80, blank=True)  # see decks.judging.contexts
    version = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    binned = models.DateTimeField(null=True, blank=True)

    objects = DeckQuerySet.as_manager()

    class Meta:
        verbose_name = _("deck")
        verbose_name_plural = _("decks")
        ordering = ["-updated"]
        indexes = [
            models.Index(fields=["owner", "game", "-updated"], name="deck_by_owner"),
            # It has all that the public list filters by, so that counting reads no deck.
            models.Index(
                fields=["game", "visibility", "binned", "-updated", "legal", "id", "name"],
                name="deck_by_game",
            ),
        ]

    def __str__(self) -> str:
        return self.name or self.id

    def get_absolute_url(self) -> str:
        return reverse("decks:deck", kwargs={"game": self.game, "ref": self.id})

    def file(self) -> Deck:
        return Deck(game=self.game, name=self.name, options=self.options, sections=self.sections)

    @property
    def is_public(self) -> bool:
        return self.visibility == Visibility.PUBLIC and self.binned is None


class Revision(models.Model):
    """A deck as one edit left it. Its edit's id is what makes a retry harmless."""

    deck = models.ForeignKey(SavedDeck, models.CASCADE, related_name="revisions", db_index=False)
    version = models.PositiveIntegerField()
    edit = models.CharField(max_length=64)
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    options = models.JSONField(default=dict, blank=True)
    sections = models.JSONField(default=dict, blank=True)
    tags = models.JSONField(default=list, blank=True)
    # Notes can be long and change seldom, so null stands for "as in the revision before".
    notes = models.TextField(null=True, blank=True)  # noqa: DJ001
    label = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    milestone = models.BooleanField(default=False)  # whether the short history shows it
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-version"]
        constraints = [
            models.UniqueConstraint(fields=["deck", "version"], name="one_revision_a_version"),
            models.UniqueConstraint(fields=["deck", "edit"], name="one_revision_an_edit"),
        ]

    def __str__(self) -> str:
        return f"{self.deck_id} v{self.version}"

    def file(self, game: str) -> Deck:
        return Deck(game=game, name=self.name, options=self.options, sections=self.sections)


class Facet(models.Model):
    """Something that a public deck can be found by: a card, a tag, its colours or its hero.

    With the time at which the deck took it up, one index finds the latest decks with a card.
    """

    deck = models.ForeignKey(SavedDeck, models.CASCADE, related_name="facets")
    term = models.CharField(max_length=120)  # such as GAME/card/CODE: see decks.browsing.sharing
    updated = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["term", "-updated", "deck"], name="facet_by_term")]

    def __str__(self) -> str:
        return self.term


class Holding(models.Model):
    """How many of one printing a user owns."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="holdings", db_index=False
    )
    game = models.CharField(max_length=40)
    printing = models.CharField(max_length=limits.KEY_LENGTH)
    count = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "game", "printing"], name="one_holding")
        ]

    def __str__(self) -> str:
        return f"{self.count} {self.printing}"
