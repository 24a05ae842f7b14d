"""Turns a function into a job."""

import logging
import time
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from longbox.accounts.models import User
from longbox.jobs.models import Job
from longbox.runtime.queue import huey
from longbox.web.errors import TooFast
from longbox.web.language import bilingual, interface_language
from rules.core.wording import Refusal, Text

JOBS_AT_ONCE = 4  # for each user
FILE_BYTES_EACH, FILE_BYTES_IN_ALL = 100 * 2**20, 500 * 2**20
REPORT_EVERY = 0.2  # seconds
PRIORITY = 10  # somebody is watching a progress bar, so jobs go before simulation shards

logger = logging.getLogger(__name__)


class JobFile(NamedTuple):
    """A result to download."""

    name: str
    content_type: str
    content: bytes


class Cancelled(Exception):
    pass


class Background:
    """A function whose first argument is a Progress, and whose others are JSON values.

    It runs in the language of whoever starts it.
    """

    by_kind: ClassVar[dict[str, "Background"]] = {}

    def __init__(self, work: Callable[..., Any]) -> None:
        self.work, self.kind = work, work.__name__  # not its module's, which an upgrade may change
        assert self.kind not in self.by_kind, f"Two jobs are named {self.kind}."
        self.by_kind[self.kind] = self

    def start(self, owner: User, **arguments: Any) -> Job:
        owner.jobs.fail_the_abandoned()
        with transaction.atomic():
            owner.lock()
            if owner.jobs.unfinished().count() >= JOBS_AT_ONCE:
                message = _("You can run %(limit)s jobs at once. Wait for one, or cancel it.")
                raise TooFast(message % {"limit": JOBS_AT_ONCE})
            job = owner.jobs.create(
                kind=self.kind, arguments=arguments, language=interface_language()
            )
        if huey.immediate:
            run_job(job.pk)
            job.refresh_from_db()
        else:
            transaction.on_commit(lambda: run_job(job.pk), robust=True)  # `tend_jobs` tries again
        return job


@huey.task(priority=PRIORITY)
def run_job(job_id: UUID) -> None:
    waiting = Job.objects.filter(pk=job_id, state=Job.State.WAITING)
    if not waiting.update(state=Job.State.RUNNING, updated=timezone.now()):
        return
    job = Job.objects.get(pk=job_id)
    try:
        with translation.override(job.language):
            _finish(job, Background.by_kind[job.kind].work(Reporter(job_id), **job.arguments))
    except Cancelled:
        return
    except Refusal as refusal:
        _record(job_id, state=Job.State.FAILED, message=refusal.text)
    except Exception:
        logger.exception("%s failed", job.kind)
        message = bilingual("The work failed. The server's log has the cause.")
        _record(job_id, state=Job.State.FAILED, message=message)


@transaction.atomic
def _finish(job: Job, result: Any) -> None:
    fields = {"result": result}
    if isinstance(result, JobFile):
        # Room is made first, so that the new file takes the pages of the old ones.
        size = len(result.content)
        Job.objects.filter(owner=job.owner_id).keep_files_within(FILE_BYTES_EACH - size)
        Job.objects.keep_files_within(FILE_BYTES_IN_ALL - size)
        fields = dict(zip(("file_name", "file_type", "file_content"), result, strict=True))
    _record(job.pk, state=Job.State.DONE, arguments={}, **fields)


def _record(job_id: UUID, **fields: Any) -> bool:
    """False if the job has been cancelled."""
    running = Job.objects.filter(pk=job_id, state=Job.State.RUNNING)
    return bool(running.update(updated=timezone.now(), **fields))


class Reporter:
    """A job's Progress."""

    def __init__(self, job_id: UUID) -> None:
        self._job_id, self._time = job_id, 0.0
        self._message: Text | None = None

    def __call__(self, done: int, total: int, message: Text | None = None, /) -> None:
        if message == self._message and time.monotonic() - self._time < REPORT_EVERY:
            return
        self._time, self._message = time.monotonic(), message
        if not _record(self._job_id, done=done, total=total, message=message):
            raise Cancelled

    def keep(self, result: Any) -> None:
        """The result so far, which stands if the job is cancelled or fails after this."""
        if not _record(self._job_id, result=result):
            raise Cancelled
