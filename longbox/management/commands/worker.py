import os
import signal
import time
from argparse import ArgumentParser
from typing import Any

from longbox import commands
from longbox.runtime.worker import working


class Command(commands.Command):
    help = "Run a queue worker alone, for another machine."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--workers",
            type=commands.positive,
            default=os.cpu_count() or 1,
            help="processes (default: one for each core)",
        )

    def run(self, **options: Any) -> None:
        self.stderr.write(f"Working on up to {options['workers']} process(es). Ctrl-C stops it.")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with working(options["workers"]):
            while True:
                time.sleep(60)  # the one wait that Ctrl-C ends on every system
