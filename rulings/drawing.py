"""A ruling's words, with its cards by name."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString

from cards.drawing.wording import name_in
from longbox.web.language import say
from rules.core.cards import Pool
from rules.core.wording import Text
from rulings.ruling import Ruling

Address = Callable[[str], str]  # where a card's number leads


class Version(NamedTuple):
    """A ruling in one language."""

    language: str
    question: SafeString
    answer: SafeString


def plain_words(ruling: Ruling, text: Text, pool: Pool, card_language: str) -> str:
    pieces = _pieces(ruling, say(text), pool)
    return "".join(name_in(pool, key, card_language) if key else words for words, key in pieces)


def version(
    ruling: Ruling, language: str, pool: Pool, card_language: str, address: Address
) -> Version:
    def linked(text: Text) -> SafeString:
        pieces = _pieces(ruling, text.for_reader(language), pool)
        html = (link(pool, k, card_language, address) if k else escape(w) for w, k in pieces)
        return SafeString("".join(html))

    return Version(language, linked(ruling.question), linked(ruling.answer))


def link(pool: Pool, key: str, card_language: str, address: Address) -> SafeString:
    name = escape(name_in(pool, key, card_language))
    return SafeString(f'<a href="{escape(address(key))}">{name}</a>')


def _pieces(ruling: Ruling, words: str, pool: Pool) -> Iterator[tuple[str, str | None]]:
    """The words in order, each piece with the card that it names, if any."""
    known = {key.lower(): key for key in ruling.cards if key in pool}
    numbers = "|".join(map(re.escape, known)) or "(?!)"
    for piece in re.split(rf"\b({numbers})\b", words, flags=re.IGNORECASE | re.ASCII):
        yield piece, known.get(piece.lower())
