"""Keeps a killed server from leaving workers behind, holding its port."""

import gc
import multiprocessing
import os
import signal
from threading import Thread


def stop_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is None:
        return

    def watch() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, daemon=True).start()


def collect_less_often() -> None:
    """Imports and catalogues are millions of objects that stay, and each collection walks them."""
    gc.set_threshold(50_000)


def collect_as_usual() -> None:
    """For a process that lives on: only a collection frees the pools that its caches drop."""
    gc.set_threshold(2_000)
