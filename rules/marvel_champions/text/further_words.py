"""Ways to take a word that depend on the words around it."""

import re
from typing import Final

from rules.core.parsing.chart import Word
from rules.marvel_champions.text.words import Words

NOT_A_COUNTER_NAME: Final = frozenset(
    {"a", "an", "all", "any", "each", "no", "of", "x", "more", "the", "last", "active", "many"}
    | {"additional", "that", "those", "fewer", "less", "remove", "place"}
)
IRREGULAR: Final = {"was": "is", "were": "is", "took": "take", "dealt": "deal", "spent": "spend"}
IF_CLAUSE: Final = re.compile(r"\bif\b[^,.:→]*?\bthis (?:way|turn|phase|round)\b", re.IGNORECASE)


def in_context(words: Words, paragraph: str) -> Words:
    """Any word may name a counter, and a clause about the past reads as one about the present."""
    spelled = [place[0].terminal for place in words.places]
    past = [found.span() for found in IF_CLAUSE.finditer(paragraph)]
    for at, (word, start) in enumerate(zip(spelled, words.starts, strict=True)):
        following = spelled[at + 1 : at + 3]
        is_name = word.replace("-", "").isalpha() and word not in NOT_A_COUNTER_NAME
        if following[:1] in (["counter"], ["counters"]) and is_name:
            words.places[at].append(Word("COUNTER", at + 1, (word,)))
        if any(first <= start < last for first, last in past):
            end = at + 1
            if word in ("have", "has") and following and following[0].endswith("ed"):
                word, end = following[0], at + 2
            words.places[at] += [Word(form, end) for form in _present(word)]
    return words


def _present(word: str) -> list[str]:
    if word in IRREGULAR:
        return [IRREGULAR[word]]
    return [word[:-1], word[:-2]] if word.endswith("ed") else []
