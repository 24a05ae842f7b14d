"""A Realms card as the engine needs it."""

from collections import Counter

from rules.core.cards import Card
from rules.core.effects.definitions import Definition
from rules.core.effects.tree import refers_to
from rules.realms.terms import EQUIPMENT, MANA, faction_of, price_of

Price = tuple[tuple[str, int], ...]


class RealmsDefinition(Definition):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.faction = faction_of(card)
        self.price: Price = () if self.kind == MANA else tuple(price_of(card).items())
        self.spell = self.with_mode("spell")
        self.abilities = tuple(
            (script, tuple(Counter(script.price).items())) for script in self.with_mode("activated")
        )
        self.attaches = self.kind == EQUIPMENT or refers_to(self.program, "bearer")
