"""Putting a list of cards into the catalogue: in one transaction, and as often as you like."""

from django.utils import timezone

from cards.catalogue import changing
from cards.models import Source
from cards.storing.checks import check
from cards.storing.readings import read_ahead, refresh_readings
from cards.storing.writing import Writer
from longbox.jobs.progress import Progress, unwatched
from rules.core.cards import CardList
from rules.core.game import Game
from rules.core.wording import Text

SAVING = Text("Saving the cards", "正在保存卡牌")


def store(game: Game, found: CardList, source: Source, report: Progress = unwatched) -> None:
    """Add and update cards. Nothing is removed, so every deck keeps its cards.

    What the owner stores counts as a correction, which later syncs leave alone.
    """
    check(found)
    # Reading is slow, so it is done before the transaction keeps other writers waiting.
    readings = read_ahead(game, found.cards, report)
    report(0, 1, SAVING)
    with changing(game) as catalogue:
        Writer(game, source).write(found)
        refresh_readings(game, catalogue, readings)
        catalogue.tables[source] = catalogue.tables.get(source, {}) | found.tables
        if source == Source.SYNC:
            catalogue.synced_at = timezone.now()
