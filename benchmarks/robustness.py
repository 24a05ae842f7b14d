"""schemathesis on the API, and two minutes of fuzzing for each parser.

LONGBOX_FUZZ_SECONDS changes the two minutes. Each fault is described on standard error.
"""

import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.fuzzing import fuzz, target_names
from benchmarks.harness import Figure, sized
from tests.catalogue import Mirror
from tests.pools import ROOT
from tests.servers import Site, postgres_database

SECONDS = int(os.environ.get("LONGBOX_FUZZ_SECONDS", sized(120)))
FURNISH = "from tests.whole_site.belongings import furnish_site; furnish_site()"


def run() -> Iterator[Figure]:
    yield from probe_api("SQLite", SECONDS)
    if "LONGBOX_TEST_POSTGRES" in os.environ:
        with postgres_database() as url:
            yield from probe_api("PostgreSQL", SECONDS // 2, DATABASE_URL=url)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as apart:
        for name in apart.submit(target_names).result():
            inputs, faults, slowest = apart.submit(fuzz, name, SECONDS).result()
            yield Figure(f"Fuzzing {name}: faults in {inputs:,} inputs", faults, "", at_most=0)
            yield Figure(f"Fuzzing {name}: the slowest input", slowest, "ms")


def probe_api(database: str, seconds: int, **services: str) -> Iterator[Figure]:
    """As staff, with every download sent to a mirror on this machine, and no queue to run jobs."""
    with tempfile.TemporaryDirectory() as folder, Mirror() as mirror:
        site = Site(Path(folder, "home"), LONGBOX_MIRROR=mirror.url, **services)
        ids = site.run("shell", "-v0", "-c", FURNISH).stdout
        with site.start("--no-queue"):
            line = [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/schema/"),
                *("--header", f"Authorization: Token {json.loads(ids)['token']}"),
                *("--checks", "not_a_server_error", "--phases", "coverage,fuzzing"),
                *("--max-time", str(seconds), "--max-examples", "25", "--seed", "1"),
                *("--max-redirects", "0", "--no-shrink", "--continue-on-failure"),
                *("--suppress-health-check", "all", "--warnings", "off"),
            ]
            hooks = {"SCHEMATHESIS_HOOKS": "benchmarks.schema_hooks", "PYTHONPATH": str(ROOT)}
            environment = {**os.environ, **hooks, "LONGBOX_IDS": ids, "NO_PROXY": "127.0.0.1"}
            done = subprocess.run(line, cwd=folder, env=environment, capture_output=True, text=True)
        print(done.stdout, done.stderr, site.log, file=sys.stderr)
        errors = site.log.count("Internal Server Error")
    requests = int(re.findall(r"(\d+) generated", done.stdout)[0])
    name = f"schemathesis on {database}: server errors in {requests:,} requests"
    yield Figure(name, errors or done.returncode, "", at_most=0)
