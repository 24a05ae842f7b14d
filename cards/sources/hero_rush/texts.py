"""A card's words: the publisher's, and another's only where those are missing or damaged."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cards.sources.files import some_of
from cards.sources.hero_rush.numbers import Number, regular
from cards.sources.hero_rush.records import Record
from cards.sources.hero_rush.traits import TraitDictionary
from longbox.web.language import bilingual
from rules.core.cards import CardText
from rules.core.wording import EN, ZH, Text
from rules.hero_rush.text.damage import lacks_level

LOSABLE = re.compile("Lv|R-")  # one copy of the publisher's list has lost these


class TextChooser:
    def __init__(self, numbers: Iterable[Number]) -> None:
        both = [
            (chinese[0].traits, english[0].traits)
            for number in numbers
            if (chinese := _chinese([number])) and (english := _english([number]))
        ]
        self._traits = TraitDictionary(both)
        self._unplayable: list[str] = []
        self._outdated: list[str] = []

    def texts(self, numbers: list[Number]) -> dict[str, CardText]:
        english = next(iter(_english(numbers)), None)
        chinese = self._whole(numbers[0].code, _chinese(numbers), english.text if english else "")
        if not chinese:
            return {EN: english} if english else {}
        english = english or CardText(chinese.name, origin="literal")
        traits = self._traits.english(chinese.traits, english.traits)
        return {EN: replace(english, traits=traits), ZH: chinese}

    def _whole(self, code: str, texts: list[CardText], english: str) -> CardText | None:
        """The first text that has lost nothing, under the first one's name and traits."""
        whole = next((text for text in texts if not _is_damaged(text, texts, english)), None)
        if not whole:
            self._unplayable.append(code)
            return next(iter(texts), None)
        if texts[0].text and LOSABLE.sub("", texts[0].text) != LOSABLE.sub("", whole.text):
            self._outdated.append(code)
        return replace(texts[0], text=whole.text, origin=whole.origin)

    def warnings(self) -> Iterator[Text]:
        if self._unplayable:
            yield bilingual(
                "The Chinese text of these cards is missing or damaged, so they are played by "
                "hand until a sync brings it: %s.",
                some_of(self._unplayable),
            )
        if self._outdated:
            yield bilingual(
                "The publisher has changed the Chinese text of these cards, but it came damaged, "
                "so they have their earlier text: %s.",
                some_of(self._outdated),
            )


def _is_damaged(text: CardText, others: list[CardText], english: str) -> bool:
    bare = LOSABLE.sub("", text.text)
    fuller = [other for other in others if len(other.text) > len(text.text)]
    return lacks_level(text.text, english) or any(LOSABLE.sub("", f.text) == bare for f in fuller)


def _english(numbers: list[Number]) -> list[CardText]:
    known = [text for text in _known(numbers, EN) if text.origin != "literal"]
    return [*_listed((number.english for number in numbers), "official"), *known]


def _chinese(numbers: list[Number]) -> list[CardText]:
    """Best first. The community file never changes, so the publisher's earlier words beat it."""
    texts = [
        *_listed((number.chinese for number in numbers), "official"),
        *_listed((number.community for number in numbers), "community"),
        *_known(numbers, ZH),
    ]
    return sorted(texts, key=lambda text: text.origin != "official")


def _listed(records: Iterable[list[Record]], origin: str) -> list[CardText]:
    rows = [regular(rows) for rows in records if rows]
    return [CardText(row.name, row.text, row.traits, origin=origin) for row in rows]


def _known(numbers: list[Number], language: str) -> list[CardText]:
    return [n.known.texts[language] for n in numbers if n.known and language in n.known.texts]
