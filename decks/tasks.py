from decks.browsing import sharing
from decks.browsing.library import JudgedDeck
from decks.building import editing
from decks.models import SavedDeck
from longbox.runtime.queue import huey

BATCH = 500


@huey.task()
def recheck_decks(slug: str) -> None:
    """New or corrected cards can change which decks the filters should find."""
    decks = SavedDeck.objects.filter(game=slug).defer("notes").order_by("id")
    last = ""
    while batch := list(decks.filter(id__gt=last)[:BATCH]):
        indexed = sharing.indexed_terms(batch)
        for saved, judged in zip(batch, JudgedDeck.each_of(batch), strict=True):
            is_stale = saved.is_public and sharing.terms_of(judged) != indexed[saved.id]
            if is_stale or judged.legal != saved.legal:
                editing.recheck(saved)
        last = batch[-1].id
