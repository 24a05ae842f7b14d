import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.utils.translation import override

from cards.catalogue import pool_of
from decks.formats.reading import read_decks
from decks.judging.reports import Verdict, verdict
from decks.judging.restrictions import Asked
from longbox import commands
from rules.core.wording import EN, LANGUAGES, Refusal

ILLEGAL = 1


class Command(commands.Command):
    help = "Check decks in any format. Exits 0 if all are legal, 1 if not, 2 if one is unreadable."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", help="one line of JSON for each file")
        parser.add_argument(
            "--club-format",
            default="",
            metavar="KEY",
            help="check against this format of the club's",
        )
        parser.add_argument(
            "--sealed", default="", metavar="SET:BOOSTERS:SEED", help="check against this pool"
        )
        parser.add_argument("--lang", choices=LANGUAGES, default=EN, help="the messages' language")

    def run(self, **options: Any) -> None:
        game, language, status = options["game"], options["lang"], 0
        pool = pool_of(game)
        with override(language):
            asked = Asked(options["club_format"], options["sealed"]).as_options(game)
        for file in options["files"]:
            try:
                with override(language):
                    lists = read_decks(Path(file), game, pool)
                    decks = [read.with_options(asked, pool) for read in lists]
            except Refusal as refusal:
                status, error = commands.USER_MISTAKE, pool.say(refusal.text, language)
                if options["json"]:
                    self.stdout.write(msgspec.json.encode({"file": file, "error": error}).decode())
                else:
                    self.stderr.write(f"{file}: {error}")
                continue
            for read in decks:
                found = verdict(read, pool, language, file)
                status = max(status, 0 if found.legal else ILLEGAL)
                if options["json"]:
                    self.stdout.write(msgspec.json.encode(found).decode())
                else:
                    self._describe(f"{file} ({read.deck.name})" if decks[1:] else file, found)
        if status:
            sys.exit(status)

    def _describe(self, title: str, found: Verdict) -> None:
        self.stdout.write(f"{title}: {'legal' if found.legal else 'not legal'}")
        for problem in found.problems:
            self.stdout.write(f"  {problem.severity}: {problem.message} [{problem.code}]")
        for note in found.notes:
            self.stdout.write(f"  note: {note}")
