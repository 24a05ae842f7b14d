"""Changing English between our terms and those that a game's English cards print."""

import re
from collections.abc import Callable, Iterable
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

    @cached_property
    def printed(self) -> Callable[[str], str]:
        return _replacer(self.pairs)

    @cached_property
    def ours(self) -> Callable[[str], str]:
        return _replacer([(printed, ours) for ours, printed in self.pairs])


def _replacer(pairs: Iterable[tuple[str, str]]) -> Callable[[str], str]:
    words: dict[str, str] = {}
    for old, new in pairs:
        words.setdefault(old, new)
    if not words:
        return lambda text: text
    for old, new in [*words.items()]:
        words.setdefault(capitalised(old), capitalised(new))
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = re.compile(rf"{_LEFT_ALONE}|(?<![A-Za-z])(?:{longest_first})(?![A-Za-z])")
    return lambda text: pattern.sub(lambda found: words.get(found[0], found[0]), text)
