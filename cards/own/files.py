"""Reads a CSV, XLSX or JSON file into one sheet of rows."""

from itertools import chain
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from cards.own.columns import headings_of
from longbox.spreadsheets.files import Contents, open_file
from longbox.spreadsheets.grids import Allowance, Grid
from longbox.spreadsheets.tables import Row, read_tables
from rules.core.game import Game
from rules.core.wording import Refusal

MAX_BYTES = 20 * 2**20
FORMAT = 1


class Sheet(Struct):
    rows: list[Row]
    headings: dict[str, str] = {}  # as the file spells each column
    ignored: list[str] = []  # columns that are not read
    skipped: list[str] = []  # a sentence for each row or sheet that is left out


class _Document(Struct):
    cards: list[dict[str, Any]]
    format: int = FORMAT


def read_sheet(content: bytes, game: Game) -> Sheet:
    found = read_tables(_json_as_grid(open_file(content, MAX_BYTES)), headings_of(game))
    if not found.tables:
        raise Refusal(
            _(
                "No row names the columns. "
                "Start from the template, or add headings such as Number and Name."
            )
        )
    if not (rows := [row for table in found.tables for row in table.rows]):
        raise Refusal(_("The file has headings but no cards."))
    headings = {key: title for table in found.tables for key, title in table.headings.items()}
    return Sheet(rows, headings, [*dict.fromkeys(found.ignored)], found.skipped)


def _json_as_grid(text: Contents) -> Contents:
    """A list of objects is a table whose headings are their keys. Other files stay as they are."""
    if not isinstance(text, str) or not "".join(text[:200].split()).startswith(("{", "[{", "[]")):
        return text
    broken = _("The JSON is not a list of cards: %s.")
    try:
        found = msgspec.json.decode(text, type=list[dict[str, Any]] | _Document)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(broken % error) from error
    if isinstance(found, _Document) and found.format > FORMAT:
        raise Refusal(broken % f"format {found.format}")
    cards = found.cards if isinstance(found, _Document) else found
    # The API nests a card's numbers under `stats`.
    flat = [
        card | card.pop("stats") if isinstance(card.get("stats"), dict) else card for card in cards
    ]
    titles = [*dict.fromkeys(title for card in flat for title in card)]
    rows = ([_cell(card.get(title)) for title in titles] for card in flat)
    return [Grid(Allowance().lines(enumerate(chain([titles], rows))))]


def _cell(value: object) -> object:
    if isinstance(value, list):
        return " / ".join(map(str, value))
    return msgspec.json.encode(value).decode() if isinstance(value, dict) else value
