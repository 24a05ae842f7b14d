"""A real Longbox on a loopback port, for browser tests, end-to-end tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psycopg
import pytest

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
SERVICES = ("DATABASE_URL", "REDIS_URL", "LONGBOX_URL", "LONGBOX_SMTP_URL")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    """One home folder, its commands and its server. Keywords are environment variables."""

    def __init__(self, home, **environment):
        self.home = Path(home)
        inherited = {name: value for name, value in os.environ.items() if name not in SERVICES}
        self.environment = {**inherited, "LONGBOX_HOME": str(home), **environment}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.owner_link = None
        self.process = None
        self._options = ()

    def __enter__(self):
        return self if self.process else self.start()

    def __exit__(self, *error):
        self.stop()

    def run(self, *command, check=True):
        """Run a `longbox` command to its end."""
        line = [sys.executable, MANAGE, *map(str, command)]
        done = subprocess.run(line, env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done

    def spawn(self, *command):
        """Start a `longbox` command in a process group of its own."""
        self.home.mkdir(parents=True, exist_ok=True)
        with (self.home / "stderr.log").open("a") as log:
            return subprocess.Popen(
                [sys.executable, MANAGE, *map(str, command)],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )

    @property
    def log(self):
        return (self.home / "stderr.log").read_text()

    def start(self, *options):
        self._options = options
        self.process = self.spawn("start", "--no-browser", "--port", self.port, *options)
        links = (line.strip() for line in self.process.stdout if line.startswith("http"))
        self.owner_link = next(links, None)
        deadline = time.monotonic() + 120
        with httpx.Client(trust_env=False, timeout=120) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").is_success:
                        return self
                time.sleep(0.02)
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.log}")

    def stop(self):
        """Kill every process at once, as a power cut would."""
        if self.process:
            kill(self.process)
            self.process = None

    def restart(self):
        self.stop()
        while True:
            with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
                break
            time.sleep(0.02)
        return self.start(*self._options)


def kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    process.stdout.close()


@contextmanager
def redis_server(folder):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = free_port()
    line = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    process = subprocess.Popen(
        line, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True
    )
    try:
        assert any("Ready to accept" in line for line in process.stdout)
        yield f"redis://127.0.0.1:{port}/0"
    finally:
        kill(process)


@contextmanager
def postgres_database():
    """An empty PostgreSQL database, for a whole site to run on."""
    server = os.environ.get("LONGBOX_TEST_POSTGRES")
    if not server:
        pytest.skip("no PostgreSQL: set LONGBOX_TEST_POSTGRES to postgresql://USER@HOST:PORT")
    name = f"longbox_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield f"{server}/{name}"
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
