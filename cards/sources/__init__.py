"""Importers of real card lists: one module for each game that has a published list."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, cast

from longbox.jobs.progress import Progress
from rules.core.cards import CardList
from rules.core.game import Game


class Importer(Protocol):
    """What the module named after a game's package provides."""

    def download(self, folder: Path, progress: Progress) -> None:
        """Fill an empty folder with the files that `read` takes."""

    def read(self, folder: Path) -> CardList: ...


def has_importer(game: Game) -> bool:
    return find_spec(f"{__name__}.{game.package}") is not None


def importer_of(game: Game) -> Importer:
    return cast(Importer, import_module(f"{__name__}.{game.package}"))
