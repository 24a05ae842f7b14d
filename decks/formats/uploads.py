"""Lists that a user sends in to keep."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from cards.catalogue import pool_of
from decks import limits
from decks.building import editing
from decks.formats.archives import unpacked
from decks.formats.batches import Batch, Found, pieces_of, read_batch
from decks.formats.reading import LinkNotFollowed, ReadList, read_lists
from decks.models import SavedDeck
from longbox.accounts.guests import account_for
from longbox.web.limits import spend
from rules.core.game import Game


def read_batch_upload(
    request: HttpRequest,
    text: str,
    files: Sequence[UploadedFile],
    game: Game,
    answers: Mapping[str, str] | None = None,
) -> Batch:
    """A text that is just one list may be a link, and is refused if it is broken."""
    pool = pool_of(game)
    pieces = pieces_of(text, unpacked(files, game), game, pool)
    first = [] if files else [*islice(pieces, 2)]
    if not files and len(first) < 2:
        text = str(first[0].text) if first else text
        return Batch([Found("", read) for read in read_uploads(request, text, game, answers)])
    spend(request, "read list", *limits.LISTS_READ)
    return read_batch(chain(first, pieces), game, pool, answers or {})


def read_uploads(
    request: HttpRequest, text: str, game: Game, answers: Mapping[str, str] | None = None
) -> list[ReadList]:
    """A link is followed, under a limit of its own: it holds a thread and calls on another site."""
    spend(request, "read list", *limits.LISTS_READ)
    try:
        return read_lists(text, game, pool_of(game), answers=answers)
    except LinkNotFollowed:
        spend(request, "link", *limits.LINKS_FOLLOWED)
        return read_lists(text, game, pool_of(game), download=True, answers=answers)


def keep_uploads(request: HttpRequest, game: Game, lists: list[ReadList]) -> list[SavedDeck]:
    for _read in lists:
        spend(request, "new deck", *limits.NEW_DECKS)
    return editing.keep_all(account_for(request), game, lists)
