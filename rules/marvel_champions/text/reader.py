"""Sums up the faces of a card as its reading."""

from contextlib import suppress
from typing import TYPE_CHECKING, Final

from rules.core.cards import Card, Face, Reading, Reworded
from rules.core.reader import Reader
from rules.core.wording import EN, Text
from rules.marvel_champions import terms
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.script import Script
from rules.marvel_champions.tree.storing import as_program

if TYPE_CHECKING:
    from rules.marvel_champions.text.faces import FaceReading

NO_ENGLISH: Final = Text("It has no English text to read.", "没有可供解读的英文文字。")
TEXT_MISSING: Final = Text("Its text is missing from the card data.", "卡牌数据中缺少其文字。")
NEVER_BLANK: Final = (terms.OBLIGATION, terms.TREACHERY, terms.EVENT)
REASONS: Final = {
    "misprint": Text("The table plays it without its misprint", "牌桌按更正印刷错误后的文字执行"),
    "erratum": Text("The table plays it as corrected by the publisher", "牌桌按官方勘误执行"),
    "idiom": Text("The table plays it in plainer words", "牌桌按更直白的表述执行"),
    "rulebook": Text(
        "The table plays it with its rulebook's rules", "牌桌连同规则书中的规则一并执行"
    ),
}


def reading_of(face: Card | Face) -> "FaceReading":
    # Readings are stored with their cards, so most processes never need the parser.
    from rules.marvel_champions.text import faces

    costs_x = face.stats.get("cost") == terms.X
    return faces.read_face(words_played(face), face.texts[EN].name, face.kind, costs_x=costs_x)


def words_played(face: Card | Face) -> str:
    rewording = _rewording(face)
    return rewording.words if rewording else face.texts[EN].text


def _rewording(face: Card | Face) -> Reworded | None:
    from rules.marvel_champions.text.rewordings import NotInPrint, reworded, rewording_of

    printed = face.texts[EN].text
    if found := rewording_of(face.code, printed):
        with suppress(NotInPrint):  # the same words may have been put in other paragraphs
            return Reworded(REASONS[found.reason], reworded(printed, found))
    return None


def _lacks_its_text(kind: str, script: Script) -> bool:
    """Keywords alone do not make an event, a treachery or an obligation."""
    return kind in NEVER_BLANK and all(isinstance(part, Keyword) for part in script.parts())


class ChampionsReader(Reader):
    def read(self, card: Card) -> Reading:
        from rules.marvel_champions.text.tagging import tags_of

        sides = card.sides
        if any(EN not in side.texts for side in sides):
            has_text = any(text.text for side in sides for text in side.texts.values())
            blank = as_program([Script()] * len(sides))
            return Reading(NO_ENGLISH) if has_text else Reading(program=blank)
        readings = [reading_of(side) for side in sides]
        scripts = [reading.script for reading in readings]
        stops = [stop for reading in readings for stop in reading.stops]
        manual = stops[0].why.explained(stops[0].paragraph) if stops else None
        if not (card.practice or manual) and _lacks_its_text(card.kind, scripts[0]):
            return Reading(TEXT_MISSING)
        return Reading(
            manual=manual,
            program=as_program(scripts),
            tags=tags_of(scripts),
            reworded=tuple(filter(None, map(_rewording, sides))),
        )

    def is_current(self, reading: Reading) -> bool:
        return not isinstance(reading.program, list | tuple)
