"""Putting a list of cards into the catalogue: all of it or none, and as often as you like.

`checks` and `damage` refuse a list. `identities` keeps the codes that decks use, and `replacing`
finds the own cards that give way. `writing` turns cards into a journal, with their `readings`.
`practice` stores the cards that ship with Longbox.
"""

from collections.abc import Callable, Iterable

from django.db import transaction
from django.utils import timezone

from cards.catalogue import lock_catalogues, settle
from cards.models import Batch, Catalogue, Source
from cards.storing.checks import check
from cards.storing.damage import check_harmless
from cards.storing.readings import read_changed
from cards.storing.writing import Writer
from longbox.jobs.progress import Progress, unwatched
from longbox.web.language import bilingual
from rules.core.cards import Card, CardList
from rules.core.game import Game


def store(
    game: Game,
    found: CardList,
    source: Source,
    report: Progress = unwatched,
    *,
    replacing: tuple[str, ...] = (),
    sparing: Iterable[Card] = (),
    committing: Callable[[], object] = lambda: None,
) -> None:
    """Add and update cards. What the owner stores is a correction, which syncs leave alone.

    Only the own cards in `replacing` are removed, and none of `sparing` may be damaged.
    `committing` is the last step that can call the change off.
    """
    check(found)
    is_saved = False
    while not is_saved:  # all the work is done with no lock, and again if a catalogue has changed
        Catalogue.objects.get_or_create(game=game.slug)
        versions = dict(Catalogue.objects.values_list("game", "version"))
        settle()
        writer = Writer(game, source, replacing)
        changed = read_changed(game, writer.write(found), writer.journal, report)
        report(0, 1, bilingual("Saving the cards"))
        catalogue = Catalogue.objects.get(game=game.slug)
        catalogue.tables[source] = catalogue.tables.get(source, {}) | found.tables
        writer.journal.add(Catalogue, "update", {"tables": catalogue.tables, "id": catalogue.id})
        batches = [Batch(game=game.slug, writes=writes) for writes in writer.journal.batches()]
        check_harmless(sparing, changed)
        with transaction.atomic():
            if is_saved := lock_catalogues() == versions and not Batch.objects.exists():
                Batch.objects.bulk_create(batches)
                if source == Source.SYNC:
                    Catalogue.objects.filter(game=game.slug).update(synced_at=timezone.now())
                committing()
    settle()
