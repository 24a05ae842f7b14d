"""A crowd and power cuts, on each database. A lost or doubled write stops the run."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.harness import Figure, sized
from tests.servers import Site, postgres_database
from tests.whole_site.ordeals import crowd, power_cuts

CLIENTS, SECONDS, KILLS = sized(50, 4), sized(60), sized(20)


def run() -> Iterator[Figure]:
    for database in ("SQLite", "PostgreSQL")[: 2 if "LONGBOX_TEST_POSTGRES" in os.environ else 1]:
        with ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            on_sqlite = database == "SQLite"
            services = (
                {} if on_sqlite else {"DATABASE_URL": stack.enter_context(postgres_database())}
            )
            site = stack.enter_context(Site(home, **services).start("--workers", 2))
            writes = crowd(site, CLIENTS, SECONDS)
            yield Figure(
                f"{CLIENTS} clients for {SECONDS} s on {database}: writes, all kept", writes, ""
            )
            site.stop()
            began = time.perf_counter()
            site.start()
            yield Figure(
                f"A second start on {database}", time.perf_counter() - began, "s", at_most=3
            )
            writes = power_cuts(site, KILLS)
            yield Figure(f"{KILLS} kills on {database}: writes, all kept", writes, "")
