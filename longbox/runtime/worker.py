"""Runs the queue."""

import os

from django.db import connections
from django.utils.module_loading import autodiscover_modules

from longbox.cli import set_up_django
from longbox.runtime.processes import stop_with_parent

NICENESS = 10  # pages come before simulations


def consume(workers: int) -> None:
    from longbox.runtime.queue import huey

    autodiscover_modules("tasks")
    connections.close_all()  # forked workers must each open their own
    can_fork = hasattr(os, "fork")
    _give_way()
    consumer = huey.create_consumer(
        workers=workers,
        worker_type="process" if can_fork else "thread",
        max_delay=0.25,
        health_check_interval=1,
        shutdown_timeout=2,
    )
    consumer.run()


def consume_beside_server(workers: int) -> None:
    stop_with_parent()
    _give_way()  # already, since the web workers are starting too
    set_up_django()
    consume(workers)


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(max(0, NICENESS - os.nice(0)))
