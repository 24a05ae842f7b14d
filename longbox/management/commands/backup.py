from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from longbox import commands
from longbox.backups.archive import back_up


class Command(commands.Command):
    help = "Write everything stored to one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def run(self, **options: Any) -> None:
        back_up(options["file"])
        self.stderr.write(f"Wrote {options['file']}. It holds secrets: keep it private.")
