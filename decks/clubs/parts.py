"""The parts of a deck that a player chooses cards for: its sections, and options like its hero."""

from collections import defaultdict
from collections.abc import Iterable

from rules.core.cards import Card, Pool
from rules.core.decks import MAYBE, Deck, Entry
from rules.core.game import Game
from rules.core.wording import Text


class Parts:
    """Made by `pool.derived(Parts, game)`."""

    def __init__(self, pool: Pool, game: Game) -> None:
        self.construction, self.pool = game.construction, pool
        self._option_of = {
            pool[term.key].code: setting.key
            for setting in self.construction.options
            for term in setting.choices(pool)
            if term.key in pool
        }

    def of(self, card: Card) -> str | None:
        """None for a card that comes with a deck, and is not chosen."""
        if card.code in self._option_of:
            return self._option_of[card.code]
        if self.construction.is_supplied(card, self.pool):
            return None
        return self.construction.section_for(card)

    def among(self, cards: Iterable[Card]) -> set[str]:
        return {part for card in cards if (part := self.of(card))}

    def labels(self) -> dict[str, Text]:
        sections, options = self.construction.sections, self.construction.options
        return {each.key: each.label for each in sections} | {s.key: s.label for s in options}

    def held_by(self, deck: Deck) -> dict[str, list[Entry]]:
        """By card number: the lines of all its printings, outside the Maybe section."""
        named = (str(deck.options.get(option)) for option in {*self._option_of.values()})
        entries = [Entry(key, self.pool[key], 1) for key in named if key in self.pool]
        for section in deck.sections:
            entries += deck.entries(section, self.pool) if section != MAYBE else ()
        held = defaultdict(list)
        for entry in entries:
            held[entry.card.code].append(entry)
        return held
