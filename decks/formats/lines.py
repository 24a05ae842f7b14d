"""Reading one typed line: how many of which card.

Digits belong to names as well as to counts (`1 616 Hickory Branch Lane`), so a line is split in
every way that people write a count, and the catalogue decides between them.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.search.folding import name_key
from cards.search.names import Names, called, key_for, named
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
        rf"{COUNT}(?![-~/+]\d)(?P<rest>[^\d .].*)",
        rf"(?P<rest>.*[^\x00-\x7f]){COUNT}{UNIT}?",
    )
)
WORD = re.compile(r"[A-Za-z0-9][\w@.\-]*", re.ASCII)
STRAY_NUMBER = re.compile(rf"(?<![^\s×x*-])\d|十.?{UNIT}")
EXPLICIT = re.compile(r"\[([^\[\]]{1,60})\]")
QUALIFIED = re.compile(r"(.+?) ?\(([^(),]+)(?:,[^()]*)?\)")
COLLECTOR_NUMBER = re.compile(r"(.+\)) #?(\d{1,3})")
# A number that is a word or a cell by itself, which neither half of 3,000 is.
SECOND_COUNT = re.compile(
    r"(?<![^\s,;])(?!\d+,\d{3}|(?<=\d,)\d{3})[x×*]?(\d{1,3})[x×张張枚]?(?![^\s,;])", re.IGNORECASE
)
STAT = re.compile(
    r"\(?(?:(?<![a-z])(?:lvl?|level|cost)|等[级級]|[费費]用)[.:]? ?\d{1,2}\b\)?"
    r"|\b\d{1,2}[级級费費]",
    re.IGNORECASE,
)
DASHES = str.maketrans("‐‑‒–—−✕✖", "------××", "\u200b\u200e\u200f\ufeff")


class Line(NamedTuple):
    copies: int
    keys: tuple[str, ...]  # one if the line was read, else the cards that it fits equally well
    words: str  # the line without its count
    counted: bool = True
    doubt: str = ""  # why the user must say what it means

    @property
    def is_read(self) -> bool:
        return len(self.keys) == 1 and not self.doubt


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(DASHES).split())


def read_line(text: str, pool: Pool) -> Line:
    """`text` has plain spaces and no full-width forms."""
    if len(text) > LONGEST:
        return Line(1, (), "", counted=False)
    uncounted = Line(1, (), text, counted=False)
    splits = list(_splits(text))
    for split in (uncounted, *splits):
        if keys := exactly(split.words, pool):
            return split._replace(keys=keys)
    if (bare := plain(STAT.sub(" ", text))) and bare != text:
        return read_line(bare, pool)  # `Lv 2` describes the card, and is no count
    for split in splits:
        if keys := _by_collector_number(split.words, pool):
            return split._replace(keys=keys)
    for split in splits or [uncounted]:
        if (line := _with_second_count(split, pool) or _numbered(split, pool)).keys:
            return line
    return splits[0] if splits else uncounted


def exactly(words: str, pool: Pool) -> tuple[str, ...]:
    """The cards that these words name, by number, by name or by both, with nothing left over."""
    if key := key_for(pool, words):
        return (key,)
    if cards := _named_as_spelled(words, pool):
        return tuple(card.code for card in cards)
    for key, rest in islice(_numbers_in(words, pool), 2):
        if pool[key] in named(pool, rest):
            return (key,)
    if found := QUALIFIED.fullmatch(words):
        return named_in_set(found[1], found[2], pool)
    return ()


def named_in_set(name: str, product: str, pool: Pool) -> tuple[str, ...]:
    """The set also settles which language the name is in."""
    sets = sets_named(pool, product)
    in_any_language = pool.derived(Names).all_names[name_key(name)]
    return printed_in(_named_as_spelled(name, pool), sets) or printed_in(in_any_language, sets)


def sets_named(pool: Pool, product: str) -> Collection[str]:
    return pool.derived(_sets_by_name).get(name_key(product), ())


def printed_in(cards: Iterable[Card], sets: Collection[str]) -> tuple[str, ...]:
    firsts = (next((p.code for p in card.printings if p.set in sets), None) for card in cards)
    return tuple(filter(None, firsts))


def _sets_by_name(pool: Pool) -> dict[str, set[str]]:
    codes = defaultdict(set)
    for card_set in pool.sets.values():
        for name in (card_set.code, *card_set.names.values()):
            codes[name_key(name)].add(card_set.code)
    return dict(codes)


def _named_as_spelled(name: str, pool: Pool) -> list[Card]:
    """Accents tell a French name from another card's English one, which has the same letters."""
    cards = named(pool, name)
    if name.isascii():
        return cards
    spelled = [
        card
        for card in pool.derived(Names).all_names[name_key(name)]
        if any(text.name.casefold() == name.casefold() for text in card.texts.values())
    ]
    return cards if not spelled or any(card in cards for card in spelled) else spelled


def _by_collector_number(words: str, pool: Pool) -> tuple[str, ...]:
    """`Name (Product) 60`, as other tools write a card's place in its product."""
    found = COLLECTOR_NUMBER.fullmatch(words)
    if not found:
        return ()
    place = re.compile(rf".*{found[2].zfill(3)}[a-z]?")
    return tuple(filter(place.fullmatch, exactly(found[1], pool)))


def _with_second_count(split: Line, pool: Pool) -> Line | None:
    """Two counts must agree. Otherwise either may be a row's number, or something else."""
    if not split.counted or not (found := SECOND_COUNT.search(split.words)):
        return None
    rest = split._replace(words=plain(split.words[: found.start()] + split.words[found.end() :]))
    keys = exactly(rest.words, pool)
    line = rest._replace(keys=keys) if keys else _numbered(rest, pool)
    if not line.keys or int(found[1]) == line.copies:
        return line if line.keys else None
    if any(called(pool, words) for _key, words in _numbers_in(split.words, pool)):
        return None  # the digits are part of its name
    return line._replace(doubt=_("The line has two numbers that could be its count."))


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


def _numbered(split: Line, pool: Pool) -> Line:
    """A number among other words names its card, unless those words name another."""
    found = list(islice(_numbers_in(split.words, pool), 2))
    if not found:
        # Brackets say that this is a number, though the catalogue may not have it yet.
        explicit = EXPLICIT.fullmatch(split.words)
        return split._replace(keys=(explicit[1],)) if explicit and split.counted else split
    key, rest = found[0]
    if printing := key_for(pool, f"{key}@{rest}"):
        return split._replace(keys=(printing,))
    meant = called(pool, rest)
    if len(found) > 1 or (meant and pool[key] not in meant):
        others = [other for other, _rest in found[1:]] or [card.code for card in meant]
        return split._replace(keys=(key, *others), doubt=_("It names different cards."))
    if not split.counted and STRAY_NUMBER.search(rest):
        return split  # a count, but not one that can be used
    rarities = (key_for(pool, f"{key}@{word}") for word in WORD.findall(rest))
    return split._replace(keys=(next(filter(None, rarities), key),))
