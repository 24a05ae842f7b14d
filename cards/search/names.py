"""Finding a card by its whole name or number, and guessing what a near miss meant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from rapidfuzz import fuzz, process

from cards.search.folding import HAN, fold, name_key, pronunciations, romanised
from rules.core.cards import Card, CardText, Face, Pool
from rules.core.markup import plain
from rules.core.wording import LANGUAGES, ZH

NEAR_ENOUGH = 70  # out of 100
LONGEST_GUESS = 80  # characters; no name is longer
EPITHET_END = "」"
PADDING = re.compile("-0+")
AS_NEAR = 8  # so many numbers are alike that only those this close to the nearest are offered


def sides(card: Card) -> tuple[Card | Face, ...]:
    return (card, *card.faces)


def numbers(card: Card) -> list[str]:
    codes = [side.code for side in sides(card)] + [printing.code for printing in card.printings]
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


class Names:
    """One pool's names and numbers. Each table is made when it is first needed."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    @cached_property
    def keys(self) -> dict[str, str]:
        keys = (
            key for card in self.pool for key in (*numbers(card), *(p.key for p in card.printings))
        )
        spelled = {fold(key): key for key in keys}
        return {folded.replace("-", ""): key for folded, key in spelled.items()} | spelled

    @cached_property
    def interface_names(self) -> dict[str, list[Card]]:
        return _table((name_key(title), card) for card, title in self._titles(LANGUAGES))

    @cached_property
    def all_names(self) -> dict[str, list[Card]]:
        """In every language, and with the epithet before or after the character."""
        return _table(
            (name_key(order), card)
            for card, title in self._titles(None)
            for order in {title, "".join(reversed(title.rpartition(EPITHET_END)))}
        )

    @cached_property
    def characters(self) -> dict[str, list[Card]]:
        bare = ((card, title.rpartition(EPITHET_END)[2]) for card, title in self._titles(LANGUAGES))
        return _table((name_key(name), card) for card, name in bare)

    @cached_property
    def pinyin(self) -> dict[str, list[Card]]:
        pairs = ((key, card) for card, title in self._titles((ZH,)) for key in pinyin_keys(title))
        return _table(pairs)

    @cached_property
    def guesses(self) -> tuple[list[str], list[list[Card]]]:
        """Chinese is compared as pinyin: one wrong character is half of a short name."""
        table = _table(
            (romanised(part), card)
            for card, title in self._titles(LANGUAGES)
            for part in (title, title.rpartition(EPITHET_END)[2])
        )
        return list(table), list(table.values())

    @cached_property
    def number_guesses(self) -> tuple[list[str], list[list[Card]]]:
        table = _table(
            (name_key(spelling), card)
            for card in self.pool
            for number in numbers(card)
            for spelling in (number, PADDING.sub("-", number))
        )
        return list(table), list(table.values())

    def _titles(self, languages: tuple[str, ...] | None) -> Iterator[tuple[Card, str]]:
        for card in self.pool:
            for side in sides(card):
                for language, text in side.texts.items():
                    if languages is None or language in languages:
                        yield from ((card, title) for title in titles(text))


def _table(pairs: Iterable[tuple[str, Card]]) -> dict[str, list[Card]]:
    table: defaultdict[str, list[Card]] = defaultdict(list)
    for key, card in pairs:
        if key and not (table[key] and table[key][-1] is card):
            table[key].append(card)
    return dict(table)


def key_for(pool: Pool, text: str) -> str | None:
    """The pool's own spelling of a number or printing key."""
    return text if text in pool else pool.derived(Names).keys.get(fold(text).strip())


def named(pool: Pool, text: str) -> list[Card]:
    """The cards whose whole name this is. More than one means that it is ambiguous."""
    names, key = pool.derived(Names), name_key(text)
    found = names.interface_names.get(key) or names.all_names.get(key) or names.pinyin.get(key, [])
    return [card for card in found if not card.practice] or list(found)


def called(pool: Pool, text: str) -> list[Card]:
    """The cards with this name, with or without their epithet."""
    return named(pool, text) or pool.derived(Names).characters.get(name_key(text), [])


def suggest(pool: Pool, text: str, limit: int = 5) -> list[Card]:
    """The cards with the nearest names or numbers, the nearest first."""
    names, wanted = pool.derived(Names), romanised(text[:LONGEST_GUESS])
    if not wanted:
        return []
    is_number = sum(character.isdigit() for character in wanted) >= 3
    spellings, cards = names.number_guesses if is_number else names.guesses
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
    distinct = {card.code: card for place in ranked for card in cards[place]}
    return list(distinct.values())[:limit]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
