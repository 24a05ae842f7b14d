from argparse import ArgumentParser
from typing import Any

from cards.catalogue import pool_of
from cards.own.importing import chosen_cards
from cards.own.removing import remove
from longbox import commands
from rules.core.wording import Refusal


class Command(commands.Command):
    help = "Delete your own cards. Those that a deck or a collection has are retired."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("numbers", nargs="*", metavar="NUMBER")
        parser.add_argument("--set", default="", metavar="CODE", help="a whole set of your own")

    def run(self, **options: Any) -> None:
        game, set_code = options["game"], options["set"]
        in_set = chosen_cards(pool_of(game), set_code) if set_code else []
        if not (numbers := [*options["numbers"], *(card.code for card in in_set)]):
            raise Refusal("Name some cards, or a set that has some.")
        done = remove(game, numbers)
        self.stdout.write(f"{len(done.deleted)} cards deleted, {len(done.retired)} retired.")
