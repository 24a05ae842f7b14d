"""What decks add to the search, and do when an account or the catalogue changes."""

from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext_lazy, pgettext_lazy

from cards.catalogue import changed, pool_of, replaced
from cards.extensions import UserCount, UserFlag, user_counts, user_flags
from cards.own.removing import finding_uses
from decks import limits
from decks.collection.counts import change_counts, counts_of
from decks.formats import collection_file
from decks.formats.deck_file import DeckFile
from decks.formats.registry import file_name
from decks.models import Holding, Revision, SavedDeck
from longbox.accounts.export import exporting
from longbox.accounts.guests import merging
from longbox.accounts.models import User
from longbox.api.json import encode
from rules.core.game import Game
from rules.core.wording import EN
from rules.games import all_games

FILE = ("game", "name", "options", "sections", "notes", "tags")
STATE = ("visibility", "binned", "built", "placings")
HISTORY = ("version", "label", "created", "name", "options", "sections", "tags", "notes")


user_flags["owned"] = UserFlag(gettext_lazy("In my collection"), counts_of)
user_counts.update(
    owned=UserCount(pgettext_lazy("search", "Owned"), "decks.collection.stock.owned_copies"),
    spare=UserCount(pgettext_lazy("search", "Spare"), "decks.collection.stock.spare_copies"),
)


@receiver(merging)
def add_collections(guest: User, user: User, **kwargs: Any) -> None:
    for game in all_games().values():
        if counts := counts_of(guest, game):
            # Signing in must not fail, so only here does a count stop at its limit.
            own = counts_of(user, game)
            sums = {key: min(limits.HOLDING, n + own.get(key, 0)) for key, n in counts.items()}
            change_counts(user, game, sums, add=False)
    Holding.objects.filter(owner=guest).delete()


@receiver(exporting)
def export_decks(user: User, **kwargs: Any) -> dict[str, bytes]:
    """Each deck as a deck file that also has its notes and history, and each collection."""
    histories: dict[str, list[dict[str, Any]]] = {}
    for revision in Revision.objects.filter(deck__owner=user).values("deck", *HISTORY).iterator():
        histories.setdefault(revision["deck"], []).append({f: revision[f] for f in HISTORY})
    files = {}
    for saved in SavedDeck.objects.owned_by(user):
        content = {"format": 1, **{field: getattr(saved, field) for field in (*FILE, *STATE)}}
        name = f"decks/{saved.game}/{saved.id}-{file_name(saved.file(), DeckFile())}"
        files[name] = encode({**content, "history": histories.get(saved.id, [])})
    for game in all_games().values():
        if counts := counts_of(user, game):
            table = collection_file.to_csv(counts, pool_of(game), EN)
            files[f"collection/{game.slug}.csv"] = table.encode()
    return files


@receiver(replaced)
def follow_cards(game: Game, keys: dict[str, str], **kwargs: Any) -> None:
    from decks.following import follow  # editing is slow to import

    follow(game, keys)


@receiver(finding_uses)
def cards_in_use(game: Game, **kwargs: Any) -> set[str]:
    """Earlier versions count too, since they can be restored."""
    keys = {*Holding.objects.filter(game=game.slug).values_list("printing", flat=True)}
    lists = SavedDeck.objects.filter(game=game.slug), Revision.objects.filter(deck__game=game.slug)
    for rows in lists:
        for options, sections in rows.values_list("options", "sections").iterator():
            keys.update(map(str, options.values()), *sections.values())
    return keys


@receiver(changed)
def judge_again(game: Game, **kwargs: Any) -> None:
    if SavedDeck.objects.filter(game=game.slug).exists():
        from decks.tasks import recheck_decks  # the queue is slow to import

        recheck_decks(game.slug)
