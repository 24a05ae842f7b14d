"""Turns a function into a job."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from longbox.accounts.models import User
from longbox.jobs.models import Job
from longbox.runtime.queue import huey
from longbox.web.errors import TooFast
from rules.core.wording import Refusal, Text

JOBS_AT_ONCE = 4  # for each user
KEPT_FOR = timedelta(days=1)
REPORT_EVERY = 0.2  # seconds
PRIORITY = 10  # somebody is watching a progress bar, so jobs go before simulation shards

TOO_MANY = Text(
    "You can run {limit} jobs at once. Wait for one, or cancel it.",
    "最多同时运行{limit}个任务。请等待或取消其中一个。",
)
CRASHED = Text("The work failed. The server's log has the cause.", "任务失败，原因见服务器日志。")

logger = logging.getLogger(__name__)


class JobFile(NamedTuple):
    """A result to download."""

    name: str
    content_type: str
    content: bytes


class Cancelled(Exception):
    pass


class Background:
    """A function whose first argument is a Progress, and whose others are JSON values."""

    def __init__(self, work: Callable[..., Any]) -> None:
        self.work = work
        self.kind = f"{work.__module__}.{work.__name__}"
        self._task = huey.task(name=self.kind, priority=PRIORITY)(self._run)

    def start(self, owner: User, **arguments: Any) -> Job:
        Job.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
        owner.jobs.fail_the_abandoned()
        with transaction.atomic():
            owner.lock()
            if owner.jobs.unfinished().count() >= JOBS_AT_ONCE:
                raise TooFast(TOO_MANY.format(limit=JOBS_AT_ONCE))
            job = Job.objects.create(owner=owner, kind=self.kind, arguments=arguments)
        if huey.immediate:
            self._task(job.pk)
            job.refresh_from_db()
        else:
            transaction.on_commit(lambda: self._task(job.pk))
        return job

    def _run(self, job_id: str) -> None:
        waiting = Job.objects.filter(pk=job_id, state=Job.State.WAITING)
        if not waiting.update(state=Job.State.RUNNING, updated=timezone.now()):
            return
        try:
            result = self.work(Reporter(job_id), **Job.objects.get(pk=job_id).arguments)
        except Cancelled:
            return
        except Refusal as refusal:
            _record(job_id, state=Job.State.FAILED, message=refusal.text)
        except Exception:
            logger.exception("%s failed", self.kind)
            _record(job_id, state=Job.State.FAILED, message=CRASHED)
        else:
            _record(job_id, state=Job.State.DONE, **_result_fields(result))


background = Background


def _record(job_id: str, **fields: Any) -> bool:
    """False if the job has been cancelled."""
    running = Job.objects.filter(pk=job_id, state=Job.State.RUNNING)
    return bool(running.update(updated=timezone.now(), **fields))


def _result_fields(result: Any) -> dict[str, Any]:
    if isinstance(result, JobFile):
        return dict(zip(("file_name", "file_type", "file_content"), result, strict=True))
    return {"result": result}


class Reporter:
    """A job's Progress."""

    def __init__(self, job_id: str) -> None:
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
