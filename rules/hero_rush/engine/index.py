"""What every card of one game can do, wherever it lies, arranged for quick lookup."""

from __future__ import annotations

from collections.abc import Sequence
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
    changes = [1 << place for place in range(len(KEYS))]
    for ability in abilities:
        for place in () if ability.kind == "trigger" else ability.places:
            changes[place] |= ABILITIES if ability.kind == "continuous" else ACTIVATED
    return tuple(changes)


def in_place(holdings: list[Holding], where: list[int]) -> list[Holding]:
    return [(card, ability) for card, ability in holdings if where[card] in ability.places]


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
        self.wakes = [card.wakes for card in cards]
        self.powerless: list[int] = []
        self.responders_by_hand: list[int] = []
        self.abilities: dict[int, tuple[Ability, ...]] = {}
        self.continuous: list[Holding] = []
        self.activated: list[Holding] = []
        # By event kind, then by the card that the event must concern, or None for any.
        self.listeners: dict[str, dict[int | None, list[Listening]]] = {}
        self._by_name: dict[str, list[int]] = {}
        for card, printed in enumerate(cards):
            if not printed.power and printed.is_character:
                self.powerless.append(card)
            if "response_activate" in printed.manual_kinds:
                self.responders_by_hand.append(card)
            if printed.abilities:
                self.abilities[card] = printed.abilities
                self._arrange(card, printed.abilities)
        for card, text in borrowed:
            own = self.abilities.get(card, ())
            gained = [ability for ability in text.abilities if ability not in own]
            self.abilities[card] = (*own, *gained)
            self.wakes[card] = wakes_of(self.abilities[card])
            self._arrange(card, gained)

    def _arrange(self, card: int, abilities: Sequence[Ability]) -> None:
        for ability in abilities:
            if ability.kind == "trigger":
                for kind, own, listener in ability.listeners:
                    by_card = self.listeners.setdefault(kind, {})
                    by_card.setdefault(card if own else None, []).append((card, ability, listener))
            elif ability.kind == "continuous":
                self.continuous.append((card, ability))
            else:
                self.activated.append((card, ability))

    def named(self, name: str) -> list[int]:
        if not self._by_name:  # not a cached_property, which would slow every other attribute
            by_name: dict[str, list[int]] = {}
            for card, definition in enumerate(self.definitions):
                by_name.setdefault(definition.name, []).append(card)
            self._by_name = by_name
        return self._by_name[name]
