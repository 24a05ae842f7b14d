"""Loads the practice cards that ship with Longbox, and keeps readings up to date."""

import logging

from cards.catalogue import changing, settle
from cards.models import Catalogue, Source
from cards.sources.files import decode_json
from cards.storing import store
from cards.storing.readings import digest, reader_digest, refresh_readings
from longbox.runtime import paths
from rules.core.cards import CardList
from rules.core.game import Game
from rules.games import all_games

logger = logging.getLogger(__name__)


def bring_up_to_date() -> None:
    """Runs before every command, and costs two queries when nothing has changed."""
    settle()
    catalogues = {catalogue.game: catalogue for catalogue in Catalogue.objects.all()}
    for game in all_games().values():
        try:
            _update(game, catalogues.get(game.slug) or Catalogue())
        except Exception:
            # One game's fault must not lock the owner out of the others, or out of a backup.
            logger.exception("The cards of %s could not be brought up to date.", game.slug)


def _update(game: Game, known: Catalogue) -> None:
    path = paths.FIXTURES / game.slug / "cards.json"
    content = path.read_bytes()
    if digest(content) != known.fixture_digest:
        store(game, decode_json(content, CardList, path), Source.PRACTICE)
        Catalogue.objects.filter(game=game.slug).update(fixture_digest=digest(content))
    if reader_digest(game) != known.reader_digest:
        with changing(game) as catalogue:
            refresh_readings(game, catalogue)
