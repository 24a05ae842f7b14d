"""Text as a designer types it, reduced to the few plain words that the grammar knows."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

GRAMMAR: Final = Path(__file__).with_name("grammar.lark")
NUMBER, NAME, UNKNOWN = "#", "@", "?"

IES: Final = re.compile("ies$")
AIMED: Final = re.compile(r"you\s*,", re.IGNORECASE)

NUMBER_WORDS: Final = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)

# Each of the grammar's words, and the other ways to write it.
SYNONYMS: Final = {
    "a": ("an",),
    "a other": ("another",),
    "ability": ("skill", "effect"),
    "activated": ("triggered",),
    "attack": ("atk", "attack level", "attack strength"),
    "attacking position": ("attack position",),
    "cancel": ("counter", "negate"),
    "defending position": ("defense position",),
    "defense": ("def", "defence", "defense level", "defense strength", "defend strength"),
    "deck": ("library",),
    "destroy": ("kill",),
    "destroyed": ("killed", "defeated", "beaten"),
    "each": ("every",),
    "end": ("ending",),
    "enemy": ("opposing",),
    "equipped": ("attached",),
    "extra": ("additional",),
    "facedown": ("face down",),
    "faceup": ("face up",),
    "gain": ("get",),
    "field": ("board", "battlefield"),
    "graveyard": ("discard pile",),
    "have": ("has",),
    "highest": ("greatest",),
    "in": ("into",),
    "is": ("are",),
    "less": ("fewer", "lower"),
    "life": ("health", "hp"),
    "maximum": ("max",),
    "more": ("greater", "higher"),
    "reduce": ("decrease",),
    "start": ("beginning",),
    "that": ("those",),
    "when": ("whenever",),
    "while": ("as long as",),
    "your": ("friendly", "allied"),
}
MEANINGS: Final = {other: word for word, others in SYNONYMS.items() for other in others}

# What is not a word, a sign, a colon or a symbol with a meaning of its own is skipped.
TOKENS: Final = r"""
    ["“](?P<quoted>[^"“”]+)["”] | (?P<known>\b(?:%s)\b)(?:['’]s)?
  | (?P<word>\w+)(?:['’]s\b)? | (?P<mark>[+:]|[-−–](?=\d)) | [^\s,;()\[\]{}'’/•·—–-]
"""


class Word(NamedTuple):
    key: str  # as the grammar spells it
    start: int  # in the sentence
    value: str = ""  # the digits of a number, or a name's key
    plural: bool = False  # it ended in "s": several cards, or a verb with a subject
    definite: bool = False  # "the" came before it


def name_key(name: str) -> str:
    """A Faction or trait as it is compared: "Iron Tide" is `iron-tide`."""
    return "-".join(name.casefold().split())


def sentences(line: str) -> list[str]:
    parts = re.split(r"[.!。](?!\d)|;(?!\s*or\b)", unicodedata.normalize("NFKC", line))
    return [part.strip() for part in parts if re.search(r"\w", part)]


def scan(sentence: str, names: Collection[str]) -> list[Word]:
    """`names` are the Factions and traits that may be written without quotation marks."""
    words: list[Word] = []
    definite = False
    for word in _tokens(sentence, frozenset(names)):
        if word.key == "the":
            definite = True
            continue
        # The one comma that matters: "attacks you, draw" is not "attacks, you draw".
        if words and words[-1].key == "attack" and AIMED.match(sentence, word.start):
            word = word._replace(key="directly")
        if word.key == "mana" and words and words[-1].key == UNKNOWN:
            words[-1] = words[-1]._replace(key=NAME)
        words.append(word._replace(definite=True) if definite else word)
        definite = False
    return words


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(re.findall(r'"([a-z]+)"', GRAMMAR.read_text(encoding="utf-8")))


@lru_cache(maxsize=256)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    phrases = sorted({*names, *(other for other in MEANINGS if " " in other)}, key=len)
    spaced = (r"[\s-]+".join(map(re.escape, re.split("[ -]", p))) for p in reversed(phrases))
    return re.compile(TOKENS % "|".join(spaced), re.VERBOSE | re.IGNORECASE)


def _tokens(sentence: str, names: frozenset[str]) -> Iterator[Word]:
    for found in _pattern(names).finditer(sentence):
        start = found.start()
        if found["quoted"]:
            yield Word(NAME, start, name_key(found["quoted"]))
        elif found["mark"]:
            yield Word(found["mark"] if found["mark"] in "+:" else "-", start)
        else:
            typed = name_key(found["known"] or found["word"] or found[0])
            yield from _meaning(typed, start, names)


def _meaning(typed: str, start: int, names: frozenset[str]) -> list[Word]:
    if typed.isdecimal():
        return [Word(NUMBER, start, typed)]
    if typed in NUMBER_WORDS:
        return [Word(NUMBER, start, str(NUMBER_WORDS.index(typed)))]
    forms = (typed, typed.removesuffix("s"), typed.removesuffix("es"), IES.sub("y", typed))
    for form in forms:
        meant = MEANINGS.get(form.replace("-", " "), form).split()
        if form == "the" or (meant and meant[0] in _vocabulary()):
            return [Word(key, start, plural=form != typed) for key in meant]
    return [Word(NAME if typed in names else UNKNOWN, start, typed)]
