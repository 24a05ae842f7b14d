from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from longbox import commands
from longbox.backups.archive import restore
from longbox.runtime.setup import prepare


class Command(commands.Command):
    help = "Replace everything stored with a backup, keeping a copy of what was there."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> None:
        before = restore(options["file"])
        prepare()  # an older backup has older practice cards
        self.stderr.write(
            f"Restored. What was here before is in {before}.\n"
            "If the backup came from another site, restart this one to keep everyone signed in."
        )
