"""Changing English between our terms and those that a game's English cards print."""

import re
from collections.abc import Iterable
from functools import cached_property

from rules.core.wording import capitalised

# A card's name, a quoted trait, a tag of HTML and a search's value keep their words.
_LEFT_ALONE = r"⟦[^⟧]*⟧|「[^」]*」|<[^<>]*>|【[^】]*】(?= (?:trait|in the name))|[a-z]:[a-z]+"


class Synonyms:
    """Pairs of our word and the printed one, in each form that a sentence may need.

    A word in lower case is found with a capital too, and one that has a capital only as it is.
    Where several of ours are printed alike, the first is the way back.
    """

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.pairs = tuple(pairs)

    def printed(self, text: str) -> str:
        return self._to_printed(text) if self.pairs else text

    def ours(self, text: str) -> str:
        return self._to_ours(text) if self.pairs else text

    @cached_property
    def _to_printed(self) -> "_Replacer":
        return _Replacer(self.pairs)

    @cached_property
    def _to_ours(self) -> "_Replacer":
        return _Replacer([(printed, ours) for ours, printed in self.pairs])


class _Replacer:
    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.words: dict[str, str] = {}
        for old, new in pairs:
            self.words.setdefault(old, new)
        for old, new in [*self.words.items()]:
            self.words.setdefault(capitalised(old), capitalised(new))
        longest_first = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        self.pattern = re.compile(rf"{_LEFT_ALONE}|(?<![A-Za-z])(?:{longest_first})(?![A-Za-z])")

    def __call__(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.words.get(found[0], found[0]), text)
