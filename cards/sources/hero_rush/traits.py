"""Which English trait is which Chinese one. The two lists give a card's traits in any order."""

from collections import Counter
from collections.abc import Iterable, Sequence

Traits = Sequence[str]


class TraitDictionary:
    """Learned from the cards themselves, so a new set's traits need no table."""

    def __init__(self, pairs: Iterable[tuple[Traits, Traits]]) -> None:
        together: Counter[tuple[str, str]] = Counter()
        in_step: Counter[tuple[str, str]] = Counter()
        uses: Counter[tuple[str, str]] = Counter()
        for chinese, english in pairs:
            together.update((zh, en) for zh in chinese for en in english)
            in_step.update(zip(chinese, english, strict=False))
            uses.update([*((zh, "") for zh in chinese), *(("", en) for en in english)])

        def likeness(pair: tuple[str, str]) -> tuple[float, int]:
            """How nearly the two are on the same cards; then how often in the same place."""
            return together[pair] / (uses[pair[0], ""] + uses["", pair[1]]), in_step[pair]

        self._english: dict[str, str] = {}
        taken = set()
        for zh, en in sorted(together, key=likeness, reverse=True):
            if zh not in self._english and en not in taken:
                self._english[zh] = en
                taken.add(en)

    def english(self, chinese: Traits, printed: Traits = ()) -> tuple[str, ...]:
        """The English traits, in the order of the Chinese ones."""
        known = [self._english.get(trait) for trait in chinese]
        spare = (trait for trait in printed if trait not in known)
        return tuple(
            en if en and en in printed else next(spare, en or zh)
            for zh, en in zip(chinese, known, strict=True)
        )
