"""Serves the two rival card searches, each with one worker, from one SQLite file."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rules.core.cards import Pool
from rules.core.markup import plain
from rules.core.wording import EN
from tests.servers import free_port

# Without facet suggestions, which would make it several times slower.
DATASETTE_PATH = "/cards/cards.json?_shape=objects&_size=60&_nofacet=1&_nosuggest=1&_search="


class Endpoint(NamedTuple):
    name: str
    port: int
    path: str  # the query goes at its end


@contextmanager
def baselines(pool: Pool) -> Iterator[list[Endpoint]]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        database = Path(folder) / "cards.db"
        _fill(database, pool)
        textbook = ["granian", "--interface", "wsgi", "--blocking-threads", "8"]
        textbook += ["benchmarks.baselines.textbook:application"]
        servers = {
            "Textbook DRF": (textbook, "/cards/?search="),
            "Datasette": (["datasette", "serve", "-i", str(database)], DATASETTE_PATH),
        }
        yield [
            Endpoint(name, running.enter_context(_serving(command, database)), path)
            for name, (command, path) in servers.items()
        ]


def _fill(path: Path, pool: Pool) -> None:
    """English alone: the baselines have a seventh of the text to search."""
    rows = [
        (
            *(card.code, text.name, plain(text.text), " ".join(text.traits), card.kind),
            *(card.stats.get("aspect", ""), card.printings[0].set),
            cost if isinstance(cost := card.stats.get("cost"), int) else None,
        )
        for card in pool
        for text in [card.text_in(EN)]
    ]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "CREATE TABLE cards (code PRIMARY KEY, name, text, traits, type, aspect, pack, cost)"
        )
        database.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        database.execute(
            'CREATE VIRTUAL TABLE cards_fts USING FTS5 (name, text, traits, content="cards")'
        )
        database.execute("INSERT INTO cards_fts (cards_fts) VALUES ('rebuild')")


@contextmanager
def _serving(command: list[str], database: Path) -> Iterator[int]:
    port = free_port()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *command, "--host", "127.0.0.1", "--port", str(port)],
            env={**os.environ, "BASELINE_DATABASE": str(database)},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            else:
                log.seek(0)
                raise RuntimeError(log.read().decode())
            yield port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
