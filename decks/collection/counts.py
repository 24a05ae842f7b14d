"""The cards that a user owns, counted by printing."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from cards.search.names import key_for
from decks import limits
from decks.models import Holding
from longbox.accounts.models import User
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal


def counts_of(user: object, game: Game) -> dict[str, int]:
    if not (owner := getattr(user, "pk", None)):
        return {}
    holdings = Holding.objects.filter(owner=owner, game=game.slug)
    return dict(holdings.values_list("printing", "count"))


def owned_packs(user: object, game: Game, pool: Pool) -> set[str]:
    """The products of which the user has any card."""
    printings = map(pool.printing, counts_of(user, game))
    return {printing.set for printing in printings if printing}


def change_counts(
    user: User, game: Game, counts: Mapping[str, int], *, add: bool
) -> tuple[dict[str, int], dict[str, int]]:
    """Set counts, or add to them. Returns them as they were and as they are."""
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # one writer of a collection at a time
        owned = counts_of(user, game)
        before = {key: owned.get(key, 0) for key in counts}
        after = {k: max(0, n + (before[k] if add else 0)) for k, n in counts.items()}
        if over := next((key for key, n in after.items() if n > limits.HOLDING), None):
            message = _("That would make %(count)d of %(key)s. A collection holds at most 9,999.")
            raise Refusal(message % {"count": after[over], "key": over})
        Holding.objects.bulk_create(
            [Holding(owner=user, game=game.slug, printing=k, count=n) for k, n in after.items()],
            update_conflicts=True,
            update_fields=["count"],
            unique_fields=["owner", "game", "printing"],
        )
        Holding.objects.filter(owner=user, game=game.slug, count=0).delete()
    return before, after


def by_printing(counts: Mapping[str, int], pool: Pool) -> dict[str, int]:
    """The same counts under exact printing keys; a bare number means its usual printing."""
    exact: dict[str, int] = {}
    for typed, count in counts.items():
        key = typed if typed in pool else key_for(pool, typed[: limits.KEY_LENGTH])
        if key is None or not pool[key].printings:
            raise Refusal(
                _("There is no printing “%(key)s”.") % {"key": typed[: limits.KEY_LENGTH]}
            )
        printing = pool.printing(key) or pool[key].printings[0]
        exact[printing.key] = exact.get(printing.key, 0) + count
    return exact
