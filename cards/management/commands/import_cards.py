from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.catalogue import pool_of
from cards.own.drafting import Draft
from cards.own.files import MAX_BYTES, read_sheet
from cards.own.importing import replacements, store_draft
from longbox import commands
from rules.core.wording import Refusal

SHOWN = 20


class Command(commands.Command):
    help = "Add your own cards or translations from a CSV, XLSX or JSON file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--preview", action="store_true", help="only say what would change")

    def run(self, **options: Any) -> None:
        game = options["game"]
        with options["file"].open("rb") as file:
            sheet = read_sheet(file.read(MAX_BYTES + 1), game)
        if sheet.ignored:
            self.stderr.write(f"These columns were not read: {', '.join(sheet.ignored)}.")
        draft = Draft(game, pool_of(game), sheet)
        for note in draft.notes:
            self.stderr.write(note)
        if len(draft.faults) > 1:
            for fault in draft.faults[:SHOWN]:
                self.stderr.write(fault.message)
            raise Refusal(f"{len(draft.faults)} cells need mending. Nothing was imported.")
        for sentence in () if draft.faults else replacements(draft):
            self.stdout.write(sentence)
        if options["preview"] and not draft.faults:
            self.stdout.write(f"{len(draft.new)} cards would be new, {len(draft.changed)} changed.")
            return
        done = store_draft(draft)
        self.stdout.write(f"{done.new} new cards, {done.changed} changed.")
        if done.manual:
            named = ", ".join(done.manual[:SHOWN])
            self.stdout.write(f"{len(done.manual)} have text that is played by hand: {named}")
