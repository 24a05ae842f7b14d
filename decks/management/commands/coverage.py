from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from typing import Any

from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from decks.formats.reading import read_whole
from longbox import commands
from longbox.api.json import encode
from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.parsing.errors import words_at_stop
from rules.core.wording import EN, Refusal

LEFT_OUT = "Cards that cannot be in a main deck are left out ({n}). --all counts them too."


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
        wider = parser.add_mutually_exclusive_group()
        wider.add_argument("--all", action="store_true", help="also cards that no deck lists")
        wider.add_argument(
            "--deck", type=Path, metavar="FILE", help="all that this deck brings to the table"
        )
        parser.add_argument(
            "--stops", action="store_true", help="rank the words at which reading stopped"
        )
        parser.add_argument("--json", action="store_true", help="one JSON object")

    def run(self, **options: Any) -> None:
        game = options["game"]
        pool = pool_of(game)
        cards, left_out = _counted(game, pool, options)
        manual = {c.code: pool.say(c.reading.manual, EN) for c in cards if c.reading.manual}
        reworded = [card.code for card in cards if card.reading.reworded]
        scenarios = game.table.whole_scenarios(pool) if options["all"] else {}
        automated = len(cards) - len(manual)
        if options["json"]:
            report = {
                "cards": len(cards),
                "automated": automated,
                "manual": [{"code": code, "reason": reason} for code, reason in manual.items()],
                "reworded": reworded,
                "scenarios": [{"code": code, "whole": whole} for code, whole in scenarios.items()],
                "left_out": left_out,
            }
            self.stdout.write(encode(report).decode())
        else:
            self._list(manual, pool, options["stops"])
            if left_out:
                self.stdout.write(LEFT_OUT.format(n=left_out))
            if reworded:
                self.stdout.write(f"{len(reworded)} cards play from a rewording.")
            if scenarios:
                whole = sum(scenarios.values())
                self.stdout.write(f"{whole} of {len(scenarios)} scenarios are whole.")
            self.stdout.write(f"{automated} of {len(cards)} cards are automated.")
        if not cards and not options["set"]:
            practice = ", ".join(pool.sets)
            self.stderr.write(f"There are only practice cards. Name a set with --set: {practice}.")

    def _list(self, manual: dict[str, str], pool: Pool, by_stop: bool) -> None:
        stops = defaultdict(list)
        for code, reason in manual.items():
            stops[words_at_stop(reason)].append(code)
            if not by_stop:
                self.stdout.write(f"{code:<10} {name_of(pool[code], EN)}: {reason}")
        for words in sorted(stops, key=lambda words: -len(stops[words])) if by_stop else ():
            self.stdout.write(f"{len(stops[words]):>4}  {words}: {' '.join(stops[words])}")


def _counted(game: Game, pool: Pool, options: dict[str, Any]) -> tuple[list[Card], int]:
    """The distinct cards to count, and how many more `--all` would add."""
    sets = _sets_named(pool, options["set"])
    cards = _brought(game, pool, options["deck"]) if options["deck"] else list(pool)
    if sets:
        cards = [card for card in cards if any(p.set in sets for p in card.printings)]
    elif not options["deck"]:
        cards = [card for card in cards if not card.practice]
    if options["all"] or options["deck"]:
        return cards, 0
    listed = list(filter(game.construction.can_be_in_main_deck, cards))
    return listed, len(cards) - len(listed)


def _brought(game: Game, pool: Pool, path: Path) -> list[Card]:
    deck = read_whole(path, game, pool)
    deck.check_known(pool)
    return game.construction.brought(deck, pool)


def _sets_named(pool: Pool, typed_sets: list[str]) -> set[str]:
    sets: set[str] = set()
    for typed in typed_sets:  # PB01 also stands for its parts, PB01-A and PB01-B
        found = {code for code in pool.sets if f"{code}-".lower().startswith(f"{typed}-".lower())}
        if not found:
            raise Refusal(f"There is no set {typed}. The sets are {', '.join(pool.sets)}.")
        sets |= found
    return sets
