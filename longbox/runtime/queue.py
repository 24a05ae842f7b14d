"""The task queue: a file in the home folder, or Redis where machines share the work.

The database knows what is left to do, and the queue is filled again from it every minute. So a task
that cannot be read is dropped, and a damaged file is started afresh.
"""

import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import locks
from django.db import close_old_connections
from huey import Huey
from huey.exceptions import HueyException
from huey.storage import PriorityRedisStorage, SqliteStorage

from longbox.runtime.health import leave_replaced_file

logger = logging.getLogger(__name__)


class QueueFile(SqliteStorage):
    """Opened for each use, so that every process sees it emptied, on any system."""

    def db(self, commit: bool = False, close: bool = True) -> Any:
        return super().db(commit, close=True)

    def sql(self, *statement: Any, **options: Any) -> Any:
        return self._mending(partial(super().sql, *statement, **options))

    def dequeue(self) -> Any:
        return self._mending(super().dequeue)

    def read_schedule(self, ts: object) -> Any:
        return self._mending(partial(super().read_schedule, ts))

    def _mending(self, use: Callable[[], Any]) -> Any:
        with suppress(sqlite3.DatabaseError):
            return use()
        # Several processes meet the damage at once, and none may empty what another has mended.
        with Path(self.filename).with_suffix(".lock").open("ab") as turn:
            locks.lock(turn, locks.LOCK_EX)
            return self._mend_if_needed(use)

    def _mend_if_needed(self, use: Callable[[], Any]) -> Any:
        try:
            return use()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                logger.warning("%s was damaged, and has been started afresh.", self.filename)
                os.truncate(self.filename, 0)
            elif "no such table" not in str(error):
                raise
        self.initialize_schema()
        return use()


class Queue(Huey):
    def dequeue(self) -> Any:
        try:
            return super().dequeue()
        except HueyException as error:  # another version of Longbox queued it
            logger.info("A task was dropped: %s", error)
            return None


def _storage() -> dict[str, Any]:
    if settings.REDIS_URL:
        return {"storage_class": PriorityRedisStorage, "url": settings.REDIS_URL}
    file = {"filename": str(settings.HOME / "queue.sqlite3"), "create_tables": False}
    return {"storage_class": QueueFile, "journal_mode": "delete", "fsync": False, **file}


huey = Queue("longbox", results=False, immediate=settings.QUEUE_IMMEDIATE, **_storage())


@huey.pre_execute()
def reconnect(task: object) -> None:
    if not huey.immediate:
        leave_replaced_file()
        close_old_connections()
