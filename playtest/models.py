"""A table, its seats, and the snapshots that make up its history."""

import secrets
from functools import cached_property
from typing import Literal

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules.core.game import Game
from rules.games import game_named

FORMAT = 2


def new_id() -> str:
    return secrets.token_hex(8)


def new_invitation() -> str:
    return secrets.token_hex(16)


class Table(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    # When the account is deleted, `leaving` passes the table on or deletes it.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="tables")
    slug = models.CharField("game", max_length=40)
    name = models.CharField(max_length=200, blank=True)
    settings = models.JSONField(default=dict)
    first = models.PositiveSmallIntegerField(null=True)  # None leaves it to the shuffle
    origin = models.CharField(max_length=10, default="decks")  # or position, replay
    lesson = models.CharField(max_length=60, blank=True)  # the one that it follows
    return_to = models.CharField(max_length=300, blank=True)
    watching_key = models.CharField(max_length=32, unique=True, null=True)  # noqa: DJ001

    version = models.PositiveIntegerField(default=1)  # rises with every change, undo included
    step = models.PositiveIntegerField(default=0)  # the present step; 0 until cards are dealt
    last_step = models.PositiveIntegerField(default=0)  # beyond `step` lies what redo brings back
    proposal = models.JSONField(null=True)  # what awaits consent: see `proposals`

    # Copied from the present step, so that a list of tables opens no snapshot.
    turn = models.PositiveIntegerField(default=0)
    round = models.PositiveIntegerField(null=True)  # where players count those instead
    to_act = models.PositiveSmallIntegerField(null=True)
    knocked_out = models.JSONField(default=list)

    updated = models.DateTimeField(auto_now_add=True)
    binned = models.DateTimeField(null=True)  # by its owner; the other players keep it

    class Meta:
        ordering = ["-updated"]

    def __str__(self) -> str:
        return self.name or f"#{self.pk[:4]}"

    def get_absolute_url(self) -> str:
        page = "playtest:review" if self.is_replay else "playtest:table"
        return reverse(page, kwargs={"game": self.slug, "pk": self.pk})

    @property
    def watching_url(self) -> str:
        return reverse("playtest:watch", kwargs={"game": self.slug, "key": self.watching_key})

    @property
    def is_replay(self) -> bool:
        return self.origin == "replay"

    @property
    def game(self) -> Game:
        return game_named(self.slug)

    @cached_property
    def seating(self) -> list["Seat"]:
        return list(self.seats.all())

    @property
    def is_dealt(self) -> bool:
        return self.step > 0

    @property
    def is_over(self) -> bool:
        return self.is_dealt and self.to_act is None

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        return "over" if self.is_over else "playing" if self.is_dealt else "waiting"

    @property
    def bot_to_act(self) -> bool:
        """A bot waits while people answer a proposal, which its move would withdraw."""
        acting = None if self.to_act is None or self.proposal else self.seating[self.to_act]
        return acting is not None and acting.kind == Seat.Kind.BOT

    @property
    def is_shared(self) -> bool:
        """Whether more than one person plays here."""
        return any(seat.kind in (Seat.Kind.FRIEND, Seat.Kind.LEFT) for seat in self.seating)

    def seats_of(self, user_id: int | None) -> list[int]:
        return [s.index for s in self.seating if user_id is not None and s.user_id == user_id]

    def seats_with(self, seat: int) -> list[int]:
        """All the seats of the person in this one."""
        return self.seats_of(self.seating[seat].user_id)

    def has_left(self, seat: "Seat") -> bool:
        return seat.kind == Seat.Kind.LEFT or bool(self.binned and seat.user_id == self.owner_id)


class Seat(models.Model):
    class Kind(models.TextChoices):
        OWNER = "owner"
        GOLDFISH = "goldfish"
        BOT = "bot"
        FRIEND = "friend"
        LEFT = "left"  # its player has gone for good

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    bot = models.CharField(max_length=40, blank=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    name = models.CharField(max_length=40, blank=True)
    deck = models.JSONField(null=True)  # a copy, so later edits to the deck leave the game alone
    invitation = models.CharField(max_length=32, unique=True, default=new_invitation)
    # How often someone has left this seat after seeing its cards. Everyone is told.
    handovers = models.PositiveSmallIntegerField(default=0)
    refused = models.BooleanField(default=False)  # its last proposal was; shown until it acts again

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["table", "index"], name="one_seat_a_place")]

    def __str__(self) -> str:
        return f"{self.table_id} seat {self.index + 1}"

    @property
    def is_a_persons(self) -> bool:
        return self.kind not in (Seat.Kind.GOLDFISH, Seat.Kind.BOT)

    @property
    def is_open(self) -> bool:
        return self.kind == Seat.Kind.FRIEND and self.user_id is None

    @property
    def invitation_url(self) -> str:
        address = {"game": self.table.slug, "invitation": self.invitation}
        return reverse("playtest:join", kwargs=address)

    @property
    def deck_name(self) -> str:
        return self.deck.get("name", "") if self.deck else ""


class Definitions(models.Model):
    """The cards as they were when a game was dealt. Tables with the same cards share a row."""

    digest = models.CharField(primary_key=True, max_length=64)
    parts = models.TextField(default="")  # the digests of its `Part`s
    cards = models.BinaryField(default=b"")  # format 1 has no parts, and all the cards here

    def __str__(self) -> str:
        return self.digest


class Part(models.Model):
    """One card of any number of `Definitions`, or something that all of a game's have."""

    digest = models.CharField(primary_key=True, max_length=16)
    packed = models.BinaryField()
    used = models.DateTimeField(default=timezone.now)  # when a new `Definitions` last listed it

    def __str__(self) -> str:
        return self.digest


class Stretch(models.Model):
    """Steps that follow each other in one game. `snapshots` packs and unpacks them."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="stretches", db_index=False)
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField()
    deal = models.PositiveIntegerField()  # the step at which this game was dealt
    definitions = models.ForeignKey(Definitions, models.PROTECT, related_name="stretches")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    packed = models.BinaryField()

    # Format 1 has one step to a row, and packs only its match.
    cause = models.CharField(max_length=10, default="")
    seat = models.PositiveSmallIntegerField(null=True)
    lines = models.TextField(default="")
    private_to = models.PositiveSmallIntegerField(null=True)
    public_step = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "last"], name="one_stretch_a_last_step")
        ]

    def __str__(self) -> str:
        return f"{self.table_id} steps {self.first} to {self.last}"


class Disclosure(models.Model):
    """Everyone has agreed to show the hidden cards of the game that ends with this stretch."""

    ending = models.OneToOneField(Stretch, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return str(self.ending)


class Analysis(models.Model):
    """What the bots make of one seat's play in the game that ends with this stretch."""

    ending = models.ForeignKey(Stretch, models.CASCADE, related_name="analyses", db_index=False)
    seat = models.PositiveSmallIntegerField()
    findings = models.JSONField()  # see `review.analysing`

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ending", "seat"], name="one_analysis_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.ending} seat {self.seat + 1}"
