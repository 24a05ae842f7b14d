"""Two versions of a deck side by side: what differs, and an order in which the rest does not."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.cards import Pool
from rules.core.decks import MAYBE, Deck, Difference, Entry


class Lineup(Deck, kw_only=True):
    """A deck with a place for each copy. A list of counts cannot part the copies of a card."""

    places: dict[str, list[str]]

    @classmethod
    def of(cls, deck: Deck, places: dict[str, list[str]]) -> "Lineup":
        sections = {name: dict(Counter(keys)) for name, keys in places.items()}
        return cls(
            game=deck.game, name=deck.name, options=deck.options, sections=sections, places=places
        )

    def stacked(self, section: str) -> list[tuple[str, int]]:
        return [(key, 1) for key in self.places.get(section, ())]

    def entries(self, section: str, pool: Pool) -> Iterator[Entry]:
        return (Entry(key, pool[key], 1) for key in self.places.get(section, ()) if key in pool)


def tidied(deck: Deck) -> Deck:
    """The cards that are played, in an order that does not depend on the file's."""
    names = (name for name in deck.sections if name != MAYBE)
    sections = {name: {key: n for key, n in deck.stacked(name) if n > 0} for name in names}
    return replace(deck, sections=sections)


def places_of(deck: Deck) -> dict[str, list[str]]:
    return {name: [*Counter(dict(deck.stacked(name))).elements()] for name in deck.sections}


def lined_up(versions: Sequence[Deck]) -> Sequence[Deck]:
    """The second version has each new card in the place of one that was cut.

    The same shuffle then puts each shared card in the same place in both, and the games differ
    only by the cards that do. Without this, a comparison needs many times as many games.
    """
    if len(versions) < 2:
        return versions
    old, new = versions
    before = places_of(old)
    after = {
        name: _in_order_of(before.get(name, []), keys) for name, keys in places_of(new).items()
    }
    return Lineup.of(old, before), Lineup.of(new, after)


def changes(old: Deck, new: Deck) -> list[Difference]:
    """Cuts first."""
    found = []
    for name in {**old.sections, **new.sections}:
        had, has = old.sections.get(name, {}), new.sections.get(name, {})
        found += [Difference(name, k, had.get(k, 0), has.get(k, 0)) for k in sorted({*had, *has})]
    return sorted((change for change in found if change.by), key=lambda change: change.by > 0)


def _in_order_of(old: list[str], new: list[str]) -> list[str]:
    shared, added = Counter(new), (Counter(new) - Counter(old)).elements()
    places = []
    for key in old:
        shared[key] -= 1
        places.append(key if shared[key] >= 0 else next(added, ""))
    return [*filter(None, places), *added]
