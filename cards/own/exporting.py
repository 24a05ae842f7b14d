"""Cards as a file that imports again."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from cards.own.columns import SUFFIXES, WORDS, columns_of, worded
from cards.own.files import FORMAT
from cards.storing.writing import without_art
from longbox.spreadsheets.writing import write_csv, write_xlsx
from rules.core.cards import Card, Face
from rules.core.game import Game

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}

Cells = dict[str, str | int]


def export(game: Game, cards: Iterable[Card], extension: str, language: str) -> bytes:
    rows = [row for card in cards for row in rows_of(card)]
    if extension == "json":
        document = {"format": FORMAT, "game": game.slug, "cards": rows}
        return msgspec.json.format(msgspec.json.encode(document))
    columns = columns_of(game)
    grid: list[list[str | int]] = [[column.label.pick(language) for column in columns.values()]]
    grid += ([row.get(key, "") for key in columns] for row in rows)
    return write_csv(grid).encode() if extension == "csv" else write_xlsx("Cards", grid)


def rows_of(card: Card) -> Iterator[Cells]:
    """A row for each printing, of which the first says everything, and one for each other face."""
    said = cells_of(card)
    for printing in sorted(card.printings, key=lambda printing: printing.code != card.code):
        if printing.serial == 1:
            row = {"code": printing.code, **said, "set": printing.set, "rarity": printing.rarity}
            row |= {
                "foil": "yes" * printing.foil,
                "reprint_of": card.code * (printing.code != card.code),
            }
            yield {key: cell for key, cell in row.items() if cell != ""}
            said = {}
    for face in card.faces:
        yield {"code": face.code, **cells_of(face), "face_of": card.code}


def cells_of(side: Card | Face) -> Cells:
    values: dict[str, Any] = {"type": side.kind}
    for language in SUFFIXES.keys() & side.texts.keys():
        values |= {worded(key, language): getattr(side.texts[language], key) for key in WORDS}
    values |= {**side.stats, "data": without_art(side.data)}
    return {key: cell for key, value in sorted(values.items()) if (cell := _cell(value)) != ""}


def _cell(value: Any) -> str | int:
    if isinstance(value, bool):
        return "yes" * value
    if isinstance(value, list | tuple):
        return " / ".join(value)
    if isinstance(value, dict):
        return msgspec.json.encode(value).decode() if value else ""
    return value if isinstance(value, int) else str(value)
