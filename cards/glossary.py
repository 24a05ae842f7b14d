"""Finds a game's glossary terms in card text."""

import re
from collections.abc import Iterator
from functools import cache

from rules.core.cards import Card
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import LANGUAGES


@cache
def _spotter(game: Game) -> tuple[re.Pattern[str], dict[str, Term]]:
    terms = {
        word: term
        for term in reversed(game.glossary)
        for word in (*term.aliases, *term.label)
        if term.meaning
    }
    # A Latin word must stand alone, though it may be inflected. Chinese has no spaces to go by.
    latin, chinese = (
        "|".join(map(_pattern, sorted(words, key=len, reverse=True))) or "(?!)"
        for words in ([w for w in terms if w.isascii()], [w for w in terms if not w.isascii()])
    )
    pattern = rf"({chinese})|(?<![a-z])({latin})(?:s|e?d|ing)?(?![a-z])"
    by_lower_case = {word.lower(): term for word, term in terms.items()}
    return re.compile(pattern, re.IGNORECASE | re.ASCII), by_lower_case


def _pattern(word: str) -> str:
    """A term in capitals is one only in capitals: BACK is a zone, but "back" is not."""
    return f"(?-i:{re.escape(word)})" if word.isupper() else re.escape(word)


def pieces(game: Game, text: str) -> Iterator[tuple[str, Term | None]]:
    """The whole text in order, each piece with the term that it is, if any."""
    pattern, terms = _spotter(game)
    position = 0
    for found in pattern.finditer(text):
        yield text[position : found.start()], None
        yield found[0], terms.get((found[1] or found[2]).lower())
        position = found.end()
    yield text[position:], None


def terms_of(game: Game, card: Card) -> list[Term]:
    texts = [s.texts[one].text for s in card.sides for one in LANGUAGES if one in s.texts]
    found = (term for text in (*texts, card.reading.literal) for _, term in pieces(game, text))
    return list(dict.fromkeys(filter(None, found)))
