"""Reading one typed line: how many of which card.

Digits belong to names as well as to counts (`1 616 Hickory Branch Lane`), so a line is split in
every way that people write a count, and the catalogue decides between them.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cards.search.folding import name_key
from cards.search.names import called, key_for, named
from rules.core.cards import Card, Pool

LONGEST = 300
COUNT = r"(?P<count>\d{1,3})"
UNIT = r"(?:[张張枚]|copies\b|copy\b)"
NUMERALS = dict(zip("一二两兩三四五六七八九", "12223456789", strict=True))
NUMERAL = re.compile(rf"(?<!十)[{''.join(NUMERALS)}](?={UNIT})")
COUNT_PLACES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{COUNT} ?(?:[x×*]|{UNIT}) (?P<rest>.+)",
        rf"{COUNT}[,;:]? (?P<rest>.+)",
        rf"{COUNT} ?(?:[x×*,;]|{UNIT})(?P<rest>.+)",
        rf"[x×*] ?{COUNT} (?P<rest>.+)",
        rf"(?P<rest>.+?)(?: x|(?<![a-z])x| ?[×*]) ?{COUNT}{UNIT}?",
        rf"(?P<rest>.+?) ?\([x×]?{COUNT}[x×]?\)",
        rf"(?P<rest>.+?)(?: ?[,;:=] ?| - | ){COUNT} ?(?:[x×]|{UNIT})?",
        rf"(?P<rest>\S+) [x×*]?{COUNT}(?:[x×]|{UNIT})? (?P<more>.+)",
        rf"{COUNT}(?P<rest>[^\d .].*)",
        rf"(?P<rest>.*[^\x00-\x7f]){COUNT}{UNIT}?",
    )
)
WORD = re.compile(r"[A-Za-z0-9][\w@.\-]*", re.ASCII)
STRAY_NUMBER = re.compile(r"(?<![^\s×x*-])\d")
EXPLICIT = re.compile(r"\[([^\[\]]{1,60})\]")
QUALIFIED = re.compile(r"(.+?) ?\(([^(),]+)(?:,[^()]*)?\)")


class Line(NamedTuple):
    copies: int
    keys: tuple[str, ...]  # one if the line was read, else the cards that it fits equally well
    words: str  # the line without its count
    counted: bool = True


def read_line(text: str, pool: Pool) -> Line:
    """`text` has plain spaces and no full-width forms."""
    if len(text) > LONGEST:
        return Line(1, (), "", counted=False)
    uncounted = Line(1, (), text, counted=False)
    splits = list(_splits(text))
    for split in (uncounted, *splits):
        if keys := exactly(split.words, pool):
            return split._replace(keys=keys)
    for split in splits or [uncounted]:
        if keys := _numbered(split.words, split.counted, pool):
            return split._replace(keys=keys)
    return splits[0] if splits else uncounted


def exactly(words: str, pool: Pool) -> tuple[str, ...]:
    """The cards that these words name, by number, by name or by both, with nothing left over."""
    if key := key_for(pool, words):
        return (key,)
    if cards := named(pool, words):
        return tuple(card.code for card in cards)
    for key, rest in islice(_numbers_in(words, pool), 2):
        if pool[key] in named(pool, rest):
            return (key,)
    if found := QUALIFIED.fullmatch(words):
        return tuple(_in_set(named(pool, found[1]), found[2], pool))
    return ()


def _splits(text: str) -> Iterator[Line]:
    text = NUMERAL.sub(lambda found: NUMERALS[found[0]], text)
    for place in COUNT_PLACES:
        if found := place.fullmatch(text):
            words = f"{found['rest']} {found.groupdict().get('more', '')}".strip()
            yield Line(int(found["count"]), (), words)


def _numbers_in(words: str, pool: Pool) -> Iterator[tuple[str, str]]:
    """Each card number among the words, with the words around it."""
    for word in WORD.finditer(words):
        if key := key_for(pool, word[0]):
            yield key, f"{words[: word.start()]} {words[word.end() :]}".strip(" ()[],;:-")


def _numbered(words: str, counted: bool, pool: Pool) -> tuple[str, ...]:
    """A number among other words names its card, unless those words name another."""
    found = list(islice(_numbers_in(words, pool), 2))
    if not found:
        # Brackets say that this is a number, though the catalogue may not have it yet.
        explicit = EXPLICIT.fullmatch(words)
        return (explicit[1],) if explicit and counted else ()
    key, rest = found[0]
    if printing := key_for(pool, f"{key}@{rest}"):
        return (printing,)
    meant = called(pool, rest)
    if len(found) > 1 or (meant and pool[key] not in meant):
        others = [key for key, _ in found[1:]] or [card.code for card in meant]
        return (key, *others)
    if not counted and STRAY_NUMBER.search(rest):
        return ()  # a count, but not one that can be used
    rarities = (key_for(pool, f"{key}@{word}") for word in WORD.findall(rest))
    return (next(filter(None, rarities), key),)


def _in_set(cards: list[Card], product: str, pool: Pool) -> Iterator[str]:
    wanted = name_key(product)
    sets = {
        code
        for code, card_set in pool.sets.items()
        if wanted in map(name_key, (code, *card_set.names.values()))
    }
    for card in cards:
        if printing := next((p for p in card.printings if p.set in sets), None):
            yield printing.code
