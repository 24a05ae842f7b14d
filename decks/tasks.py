from decks import editing
from decks.library import Shelved
from decks.models import SavedDeck
from longbox.queue import huey

BATCH = 500


@huey.task()
def recheck_decks(slug: str) -> None:
    """New or corrected cards can change which decks the legality filter should find."""
    decks = SavedDeck.objects.filter(game=slug).defer("notes").order_by("id")
    last = ""
    while batch := list(decks.filter(id__gt=last)[:BATCH]):
        for saved in batch:
            if Shelved.of(saved).legal != saved.legal:
                editing.recheck(saved)
        last = batch[-1].id
