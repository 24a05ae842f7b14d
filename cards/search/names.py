"""Finding a card by its whole name or number, and guessing what a near miss meant."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from rapidfuzz import fuzz, process

from cards import prebuilt
from cards.search.folding import HAN, fold, name_key, pronunciations, romanised
from rules.core.cards import Card, CardText, Pool
from rules.core.markup import plain
from rules.core.wording import LANGUAGES, ZH

NEAR_ENOUGH = 70  # out of 100
LONGEST_GUESS = 80  # characters; no name is longer
EPITHET_END = "」"
PADDING = re.compile("-0+")
AS_NEAR = 8  # so many numbers are alike that only those this close to the nearest are offered


def numbers(card: Card) -> list[str]:
    codes = [side.code for side in card.sides] + [printing.code for printing in card.printings]
    return list(dict.fromkeys(codes))


def titles(text: CardText) -> list[str]:
    name = plain(text.name) if "[" in text.name else text.name
    return [name, f"{name} {text.subname}"] if text.subname else [name]


def pinyin_keys(name: str) -> set[str]:
    """How a Chinese name is typed: in full, with ü as v or u, and as initials."""
    keys = {romanised(name)}
    for words in pronunciations(fold(name)):
        sounds = list(chain.from_iterable(words))
        if len(sounds) > 1:
            keys |= {"".join(sounds), "".join(sound[0] for sound in sounds)}
    return keys | {key.replace("v", "u") for key in keys if HAN.search(name)}


class Table:
    """Cards by some spelling of their names or numbers."""

    def __init__(self, pool: Pool, name: str, pairs: Iterable[tuple[str, Card]]) -> None:
        def build() -> dict[str, str]:
            codes: dict[str, dict[str, None]] = {}
            for key, card in pairs:
                codes.setdefault(key, {})[card.code] = None
            return {key: "\n".join(found) for key, found in codes.items() if key}

        self._pool = pool
        self._codes = prebuilt.table(pool, name, dict[str, str], build)  # half the room of lists

    def __getitem__(self, key: str) -> list[Card]:
        return [self._pool[code] for code in self._codes.get(key, "").split("\n") if code]

    @cached_property
    def spellings(self) -> list[str]:
        return list(self._codes)


class Names:
    """One pool's names and numbers. Each table is made when it is first needed."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    @cached_property
    def keys(self) -> dict[str, str]:
        def build() -> dict[str, str]:
            keys = (k for c in self.pool for k in (*numbers(c), *(p.key for p in c.printings)))
            spelled = {fold(key): key for key in keys}
            return {folded.replace("-", ""): key for folded, key in spelled.items()} | spelled

        return prebuilt.table(self.pool, "keys", dict[str, str], build)

    @cached_property
    def interface_names(self) -> Table:
        pairs = ((name_key(title), card) for card, title in self._titles(LANGUAGES))
        return Table(self.pool, "interface-names", pairs)

    @cached_property
    def all_names(self) -> Table:
        """In every language, and with the epithet before or after the character."""
        pairs = (
            (name_key(order), card)
            for card, title in self._titles(None)
            for order in {title, "".join(reversed(title.rpartition(EPITHET_END)))}
        )
        return Table(self.pool, "all-names", pairs)

    @cached_property
    def characters(self) -> Table:
        bare = ((card, title.rpartition(EPITHET_END)[2]) for card, title in self._titles(LANGUAGES))
        return Table(self.pool, "characters", ((name_key(name), card) for card, name in bare))

    @cached_property
    def pinyin(self) -> Table:
        pairs = ((key, card) for card, title in self._titles((ZH,)) for key in pinyin_keys(title))
        return Table(self.pool, "pinyin-names", pairs)

    @cached_property
    def guesses(self) -> Table:
        """Chinese is compared as pinyin: one wrong character is half of a short name."""
        pairs = (
            (romanised(part), card)
            for card, title in self._titles(LANGUAGES)
            for part in (title, title.rpartition(EPITHET_END)[2])
        )
        return Table(self.pool, "guesses", pairs)

    @cached_property
    def number_guesses(self) -> Table:
        pairs = (
            (name_key(spelling), card)
            for card in self.pool
            for number in numbers(card)
            for spelling in (number, PADDING.sub("-", number))
        )
        return Table(self.pool, "number-guesses", pairs)

    def _titles(self, languages: tuple[str, ...] | None) -> Iterator[tuple[Card, str]]:
        for card in self.pool:
            for side in card.sides:
                for language, text in side.texts.items():
                    if languages is None or language in languages:
                        yield from ((card, title) for title in titles(text))


def key_for(pool: Pool, text: str) -> str | None:
    """The pool's own spelling of a number or printing key."""
    return text if text in pool else pool.derived(Names).keys.get(fold(text).strip())


def named(pool: Pool, text: str) -> list[Card]:
    """The cards whose whole name this is. More than one means that it is ambiguous."""
    names, key = pool.derived(Names), name_key(text)
    found = names.interface_names[key] or names.all_names[key] or names.pinyin[key]
    return [card for card in found if not card.practice] or found


def called(pool: Pool, text: str) -> list[Card]:
    """The cards with this name, with or without their epithet."""
    return named(pool, text) or characters_named(pool, text)


def characters_named(pool: Pool, text: str) -> list[Card]:
    return pool.derived(Names).characters[name_key(text)]


def suggest(pool: Pool, text: str, limit: int = 5) -> list[Card]:
    """The cards with the nearest names or numbers, the nearest first."""
    names, wanted = pool.derived(Names), romanised(text[:LONGEST_GUESS])
    if not wanted:
        return []
    is_number = sum(character.isdigit() for character in wanted) >= 3
    table = names.number_guesses if is_number else names.guesses
    spellings = table.spellings
    near = process.extract(
        wanted, spellings, scorer=fuzz.ratio, limit=limit * 10, score_cutoff=NEAR_ENOUGH
    )
    scores = {place: score for _, score, place in near}
    if is_number:
        # Of equally near numbers, one with a wrong letter is likelier than one with a wrong digit.
        digits = _digits(wanted)
        scores = {p: score + (_digits(spellings[p]) == digits) for p, score in scores.items()}
        floor = max(scores.values(), default=0) - AS_NEAR
        scores = {place: score for place, score in scores.items() if score >= floor}
    elif len(wanted) > 2 and len(near) < limit:
        scores = {p: NEAR_ENOUGH for p, name in enumerate(spellings) if wanted in name} | scores
    ranked = sorted(scores, key=lambda place: (-scores[place], place))[: limit * 10]
    distinct = {card.code: card for place in ranked for card in table[spellings[place]]}
    return list(distinct.values())[:limit]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
