from argparse import ArgumentParser
from typing import Any

from cards.api.shapes import card_answer
from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from cards.search.finding import Hit, search
from longbox import commands
from longbox.api.json import encode
from rules.core.game import Game
from rules.core.wording import EN, LANGUAGES


class Command(commands.Command):
    help = "Search a game's cards."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("query", nargs="+", metavar="QUERY", help="such as 'c:red lv>=4'")
        parser.add_argument("--json", action="store_true", help="one array of all the matches")
        parser.add_argument("--lang", choices=LANGUAGES, default=EN, help="the cards' language")

    def run_from_argv(self, argv: list[str]) -> None:
        # A query may begin with `-term`, which argparse takes for an option unless it has a space.
        is_term = [word[:1] == "-" and word[:2] != "--" and word != "-h" for word in argv]
        super().run_from_argv([f" {w}" if t else w for w, t in zip(argv, is_term, strict=True)])

    def run(self, **options: Any) -> None:
        game, language = options["game"], options["lang"]
        results = search(game, pool_of(game), " ".join(options["query"]), language=language)
        if options["json"]:
            cards = [card_answer(game, hit, language, results.lists_printings) for hit in results]
            self.stdout.write(encode(cards).decode())
        else:
            for hit in results:
                self.stdout.write(_line(game, hit, language))
        if not len(results):
            near = ", ".join(f"{c.code} {name_of(c, language)}" for c in results.suggestions())
            self.stderr.write(
                f"No card matches. Did you mean {near}?" if near else "No card matches."
            )


def _line(game: Game, hit: Hit, language: str) -> str:
    card = hit.card
    shown = [stat for stat in game.stats if stat.corner or stat.key == game.frame_stat]
    stats = [f"{stat.key} {card.stats[stat.key]}" for stat in shown if stat.key in card.stats]
    return f"{hit.key:<10} {name_of(card, language)}  ({', '.join([card.kind, *stats])})"
