"""What every card of one game can do, wherever it lies, arranged for quick lookup."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rules.hero_rush.engine.abilities import Ability, Listener

if TYPE_CHECKING:
    from rules.hero_rush.engine.definitions import Definition


Holding = tuple[int, Ability]


@dataclass(slots=True)
class Index:
    """Copies of a state share it."""

    definitions: Sequence[Definition]
    borrowed: tuple[tuple[int, Definition], ...] = ()

    level: list[int] = field(init=False)
    power: list[int] = field(init=False)
    range: list[int] = field(init=False)
    flags: list[int] = field(init=False)
    powerless: list[int] = field(init=False)
    responders_by_hand: list[int] = field(init=False)
    abilities: dict[int, list[Ability]] = field(default_factory=dict)
    continuous: list[Holding] = field(default_factory=list)
    wakes: dict[int, frozenset[int]] = field(default_factory=dict)  # where those work, by card
    activated: list[Holding] = field(default_factory=list)
    responses: list[Holding] = field(default_factory=list)
    # By event kind, then by the card that the event must concern, or None for any.
    listeners: dict[str, dict[int | None, list[tuple[int, Ability, Listener]]]] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        cards = self.definitions
        self.level = [card.level for card in cards]
        self.power = [card.power for card in cards]
        self.range = [card.range for card in cards]
        self.flags = [card.keywords for card in cards]
        self.powerless = [n for n, card in enumerate(cards) if card.is_character and not card.power]
        self.responders_by_hand = [
            n for n, card in enumerate(cards) if "response_activate" in card.manual_kinds
        ]
        for card, text in (*enumerate(cards), *self.borrowed):
            for ability in text.abilities:
                self._add(card, ability)

    def _add(self, card: int, ability: Ability) -> None:
        known = self.abilities.setdefault(card, [])
        if ability in known:
            return
        known.append(ability)
        if ability.kind == "continuous":
            self.continuous.append((card, ability))
            self.wakes[card] = self.wakes.get(card, frozenset()) | ability.places
        elif ability.kind == "trigger":
            for kind, own, listener in ability.listeners:
                by_card = self.listeners.setdefault(kind, {})
                by_card.setdefault(card if own else None, []).append((card, ability, listener))
        else:
            self.activated.append((card, ability))
            if ability.kind == "response_activate":
                self.responses.append((card, ability))
