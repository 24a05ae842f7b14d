from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.catalogue import pool_of
from cards.own.examples import examples
from cards.own.exporting import CONTENT_TYPES, export
from cards.own.importing import chosen_cards
from longbox import commands
from rules.core.wording import EN, Refusal


class Command(commands.Command):
    help = "Write your own cards, a set or the template to a file that imports again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("file", type=Path, metavar="FILE", help="a .csv, .xlsx or .json name")
        parser.add_argument("--set", default="", metavar="CODE", help="instead of your own cards")
        parser.add_argument("--template", action="store_true", help="example rows to start from")

    def run(self, **options: Any) -> None:
        game, path = options["game"], options["file"]
        pool, extension = pool_of(game), path.suffix[1:].lower()
        if extension not in CONTENT_TYPES:
            raise Refusal("The file's name must end in .csv, .xlsx or .json.")
        cards = examples(pool) if options["template"] else chosen_cards(pool, options["set"])
        if not cards:
            raise Refusal("There are no such cards. --template writes examples.")
        path.write_bytes(export(game, cards, extension, EN))
        self.stdout.write(f"Wrote {len(cards)} cards to {path}.")
