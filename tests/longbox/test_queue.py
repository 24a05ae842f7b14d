"""Whoever meets a damaged queue first mends it, and nobody mends it again."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from threading import Barrier

import pytest

from longbox.runtime.queue import QueueFile


@pytest.fixture
def opened(tmp_path):
    path = tmp_path / "queue.sqlite3"
    path.write_bytes(b"damage" * 1000)
    return lambda: QueueFile(filename=str(path), create_tables=False, journal_mode="delete")


def test_each_of_a_workers_looks_mends_it(opened, tmp_path):
    assert opened().read_schedule(datetime(2030, 1, 1)) == []
    (tmp_path / "queue.sqlite3").write_bytes(b"damage" * 1000)
    assert opened().dequeue() is None


def test_tasks_that_meet_the_damage_together_are_all_kept(opened, caplog):
    together = Barrier(8)

    def enqueue(number):
        queue = opened()
        together.wait()
        queue.enqueue(bytes([number]))

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(enqueue, range(8)))
    assert sorted(opened().enqueued_items()) == [bytes([number]) for number in range(8)]
    assert len(caplog.records) == 1
