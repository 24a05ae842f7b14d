import os
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from cards.catalogue import pool_of
from decks.formats.reading import read_file
from lab.presenting import interval, number
from longbox import commands
from longbox.api.json import encode
from rules.core.bots import DEFAULT_BOT
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import Lab, lab_of
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import Report, report
from rules.core.simulation.tally import Estimate, Tally
from rules.core.wording import EN, Refusal, same

VERDICTS = {
    "better": "The second deck is better",
    "worse": "The second deck is worse",
    "unclear": "No difference beyond noise",
}


class Command(commands.Command):
    help = "Have bots play a deck many times, against a goldfish or other decks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        parser.add_argument("deck", type=Path, metavar="DECK", help="a file in any deck format")
        add = parser.add_argument
        add("--against", type=Path, action="append", default=[], metavar="DECK", help="repeatable")
        add("--compare", type=Path, metavar="DECK", help="a second version, on the same shuffles")
        add("--games", type=commands.positive, default=1000, metavar="N")
        add("--seed", type=int, default=0, metavar="S")
        add(
            "--bot", default=DEFAULT_BOT, help="learned (default), master, greedy, search or random"
        )
        add("--opponent-bot", default="", metavar="BOT", help="the same as --bot by default")
        add("--workers", type=commands.positive, default=os.cpu_count() or 1, metavar="N")
        add("--json", action="store_true")

    def run(self, **options: Any) -> None:
        game = options["game"]
        pool = pool_of(game)
        versions = filter(None, (options["deck"], options["compare"]))
        plan = Plan(
            game=game.slug,
            versions=[self._read(path, game, pool) for path in versions],
            opponents=[self._read(path, game, pool) for path in options["against"]],
            **{name: options[name] for name in ("games", "seed", "bot", "opponent_bot")},
        )
        plan, tally, console = checked(game, plan, pool), Tally(), Console(stderr=True)
        shards = sum(1 for _ in plan.shards())
        parts = play_here(game, plan, pool, min(options["workers"], shards))
        for part in track(
            parts,
            "Playing",
            shards,
            auto_refresh=False,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ):
            tally.merge(part)
        result = report(game, plan, pool, tally)
        if options["json"]:
            self.stdout.write(encode(result).decode())
        else:
            self.stdout.write("\n".join(_lines(result, lab_of(game), pool)))

    def _read(self, path: Path, game: Game, pool: Pool) -> Deck:
        read = read_file(path, game, pool)
        for problem in read.problems:
            message = f"{path}: {pool.say(problem.message, EN)}"
            if problem.code == "unread_line":  # playing on would test another deck than was meant
                raise Refusal(same(message))
            if problem.code != "unknown_card":
                self.stderr.write(message)
        read.deck.name = read.deck.name or path.stem
        return read.deck


def _shown(estimate: Estimate | None, unit: str = "win_rate", sign: str = "") -> str:
    return (
        f"{number(estimate.value, unit, sign)} ({interval(estimate, unit, sign)})"
        if estimate
        else "-"
    )


def _lines(result: Report, lab: Lab, pool: Pool) -> Iterator[str]:
    yield f"{result.games} games. Ranges are 95% confidence intervals."
    if lab.method:
        yield lab.method.en
    for row in result.matchups:
        yield f"\n{row.deck} against {row.against or 'a goldfish'}"
        yield f"  won {row.wins}, lost {row.losses}, drew {row.draws}: {_shown(row.win_rate)}"
        yield f"  turns to win: {_shown(row.turns_to_win, 'turns')}"
    if result.comparison:
        change = _shown(result.comparison.change, result.unit, "+")
        yield f"\n{VERDICTS[result.comparison.verdict]}: {result.unit.replace('_', ' ')} {change}"
    for seating in result.seatings:
        if lab.plays_games:
            yield f"\nGoing {seating.order}: won {_shown(seating.win_rate)}"
            yield f"  turns to win: {_shown(seating.turns_to_win, 'turns')}"
        for term in lab.measures:
            values = (f"{e.value:.1f}" for e in seating.by_turn[term.key].values() if e)
            yield f"  {term.label.en}, by turn: {' '.join(values)}"
    yield f"\nDrawn / {lab.played_label.en} / {lab.stuck_label.en} / change when drawn early"
    for card in result.cards:
        shares = (f"{e.value:4.0%}" for e in (card.drawn, card.played, card.stuck) if e)
        change = _shown(card.when_drawn_early, result.unit, "+")
        yield f"  {' '.join(shares)}  {change:<26} {card.code} {pool[card.code].text_in(EN).name}"
    if result.not_automated and lab.plays_games:
        yield f"\nNot automated, so played without text: {', '.join(result.not_automated)}"
