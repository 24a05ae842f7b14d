"""What every card of one game can do, wherever it lies, arranged for quick lookup."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rules.hero_rush.engine.abilities import Ability, Listener
from rules.hero_rush.engine.flags import ABILITIES, ACTIVATED
from rules.hero_rush.engine.zones import KEYS

if TYPE_CHECKING:
    from rules.hero_rush.engine.definitions import Definition


Holding = tuple[int, Ability]
Listening = tuple[int, Ability, Listener]


def wakes_of(abilities: Sequence[Ability]) -> tuple[int, ...]:
    """By place, what changes when a card with these abilities comes there or leaves."""
    changes = [0] * len(KEYS)
    for ability in abilities:
        for place in () if ability.kind == "trigger" else ability.places:
            changes[place] |= ABILITIES if ability.kind == "continuous" else ACTIVATED
    return tuple(changes)


def in_place(holdings: list[Holding], where: list[int]) -> list[Holding]:
    return [holding for holding in holdings if where[holding[0]] in holding[1].places]


class Index:
    """Copies of a state share it."""

    def __init__(
        self, cards: Sequence[Definition], borrowed: tuple[tuple[int, Definition], ...] = ()
    ) -> None:
        self.definitions, self.borrowed = cards, borrowed
        self.level = [card.level for card in cards]
        self.power = [card.power for card in cards]
        self.range = [card.range for card in cards]
        self.flags = [card.keywords for card in cards]
        self.powerless = [n for n, card in enumerate(cards) if not card.power and card.is_character]
        self.responders_by_hand = [
            n for n, card in enumerate(cards) if "response_activate" in card.manual_kinds
        ]
        self.abilities = {n: card.abilities for n, card in enumerate(cards) if card.abilities}
        self.wakes = [card.wakes for card in cards]
        holdings = [(n, ability) for n, own in self.abilities.items() for ability in own]
        for card, text in borrowed:
            own = self.abilities.get(card, ())
            gained = [ability for ability in text.abilities if ability not in own]
            self.abilities[card] = (*own, *gained)
            self.wakes[card] = wakes_of(self.abilities[card])
            holdings += [(card, ability) for ability in gained]
        self._arrange(holdings)

    def _arrange(self, holdings: list[Holding]) -> None:
        self.continuous: list[Holding] = []
        self.activated: list[Holding] = []
        # By event kind, then by the card that the event must concern, or None for any.
        self.listeners: dict[str, dict[int | None, list[Listening]]] = {}
        for holding in holdings:
            card, ability = holding
            if ability.kind == "trigger":
                for kind, own, listener in ability.listeners:
                    by_card = self.listeners.setdefault(kind, {})
                    by_card.setdefault(card if own else None, []).append((card, ability, listener))
            elif ability.kind == "continuous":
                self.continuous.append(holding)
            else:
                self.activated.append(holding)

    @cached_property
    def by_name(self) -> dict[str, list[int]]:
        cards: dict[str, list[int]] = {}
        for card, definition in enumerate(self.definitions):
            cards.setdefault(definition.name, []).append(card)
        return cards
