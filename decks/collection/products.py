"""What each product holds."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.checklists import contents
from decks.browsing.shipped import Kind, kind_of, shipped_decks
from decks.building.intents import card_of
from decks.collection.counts import by_printing
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal


class Product(NamedTuple):
    counts: dict[str, int]
    is_known: bool  # a booster has no fixed contents, and a starter's list may be unpublished

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def caveat(self) -> str:
        return "" if self.is_known else _("Its contents are not known: one of each card is added.")


def product(pool: Pool, game: Game, code: str) -> Product:
    """Its listed quantities, else its starter deck, else one of each number."""
    if not (printings := [p for _card, p in pool.derived(contents).get(code, ())]):
        raise Refusal(_("There is no product “%(code)s”.") % {"code": code[:40]})
    if any(printing.quantity != 1 for printing in printings):
        return Product({printing.key: printing.quantity for printing in printings}, True)
    usual = {printing.code: printing.key for printing in reversed(printings)}
    lists = [d.lines() for ref, d in shipped_decks(game).items() if kind_of(ref) != Kind.EVENT]
    starters = [lines for lines in lists if all(key in usual for key, _count in lines)]
    if len(starters) == 1:
        return Product(by_printing(dict(starters[0]), pool), True)
    return Product(dict.fromkeys(usual.values(), 1), False)


def copies_in(deck: Deck, pool: Pool) -> Counter[str]:
    return by_card(deck.lines(), pool)


def by_card(lines: Iterable[tuple[str, int]], pool: Pool) -> Counter[str]:
    """Copies under each card's number, whatever their printing."""
    totals: Counter[str] = Counter()
    for key, count in lines:
        totals[card_of(key, pool)] += count
    return totals
