from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from longbox import commands
from longbox.backups.saving import back_up


class Command(commands.Command):
    help = "Write everything stored to one file. The site may be running."
    prepares = False  # that would make an empty site where there is none

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> None:
        counts = back_up(options["file"]).counts or {}
        held = ", ".join(f"{name}: {count:,}" for name, count in counts.items())
        self.stderr.write(
            f"Wrote and checked {options['file']}, from {settings.HOME} "
            f"({held or 'no decks or tables'}). It holds secrets: keep it private."
        )
