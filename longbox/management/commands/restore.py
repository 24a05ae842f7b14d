from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from longbox import commands
from longbox.backups.restoring import restore


class Command(commands.Command):
    help = "Replace everything stored with a backup, keeping a copy of what was there."
    prepares = False  # the database may be past opening

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> None:
        kept = restore(options["file"])
        self.stderr.write(f"Restored into {settings.HOME}.")
        if kept:
            what = "The damaged database" if kept.is_dir() else "What was here before"
            self.stderr.write(f"{what} is in {kept}.")
