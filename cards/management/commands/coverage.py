from argparse import ArgumentParser
from typing import Any

from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from longbox import commands
from longbox.api.json import encode
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.wording import EN, Refusal


class Command(commands.Command):
    help = "Show which cards the engine plays by itself."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument(
            "--set",
            action="append",
            default=[],
            metavar="CODE",
            help="only this set; repeatable. Practice cards count only when their set is named",
        )
        parser.add_argument("--json", action="store_true", help="one JSON object")

    def run(self, **options: Any) -> None:
        game = options["game"]
        pool = pool_of(game)
        cards = _counted(game, pool, options["set"])
        manual = {c.code: pool.say(c.reading.manual, EN) for c in cards if c.reading.manual}
        automated = len(cards) - len(manual)
        if options["json"]:
            reasons = [{"code": code, "reason": reason} for code, reason in manual.items()]
            report = {"cards": len(cards), "automated": automated, "manual": reasons}
            self.stdout.write(encode(report).decode())
        else:
            for code, reason in manual.items():
                self.stdout.write(f"{code:<10} {name_of(pool[code], EN)}: {reason}")
            self.stdout.write(f"{automated} of {len(cards)} cards are automated.")
        if not cards and not options["set"]:
            practice = ", ".join(pool.sets)
            self.stderr.write(f"There are only practice cards. Name a set with --set: {practice}.")


def _counted(game: Game, pool: Pool, typed_sets: list[str]) -> list[Card]:
    """The distinct cards that can be in a main deck, in the given sets or else in all real ones."""
    sets: set[str] = set()
    for typed in typed_sets:  # PB01 also stands for its parts, PB01-A and PB01-B
        found = {code for code in pool.sets if f"{code}-".lower().startswith(f"{typed}-".lower())}
        if not found:
            raise Refusal(f"There is no set {typed}. The sets are {', '.join(pool.sets)}.")
        sets |= found
    return [
        card
        for card in pool
        if game.construction.can_be_in_main_deck(card)
        and (any(p.set in sets for p in card.printings) if sets else not card.practice)
    ]
