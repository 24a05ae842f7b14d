from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from cards.syncing import sync
from longbox import commands
from rules.core.wording import Text


class Command(commands.Command):
    help = "Load a game's real cards, from their sources or from a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="no download")
        parser.add_argument("--art", action="store_true", help="also download the pictures")

    def run(self, **options: Any) -> None:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("")

            def report(done: int, total: int, doing: Text | None = None, /) -> None:
                bar.update(task, completed=done, total=total, description=doing.en if doing else "")

            summary = sync(options["game"], options["folder"], options["art"], report)
        self.stdout.write(summary.en)
