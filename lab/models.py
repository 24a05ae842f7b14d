import uuid
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from msgspec import json

from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally


class Simulation(models.Model):
    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="simulations")
    game = models.CharField(max_length=40)
    state = models.CharField(max_length=10, choices=State, default=State.RUNNING)
    # JSON kept as text, because PostgreSQL would reorder the cards and so change the shuffles.
    plan_json = models.TextField()
    tally_json = models.TextField(default="{}")
    cards = models.BinaryField()  # as they were at the start, so that a sync changes no result
    source = models.CharField(max_length=200, blank=True, default="")  # the id of a tuned deck
    created = models.DateTimeField(auto_now_add=True)
    stirred = models.DateTimeField(default=timezone.now)  # when a shard last ended or was queued
    binned = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created"]
        indexes = [models.Index(fields=["owner", "-created"]), models.Index(fields=["state"])]

    def __str__(self) -> str:
        return self.plan.versions[0].name

    def get_absolute_url(self) -> str:
        return reverse("lab:result", kwargs={"game": self.game, "pk": self.pk})

    @cached_property
    def plan(self) -> Plan:
        return json.decode(self.plan_json, type=Plan)

    @property
    def tally(self) -> Tally:
        return json.decode(self.tally_json, type=Tally)


class OpenShard(models.Model):
    """Games that are yet to be counted. Counting them deletes the row, so it happens once.

    A simulation that was stopped keeps its rows, so that it can go on.
    """

    simulation = models.ForeignKey(Simulation, models.CASCADE, related_name="open_shards")
    opponent = models.PositiveSmallIntegerField()
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
    stage = models.PositiveSmallIntegerField(default=0)
    # A worker renews this while it plays. Once it has passed, any other may take the shard.
    leased_until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"games {self.start} to {self.stop}"
