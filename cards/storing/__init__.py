"""Putting a list of cards into the catalogue: in one transaction, and as often as you like.

`checks` and `damage` refuse a list. `identities` keeps the codes that decks use, and `replacing`
finds the own cards that give way. `writing` turns cards into `rows`, with their `readings`.
`practice` stores the cards that ship with Longbox.
"""

from collections.abc import Callable

from django.utils import timezone
from django.utils.translation import gettext as _

from cards import models
from cards.catalogue import changing
from cards.loading import load_cards
from cards.models import Source
from cards.storing.checks import check
from cards.storing.damage import check_harmless
from cards.storing.readings import read_ahead, refresh_readings
from cards.storing.writing import Writer
from longbox.jobs.progress import Progress, unwatched
from longbox.web.language import in_both_languages
from rules.core.cards import CardList, Pool
from rules.core.game import Game


def store(
    game: Game,
    found: CardList,
    source: Source,
    report: Progress = unwatched,
    *,
    replacing: tuple[str, ...] = (),
    sparing: Pool | None = None,
    committing: Callable[[], object] = lambda: None,
) -> None:
    """Add and update cards. What the owner stores is a correction, which syncs leave alone.

    Only the own cards in `replacing` are removed, and none of `sparing` may be damaged.
    `committing` is the transaction's last step.
    """
    check(found)
    # Reading is slow, so it is done before the transaction keeps other writers waiting.
    readings = read_ahead(game, found.cards, report)
    report(0, 1, in_both_languages(lambda: _("Saving the cards")))
    with changing(game) as catalogue:
        models.Card.objects.filter(game=game.slug, source=Source.OWN, code__in=replacing).delete()
        Writer(game, source).write(found)
        refresh_readings(game, catalogue, readings)
        if sparing:
            check_harmless(sparing, load_cards(game).values())
        catalogue.tables[source] = catalogue.tables.get(source, {}) | found.tables
        if source == Source.SYNC:
            catalogue.synced_at = timezone.now()
        committing()
