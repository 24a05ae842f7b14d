"""Sheets as files, for an object that is made with no site to fetch them from."""

from collections.abc import Callable
from pathlib import Path

from decks.exports.sheets import SheetPlan
from rules.core.cards import Pool
from rules.core.game import Game


def publisher(folder: Path, game: Game, pool: Pool) -> Callable[[SheetPlan], str]:
    def publish(plan: SheetPlan) -> str:
        path = folder.resolve() / f"sheet-{plan.digest(game, pool)}.jpg"
        path.write_bytes(plan.paint(game, pool))
        return path.as_uri()

    return publish
