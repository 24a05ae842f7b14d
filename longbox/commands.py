"""What every `longbox` command shares."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connections

from longbox.runtime.setup import prepare
from rules.core.game import Game
from rules.core.wording import Refusal
from rules.games import all_games, game_named

USER_MISTAKE = 2  # the exit status, as for a wrong argument


class Command(BaseCommand):
    """Prepares the database, calls `run`, and turns a user's mistake into one line."""

    prepares = True
    requires_system_checks = ()
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if self.prepares:
                prepare()
            self.run(**options)
        except BrokenPipeError:
            sys.stderr.close()  # the reader, such as `head`, has all that it wanted
        except KeyboardInterrupt:
            sys.exit(130)
        except (Refusal, OSError, DatabaseError) as error:
            raise CommandError(_one_line(error), returncode=USER_MISTAKE) from error

    def run_from_argv(self, argv: list[str]) -> None:
        """Django's own would print the usage above a mistake, and a class's name before it."""
        self.stderr.style_func = None
        try:
            options = vars(self.create_parser(argv[0], argv[1]).parse_args(argv[2:]))
        except CommandError as error:
            self._fail(f"{argv[1]}: {str(error).removeprefix('Error: ')}", USER_MISTAKE)
        try:
            self.execute(**options)
        except CommandError as error:
            self._fail(f"{argv[1]}: {error}", error.returncode)
        finally:
            connections.close_all()

    def _fail(self, message: str, status: int) -> NoReturn:
        self.stderr.write(f"longbox {message}")
        sys.exit(status)

    @staticmethod
    def add_game(parser: ArgumentParser) -> None:
        parser.add_argument("game", type=_game, metavar="GAME", help=", ".join(all_games()))


def _one_line(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    if type(error) is DatabaseError:  # its subclasses are for a lock, a full disk and so on
        return f"The database is damaged ({error}). `longbox restore FILE` brings a backup back."
    return " ".join(str(error).split())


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
