"""Sums up the faces of a card as its reading."""

from typing import TYPE_CHECKING, Final

import msgspec

from rules.core.cards import Card, Face, Reading
from rules.core.reader import Reader
from rules.core.wording import EN, Text

if TYPE_CHECKING:
    from rules.marvel_champions.text.faces import FaceReading

NO_ENGLISH: Final = Text("It has no English text to read.", "没有可供解读的英文文字。")


def reading_of(face: Card | Face) -> "FaceReading":
    # Readings are stored with their cards, so most processes never need the parser.
    from rules.marvel_champions.text import faces, rewordings

    english = face.texts[EN]
    rewording = rewordings.rewording_of(face.code, english.text)
    text = rewordings.reworded(english.text, rewording) if rewording else english.text
    return faces.read_face(text, english.name, face.kind)


class ChampionsReader(Reader):
    def read(self, card: Card) -> Reading:
        sides: list[Card | Face] = [card, *card.faces]
        if any(EN not in side.texts for side in sides):
            return Reading(manual=NO_ENGLISH)
        readings = [reading_of(side) for side in sides]
        stops = [stop for reading in readings for stop in reading.stops]
        return Reading(
            manual=stops[0].why.explained(stops[0].paragraph) if stops else None,
            program=msgspec.to_builtins([reading.script for reading in readings]),
        )
