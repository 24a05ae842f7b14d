import os
import socket
import time
import webbrowser
from argparse import ArgumentParser
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from longbox import commands
from longbox.accounts.owner import sign_in_path
from longbox.runtime.environment import EVERY_ADDRESS, LISTEN_VARIABLE
from longbox.runtime.memory import give_memory_back
from longbox.runtime.worker import working
from rules.core.wording import Refusal

# Enough that a bot's thinking or a slow upload blocks nobody, few enough to bound connections.
THREADS = 8


class Command(commands.Command):
    help = "Serve the site and run its queue."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
        parser.add_argument("--port", type=commands.positive, default=8000)
        parser.add_argument("--workers", type=commands.positive, default=1, help="web processes")
        parser.add_argument("--no-browser", action="store_true", help="only print the link")
        parser.add_argument("--no-queue", action="store_true", help="leave it to `longbox worker`")

    def run(self, **options: Any) -> None:
        host, port = options["host"], options["port"]
        address = _claim(host, port)
        link = _site_url(host, port) + sign_in_path()
        connections.close_all()

        # Fresh processes read the settings again, now knowing where the site listens.
        os.environ[LISTEN_VARIABLE] = host
        give_memory_back()
        server = Granian(
            "longbox.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=options["workers"],
            blocking_threads=THREADS,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        )
        self.stdout.write(f"Longbox is starting. This link signs you in as its owner:\n{link}")
        self.stdout.flush()
        if not options["no_browser"]:
            Thread(target=_open_when_served, args=[address, port, link], daemon=True).start()
        with working(0 if options["no_queue"] else os.cpu_count() or 1):
            server.serve()


def _claim(host: str, port: int) -> str:
    """The address to listen on. Granian would share a port in use instead of reporting it."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        message = f"Cannot listen on {host}, port {port} ({error}). Try another --port."
        raise Refusal(message) from error


def _site_url(host: str, port: int) -> str:
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL.scheme}://{settings.PUBLIC_URL.netloc}"
    if host in EVERY_ADDRESS:
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _open_when_served(address: str, port: int, link: str) -> None:
    while True:
        try:
            socket.create_connection(
                ("localhost" if address in EVERY_ADDRESS else address, port)
            ).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(link)
            return
