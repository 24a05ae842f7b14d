"""The task queue: a file in the home folder, or Redis where machines share the work."""

from django.conf import settings
from django.db import close_old_connections
from huey import Huey, MemoryHuey, PriorityRedisHuey, SqliteHuey

from longbox.runtime.processes import stop_with_parent


def _connect() -> Huey:
    if settings.QUEUE_IMMEDIATE:
        return MemoryHuey("longbox", results=False, immediate=True)
    if settings.REDIS_URL:
        return PriorityRedisHuey("longbox", results=False, url=settings.REDIS_URL)
    return SqliteHuey("longbox", results=False, filename=str(settings.HOME / "queue.sqlite3"))


huey = _connect()
huey.on_startup()(stop_with_parent)


@huey.pre_execute()
def reconnect(task: object) -> None:
    if not huey.immediate:
        close_old_connections()
