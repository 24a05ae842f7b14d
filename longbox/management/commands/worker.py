import os
from argparse import ArgumentParser
from typing import Any

from longbox import commands
from longbox.runtime.worker import consume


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
        self.stderr.write(f"Working on {options['workers']} process(es). Ctrl-C stops it.")
        consume(options["workers"])
