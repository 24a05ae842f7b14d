from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from cards.storing.damage import WouldDamage
from cards.syncing import Outcome, Sync
from longbox import commands
from rules.core.wording import Refusal, Text


class Command(commands.Command):
    help = "Load a game's real cards, from their sources or from a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="no download")
        where.add_argument("--save", type=Path, metavar="DIR", help="keep the download for --from")
        parser.add_argument("--art", action="store_true", help="also download the pictures")
        parser.add_argument("--force", action="store_true", help="even if it damages cards")

    def run(self, **options: Any) -> None:
        given = {key: options[key] for key in ("game", "folder", "save", "art", "force")}
        console, outcomes = Console(stderr=True), list[Outcome]()
        bar = Progress(console=console, transient=True, disable=not console.is_terminal)
        task = bar.add_task("")

        def report(done: int, total: int, doing: Text | None = None, /) -> None:
            bar.update(task, completed=done, total=total or None, description=doing and doing.en)

        try:
            with bar:
                outcomes.append(Sync(**given, report=report, saved=outcomes.append).run())
        except WouldDamage as refusal:
            raise Refusal(f"{refusal} To take it anyway, add --force.") from refusal
        finally:
            for summary, warnings in outcomes[-1:]:  # also when interrupted during the art
                self.stdout.write("\n".join(line.en for line in (summary, *warnings)))
