"""Importers of real card lists: one package for each game that has a published list.

They download with `fetching`, and read JSON with `files`.
"""

from collections.abc import Hashable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol, cast

from longbox.jobs.progress import Progress
from rules.core.cards import Card, CardList, Pool
from rules.core.game import Game
from rules.core.wording import Text


class Found(CardList):
    warnings: list[Text] = []  # what was skipped, or is missing


class Importer(Protocol):
    """What the module named after a game's package provides."""

    def download(self, folder: Path, progress: Progress) -> list[Text]:
        """Fill an empty folder with the files that `read` takes. Returns the extras that failed."""

    def read(self, folder: Path, known: Pool | None = None) -> Found:
        """`known` has the cards of earlier syncs, which fill in what the folder lacks."""

    def identities(self, card: Card) -> set[Hashable]:
        """Two cards that share one of these are the same card, whatever their numbers."""


def has_importer(game: Game) -> bool:
    return find_spec(f"{__name__}.{game.package}") is not None


def importer_of(game: Game) -> Importer:
    return cast(Importer, import_module(f"{__name__}.{game.package}"))
