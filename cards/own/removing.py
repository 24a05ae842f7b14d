"""Takes the owner's cards away again. One that a deck or a collection has is only retired."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import Signal
from django.utils.translation import gettext as _
from msgspec import Struct

from cards import models
from cards.catalogue import changing, pool_of
from cards.loading import OWN, RETIRED
from rules.core.game import Game
from rules.core.wording import Refusal

finding_uses = Signal()  # sent with `game`; a receiver returns the card keys that it holds


class Removed(Struct):
    deleted: list[str]
    retired: list[str]


def remove(game: Game, keys: Iterable[str]) -> Removed:
    pool, codes = pool_of(game), []
    for key in keys:
        if key not in pool or not pool[key].data.get(OWN):
            raise Refusal(_("%s is not one of your own cards.") % key[:40])
        codes.append(pool[key].code)
    with changing(game):
        held: Iterable[tuple[object, Any]] = finding_uses.send(None, game=game)
        used = {pool[key].code for _receiver, keys in held for key in keys if key in pool} & {
            *codes
        }
        rows = models.Card.objects.filter(game=game.slug, source=models.Source.OWN, code__in=codes)
        for row in rows.filter(code__in=used):
            row.data[RETIRED] = True
            row.save(update_fields=["data"])
        unused = rows.exclude(code__in=used)
        sets = {*unused.values_list("printings__card_set", flat=True)}
        unused.delete()
        models.CardSet.objects.filter(id__in=sets, printing=None).delete()
    return Removed(sorted({*codes} - used), sorted(used))
