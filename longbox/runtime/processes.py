"""Keeps a killed server from leaving workers behind, holding its port."""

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
