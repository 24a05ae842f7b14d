"""Runs the queue on every core. Each worker is a fresh process, since not every system can fork."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.context import SpawnProcess
from threading import Event, Thread

from django.utils.module_loading import autodiscover_modules

from longbox.cli import set_up_django
from longbox.runtime.processes import stop_with_parent

NICENESS = 10  # pages come before simulations
LOOK_EVERY = 0.5  # seconds


@contextmanager
def working(most: int) -> Iterator[None]:
    stopped = Event()
    supervisor = Thread(target=_supervise, args=[most, stopped])
    supervisor.start()
    try:
        yield
    finally:
        stopped.set()
        supervisor.join()


def _supervise(most: int, stopped: Event) -> None:
    """The first worker always runs. The others start when tasks are waiting, to spare memory."""
    workers: dict[int, SpawnProcess] = {}
    while not stopped.is_set():
        workers = {number: worker for number, worker in workers.items() if worker.is_alive()}
        absent = [number for number in range(most) if number not in workers]
        wanted = 1 if 0 in absent else _waiting_tasks()
        for number in absent[:wanted]:
            workers[number] = SpawnProcess(target=_work, args=[number == 0])
            workers[number].start()
        stopped.wait(LOOK_EVERY)
    for worker in workers.values():
        worker.terminate()
    for worker in workers.values():
        worker.join()


def _waiting_tasks() -> int:
    from longbox.runtime.queue import huey

    try:
        return int(huey.pending_count())
    except Exception:  # the first worker reports a queue that is out of reach
        return 0


def _work(keeps_time: bool) -> None:
    stop_with_parent()
    if hasattr(os, "nice"):
        os.nice(max(0, NICENESS - os.nice(0)))
    set_up_django()
    autodiscover_modules("tasks")
    from longbox.runtime.queue import huey

    huey.create_consumer(periodic=keeps_time, max_delay=0.25, shutdown_timeout=2).run()
