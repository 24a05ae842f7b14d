"""An own card, such as a spoiler, gives way to the published card with its number or its name."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from cards.loading import OWN
from rules.core.cards import FORMER_KEYS, Card, Pool, Printing

Replacements = list[tuple[Card, Card]]  # an own card, and the published one


def replacements(
    pool: Pool, published: list[Card], identities: Callable[[Card], set[Hashable]]
) -> Replacements:
    if not (own := [card for card in pool if card.data.get(OWN)]):
        return []
    by_number, by_identity = Pool(published), defaultdict(set)
    for card in published:
        for identity in identities(card):
            by_identity[identity].add(card.code)
    pairs = []
    for card in own:
        numbers = [printing.code for printing in card.printings if printing.code in by_number]
        namesakes = {code for identity in identities(card) for code in by_identity[identity]}
        if numbers or len(namesakes) == 1:
            pairs.append((card, by_number[numbers[0] if numbers else namesakes.pop()]))
    return pairs


def former_keys(pool: Pool, pairs: Replacements, published: list[Card]) -> dict[str, str]:
    """The printing that has taken the place of each own number and printing key, now or before."""
    by_number = Pool(published)
    exact = {printing.key for card in published for printing in card.printings}
    keys = {
        former: key
        for former, key in pool.tables.get(FORMER_KEYS, {}).items()
        # A key that has been published since means what the publisher says.
        if former not in exact and by_number.get(former) in (None, by_number.get(key))
    }
    for own, card in pairs:
        for printing in own.printings:
            heir = _most_like(printing, by_number.get(printing.code) or card)
            keys[printing.key] = heir.key
            if printing.code not in by_number:
                keys.setdefault(printing.code, heir.key)
    return {former: key for former, key in keys.items() if former != key}


def _most_like(own: Printing, card: Card) -> Printing:
    return min(
        card.printings,
        key=lambda p: (p.code != own.code, p.rarity != own.rarity, p.foil != own.foil),
    )
