"""The legal decks that lie a few swaps from a given one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final

from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.plan import Tuning

MOST_ADDED: Final = 4  # copies of one card, where the rules set no lower limit
MOST_TRIED: Final = 100  # cards, in filling one deck
LEADERS: Final = 20  # that are each tried as the first swap, which may settle a deck's colours

Worths = Mapping[str, int]  # by card number


class Swapper:
    def __init__(self, game: Game, deck: Deck, tuning: Tuning, pool: Pool) -> None:
        self.construction, self.deck, self.tuning, self.pool = game.construction, deck, tuning, pool
        self.section = game.construction.sections[0].key
        self.cards = Counter(deck.sections[self.section])
        self.held = Counter(pool[key].code for key in self.cards.elements())
        self.art = {pool[key].code: key for key in self.cards}
        self.loose = [k for k in self.cards.elements() if pool[k].code not in tuning.locked]
        self._tolerated = self._problems(deck)  # warnings; a swap may bring no new one

    def fits(self, code: str) -> bool:
        """Whether any one swap can bring the card in."""
        cuts = dict.fromkeys(key for key in self.loose if self.pool[key].code != code)
        return any(self._is_sound(self._swapped(self.cards, cut, code)) for cut in cuts)

    def filled(self, worths: Worths, swaps: int, wanted: Iterable[str], margin: float) -> Deck:
        """The worst copies give way to the wanted cards, in order, while that gains the margin."""
        cards, added, cut = self.cards, set[str](), set[str]()
        cuts = sorted(self.loose, key=lambda key: (-worths[self.pool[key].code], key))
        for code in wanted:
            room = 0 if code in cut else self.tuning.supply[code] - self.held[code]
            cuts = [key for key in cuts if self.pool[key].code not in added]
            for _ in range(min(room, MOST_ADDED, swaps, len(cuts))):
                worst = self.pool[cuts[-1]].code
                if worst == code or worths[code] - worths[worst] <= margin:
                    break
                if not self._is_sound(swapped := self._swapped(cards, cuts[-1], code)):
                    break
                cards, swaps = swapped, swaps - 1
                added.add(code)
                cut.add(self.pool[cuts.pop()].code)
        return self._with(cards)

    def ranked(self, worths: Worths) -> list[str]:
        """The cards to try adding, the best first."""
        return sorted(self.tuning.supply, key=lambda code: (-worths[code], code))[:MOST_TRIED]

    def best(self, worths: Worths, margin: float) -> Deck:
        ranked = self.ranked(worths)
        orders = (dict.fromkeys((leader, *ranked)) for leader in ranked[:LEADERS])
        decks = (self.filled(worths, self.tuning.swaps, order, margin) for order in orders)
        return max(decks, key=lambda deck: self._worth(deck, worths))

    def _worth(self, deck: Deck, worths: Worths) -> int:
        return sum(worths[e.card.code] * e.copies for e in deck.entries(self.section, self.pool))

    def _swapped(self, cards: Counter[str], cut: str, code: str) -> Counter[str]:
        swapped = cards.copy()
        swapped[cut] -= 1
        swapped[self.art.get(code, code)] += 1
        return +swapped

    def _with(self, cards: Counter[str]) -> Deck:
        return replace(self.deck, sections={**self.deck.sections, self.section: dict(cards)})

    def _is_sound(self, cards: Counter[str]) -> bool:
        return self._problems(self._with(cards)) <= self._tolerated

    def _problems(self, deck: Deck) -> set[tuple[str, str]]:
        problems = self.construction.problems(deck, self.pool)
        return {(problem.code, key) for problem in problems for key in problem.cards or ("",)}
