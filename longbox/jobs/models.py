import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models.functions import Length
from django.utils import timezone

from longbox.web.language import bilingual

# A running job reports at least this often, unless its worker has died.
SILENCE = timedelta(minutes=3)
LONGEST_WAIT = timedelta(hours=1)  # after which the queue must have lost it
KEPT_FOR = timedelta(days=1)


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobQuerySet":
        return self.filter(state__in=[Job.State.WAITING, Job.State.RUNNING])

    def fail_the_abandoned(self) -> None:
        now = timezone.now()
        if (ahead := self.unfinished().filter(updated__gt=now + SILENCE)).exists():
            ahead.update(updated=now)  # the clock has been set back
        abandoned = self.filter(
            models.Q(state=Job.State.RUNNING, updated__lt=now - SILENCE)
            | models.Q(state=Job.State.WAITING, updated__lt=now - LONGEST_WAIT)
        )
        if abandoned.exists():  # reading first keeps a poll from waiting for the write lock
            message = bilingual("The work was interrupted. Start it again.")
            abandoned.update(state=Job.State.FAILED, message=message)

    def keep_files_within(self, room: int) -> None:
        """Delete the jobs with the oldest files, until the rest take no more than so many bytes."""
        newest = self.exclude(file_name="").order_by("-updated")
        for pk, size in [*newest.values_list("pk", Length("file_content"))]:
            if (room := room - size) < 0:
                self.filter(pk=pk).only("pk").delete()


class Job(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="jobs")
    kind = models.CharField(max_length=100)  # the name of its function
    language = models.CharField(max_length=10, default="en")  # of whoever started it
    arguments = models.JSONField(default=dict)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    message = models.JSONField(null=True)  # a Text: the step under way, or why it failed
    result = models.JSONField(null=True)
    file_name = models.CharField(max_length=255, blank=True)
    file_type = models.CharField(max_length=100, blank=True)
    # In the database, so that any machine can serve what another one made.
    file_content = models.BinaryField(default=b"")
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(default=timezone.now)

    objects = JobQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.kind} ({self.state})"
