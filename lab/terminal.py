"""What `simulate` and `tune` share: their options, their decks, and a run that can be taken up."""

import os
import sys
from argparse import ArgumentParser
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import override
from msgspec import DecodeError, json
from rich.console import Console
from rich.progress import Progress

from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from decks.formats.reading import read_file
from lab import opponents, scenarios
from longbox import commands
from longbox.accounts.owner import owners
from longbox.api.json import encode
from longbox.runtime.scratch import write_whole
from rules.core.bots import default_bot, weights_of
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation import stages
from rules.core.simulation.checking import cards_needed
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally
from rules.core.wording import EN, LANGUAGES, Refusal

UNFINISHED_KEPT = 10


class LabCommand(commands.Command):
    usual_games: int
    game: Game
    pool: Pool
    language: str

    def planned(self, plan: Plan, options: dict[str, Any]) -> Plan:
        """The plan as it will be played."""
        raise NotImplementedError

    def result(self, plan: Plan, tally: Tally) -> Any:
        raise NotImplementedError

    def lines(self, result: Any, plan: Plan) -> list[str]:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_game(parser)
        add = parser.add_argument
        add("deck", type=Path, metavar="DECK", help="a file in any deck format")
        add("--against", type=Path, action="append", default=[], metavar="DECK", help="repeatable")
        add("--against-list", default="", metavar="LIST", help="field, or mine?tag=TAG")
        many: dict[str, Any] = {"action": "append", "default": []}
        add("--scenario", metavar="CODE", help="repeatable; or all, owned or goldfish", **many)
        add("--expert", action="store_true", help="play the scenario in expert mode")
        add("--modular", metavar="SET", help="repeatable; the scenario's own by default", **many)
        add("--with", type=Path, metavar="DECK", help="a teammate; repeatable", **many)
        add("--games", type=commands.positive, default=self.usual_games, metavar="N")
        add("--seed", type=int, default=0, metavar="S")
        add("--bot", default="", help="learned (default), master, greedy, search or random")
        add("--opponent-bot", default="", metavar="BOT", help="the same as --bot by default")
        add("--workers", type=commands.positive, default=os.cpu_count() or 1, metavar="N")
        add("--lang", choices=LANGUAGES, default=EN)
        add("--json", action="store_true")

    def run(self, **options: Any) -> None:
        self.game, self.language = options["game"], options["lang"]
        self.pool = pool_of(self.game)
        with override(self.language):
            try:
                plan = self.planned(self._plan(options), options)
            except Refusal as refusal:
                raise Refusal(self.pool.say(refusal.text, self.language)) from refusal
            tally, has_ended = self._play(plan, options["workers"])
            result = self.result(plan, tally)
            text = encode(result).decode() if options["json"] else None
            self.stdout.write(text or "\n".join(self.lines(result, plan)))
            if not has_ended:
                self.stderr.write(_("Stopped. The same command goes on from here."))
                raise KeyboardInterrupt

    def read(self, path: Path) -> Deck:
        read = read_file(path, self.game, self.pool)
        for problem in read.problems:
            message = f"{path}: {self.pool.say(problem.message, self.language)}"
            if problem.code == "unread_line":  # playing on would test another deck than was meant
                raise Refusal(message)
            if problem.code != "unknown_card":
                self.stderr.write(message)
        read.deck.name = read.deck.name or path.stem
        return read.deck

    def card(self, key: str) -> str:
        return f"{key} {name_of(self.pool[key], self.language)}"

    @property
    def owner(self) -> object:
        """Whose collection and tags a command means."""
        return owners().order_by("pk").first()

    def _plan(self, options: dict[str, Any]) -> Plan:
        listed = opponents.whole_list(self.owner, self.game, options["against_list"])
        deck = self.read(options["deck"])
        chosen = {name: options[name] for name in ("expert", "modular") if options[name]}
        if chosen and not options["scenario"]:
            raise Refusal(_("--expert and --modular need a --scenario."))
        return Plan(
            game=self.game.slug,
            versions=[deck],
            scenarios=scenarios.named(self.owner, self.game, options["scenario"], {}, deck),
            teammates=[*map(self.read, options["with"])],
            settings=chosen,
            bot=options["bot"] or default_bot(self.game),
            opponents=[*map(self.read, options["against"]), *(judged.deck for judged in listed)],
            **{name: options[name] for name in ("games", "seed", "opponent_bot")},
        )

    def _play(self, plan: Plan, workers: int) -> tuple[Tally, bool]:
        """What was counted, and whether that is all."""
        notebook, console = Notebook(self.game, plan, self.pool), Console(file=sys.stderr)
        tally = notebook.read()
        if played := stages.games_played(tally):
            self.stderr.write(_("Going on after %(games)s games.") % {"games": played})
        if not (plan.tuning or plan.most_games):
            workers = min(workers, len(stages.shards_of(plan, 0)))
        is_quiet = not console.is_terminal
        try:
            with Progress(
                console=console, auto_refresh=False, transient=True, disable=is_quiet
            ) as progress:
                bar = progress.add_task(_("Playing…"))
                for part in play_here(self.game, plan, self.pool, workers, tally):
                    tally.merge(part)
                    notebook.write(tally)
                    done, total = stages.games_played(tally), stages.games_planned(plan, tally)
                    progress.update(bar, completed=done, total=total, refresh=True)
        except KeyboardInterrupt:
            return notebook.read(), False
        notebook.close()
        return tally, True


class Notebook:
    """A run's tally on disk, named after all that decides its games, until the run ends."""

    def __init__(self, game: Game, plan: Plan, pool: Pool) -> None:
        cards = [pool.get(key) for key in sorted(cards_needed(game, plan, pool))]
        weights = weights_of(game).read_bytes() if weights_of(game).exists() else b""
        name = sha256(json.encode((version("longbox"), plan, cards, weights))).hexdigest()[:32]
        self.path: Path = settings.HOME / "unfinished" / f"{name}.json"
        self.path.parent.mkdir(exist_ok=True)
        others = sorted(set(self.path.parent.iterdir()) - {self.path}, key=os.path.getmtime)
        for old in others[: 1 - UNFINISHED_KEPT]:
            old.unlink(missing_ok=True)

    def read(self) -> Tally:
        try:
            return json.decode(self.path.read_bytes(), type=Tally)
        except (FileNotFoundError, DecodeError):
            return Tally()

    def write(self, tally: Tally) -> None:
        write_whole(self.path, json.encode(tally))

    def close(self) -> None:
        self.path.unlink(missing_ok=True)
