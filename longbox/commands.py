"""What every `longbox` command shares."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError

from longbox.setup import prepare
from rules.core.game import Game
from rules.core.wording import Refusal
from rules.games import all_games, game_named

USER_MISTAKE = 2  # the exit status, as for a wrong argument


class Command(BaseCommand):
    """Prepares the database, calls `run`, and turns a user's mistake into one line."""

    requires_system_checks = ()
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            prepare()
            self.run(**options)
        except BrokenPipeError:
            sys.stderr.close()  # the reader, such as `head`, has all that it wanted
        except KeyboardInterrupt:
            sys.exit(130)
        except (Refusal, OSError, OperationalError) as error:
            raise CommandError(" ".join(str(error).split()), returncode=USER_MISTAKE) from error

    def run_from_argv(self, argv: list[str]) -> None:
        self.stderr.style_func = None
        super().run_from_argv(argv)

    @staticmethod
    def add_game(parser: ArgumentParser) -> None:
        parser.add_argument("game", type=_game, metavar="GAME", help=", ".join(all_games()))


def _game(slug: str) -> Game:
    try:
        return game_named(slug)
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from refusal


def positive(text: str) -> int:
    """An argument type."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"“{text}” is not a whole number above 0.")
    return int(text)
