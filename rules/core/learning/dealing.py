"""The matches of a training run: the given decks, and legal variations on them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.match import Match
from rules.core.vocabulary import settle
from rules.core.wording import Refusal

MIRRORS: Final = 0.4
SWAPS: Final = (0, 0, 2, 4, 6, 10, 16, 30)  # how many of its cards a variation exchanges
TRIES: Final = 6  # for each swap
VARIATIONS: Final = 2000  # each plays a few dozen games, too few to be learned by heart
ENOUGH_DECKS: Final = 100  # the more there are beyond this, the fewer are varied


class Dealer:
    def __init__(self, game: Game, pool: Pool, decks: Sequence[Deck], seed: int) -> None:
        self.game, self.pool, self.seed = game, pool, seed
        self.decks = [_by_number(deck, pool) for deck in decks]
        self._settings = settle(game.table.settings, {}, pool)
        self._made: dict[int, Deck] = {}
        self._playable = [card for card in pool if card.reading.manual is None]

    def deal(self, rng: Random) -> Match:
        table, encoder = self.game.table, self.game.part("bots", "ENCODER")
        first = self.any_deck(rng)
        is_mirror = table.shared_deck or (rng.random() < MIRRORS and not table.cooperative)
        others = range((encoder.seats(rng) or table.seat_count(first)) - 1)
        decks = [first, *(first if is_mirror else self.any_deck(rng) for _ in others)]
        settings = self._settings | encoder.settings(self.pool, rng)
        try:
            return table.start(self.pool, decks, settings, rng.getrandbits(63), logged=False)
        except Refusal:  # teammates who may not play together
            return table.start(self.pool, [first], settings, rng.getrandbits(63), logged=False)

    def any_deck(self, rng: Random) -> Deck:
        number = rng.randrange(VARIATIONS)
        if number not in self._made:
            self._made[number] = self._variation(Random(f"{self.seed}/deck/{number}"))
        return self._made[number]

    def _variation(self, rng: Random) -> Deck:
        """New cards come from a like deck, which brings its combinations, or from anywhere."""
        deck, section = rng.choice(self.decks), self.game.construction.sections[0].key
        if rng.random() > ENOUGH_DECKS / len(self.decks):
            return deck
        stat, pool = self.game.frame_stat, self.pool
        colours = {str(entry.card.stats.get(stat)) for entry in deck.entries(section, pool)}
        donors = rng.choices(self.decks, k=4)
        sources = [entry.card for donor in donors for entry in donor.entries(section, pool)]
        if rng.random() < 0.6:
            sources = self._playable
        allowed = self._breaches(deck)  # an unfinished deck is varied too
        fitting = defaultdict(list)
        for card in sources:
            if str(card.stats.get(stat)) in colours:
                fitting[card.kind].append(card.code)
        for _ in range(rng.choice(SWAPS)):
            for _ in range(TRIES):
                cards = Counter(deck.sections[section])
                old = rng.choice(list(cards))
                copies = cards.pop(old)
                cards[rng.choice(fitting[pool[old].kind] or [old])] += copies
                changed = replace(deck, sections={**deck.sections, section: dict(cards)})
                if self._breaches(changed) <= allowed:
                    deck = changed
                    break
        return deck

    def _breaches(self, deck: Deck) -> set[str]:
        return {problem.code for problem in self.game.construction.check(deck, self.pool)}


def _by_number(deck: Deck, pool: Pool) -> Deck:
    """The deck with each card under its first number, whatever its printing."""
    sections: dict[str, dict[str, int]] = {}
    for name in deck.sections:
        cards = sections[name] = {}
        for _, card, copies in deck.entries(name, pool):
            cards[card.code] = cards.get(card.code, 0) + copies
    return replace(deck, sections=sections)
