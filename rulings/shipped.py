"""The rulings that come with Longbox, in `fixtures/GAME/rulings/`. The tests run each position."""

from functools import cache

from msgspec.structs import replace

from longbox.runtime import paths
from rules.core.game import Game
from rules.core.scenarios.file import read_documents
from rulings.ruling import Ruling


@cache
def shipped_rulings(game: Game) -> list[Ruling]:
    """A ruling that names no source has that of the one before it in its file."""
    rulings = []
    for path in sorted((paths.FIXTURES / game.slug / "rulings").glob("*.yaml")):
        in_file = read_documents(path.read_bytes(), Ruling)
        source = in_file[0].source
        for ruling in in_file:
            source = ruling.source if any(ruling.source) else source
            rulings.append(replace(ruling, source=source))
    return rulings
