"""What is in each set, by rarity."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext

from cards.search.finding import Hit
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.vocabulary import Rarity
from rules.core.wording import same


class Part(NamedTuple):
    """The printings of one rarity and finish."""

    rarity: Rarity
    foil: bool
    printings: list[Hit]


def contents(pool: Pool) -> dict[str, list[Hit]]:
    """Each set's printings, in the order of their numbers. For `pool.derived`."""
    found = defaultdict(list)
    hits = (Hit(card, printing) for card in pool for printing in card.printings)
    for hit in sorted(hits, key=lambda hit: hit.printing.code):
        if hit.printing.quantity:
            found[hit.printing.set].append(hit)
    return {code: found[code] for code in pool.sets if code in found}


def checklist(game: Game, pool: Pool, code: str) -> list[Part]:
    groups = defaultdict(list)
    for hit in pool.derived(contents).get(code, []):
        groups[hit.printing.rarity, hit.printing.foil].append(hit)
    rarities = {rarity.code: rarity for rarity in game.rarities}
    for rarity, _ in groups:
        rarities.setdefault(rarity, Rarity(rarity, same(rarity or gettext("Cards"))))
    return [
        Part(rarity, foil, groups[rarity.code, foil])
        for rarity in rarities.values()
        for foil in (False, True)
        if (rarity.code, foil) in groups
    ]
