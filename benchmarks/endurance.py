"""A crowd and power cuts, on each database. A lost or doubled write stops the run."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.harness import Figure
from tests.servers import Site, postgres_database
from tests.whole_site.ordeals import crowd, power_cuts


def run() -> Iterator[Figure]:
    for database in ("SQLite", "PostgreSQL")[: 2 if "LONGBOX_TEST_POSTGRES" in os.environ else 1]:
        with ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            on_sqlite = database == "SQLite"
            services = (
                {} if on_sqlite else {"DATABASE_URL": stack.enter_context(postgres_database())}
            )
            site = stack.enter_context(Site(home, **services).start("--workers", 2))
            yield Figure(
                f"50 clients for a minute on {database}: writes, all kept", crowd(site, 50, 60), ""
            )
            site.stop()
            began = time.perf_counter()
            site.start()
            yield Figure(
                f"A second start on {database}", time.perf_counter() - began, "s", at_most=3
            )
            yield Figure(f"20 kills on {database}: writes, all kept", power_cuts(site, 20), "")
