"""Makes cards of a sheet's rows, or says what is wrong in each cell. It stores nothing."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _
from msgspec.structs import replace

from cards.headings import is_foil
from cards.loading import OWN, RETIRED
from cards.own import cells
from cards.own.columns import CLEAR, SUFFIXES, WORDS, columns_of, worded
from cards.own.conventions import Conventions
from cards.own.examples import is_example
from cards.own.files import Sheet
from cards.search.names import key_for
from longbox.spreadsheets.cells import are_row_numbers
from longbox.spreadsheets.tables import Row
from longbox.web.language import say
from rules.core.cards import Card, CardList, CardText, Face, Pool, Printing
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import Refusal

T = TypeVar("T")
Side = TypeVar("Side", Card, Face)

OWN_SET = "OWN"


class Fault(NamedTuple):
    row: str
    key: str
    column: str  # as the file heads it
    cause: str

    @property
    def message(self) -> str:
        return _("Row %(row)s, column “%(column)s”: %(cause)s") % self._asdict()


class Draft:
    """The catalogue's cards as a sheet would leave them. An empty cell changes nothing."""

    def __init__(self, game: Game, pool: Pool, sheet: Sheet) -> None:
        self.game, self.pool, self._headings = game, pool, sheet.headings
        self.faults: list[Fault] = []
        self.cards: dict[str, Card] = {}
        self._conventions = Conventions(game, pool)
        self._rarities = tuple(Term(rarity.code, rarity.label) for rarity in game.rarities)
        self._holders: dict[str, str] = {}  # each new number's card
        self._first_rows: dict[str, Row] = {}
        self._own_names = {
            t.name: c.code for c in pool if c.data.get(OWN) for t in c.texts.values()
        }
        taken = {row.cells.get("code") for row in sheet.rows}
        numbers = (f"{OWN_SET}-{number:03}" for number in count(1))
        self._free_codes = (code for code in numbers if code not in pool and code not in taken)
        self.notes = [*sheet.skipped]
        rows = [row for row in sheet.rows if not is_example(row, pool)]
        if len(rows) < len(sheet.rows):
            self.notes.append(_("The template’s examples were left out."))
        # A reprint or a further face may stand above the card that it belongs to.
        for row in sorted(rows, key=lambda row: bool({"reprint_of", "face_of"} & row.cells.keys())):
            self._take(row)
        order = {row.place: number for number, row in enumerate(sheet.rows)}
        self.faults.sort(key=lambda fault: order[fault.row])

    @property
    def new(self) -> list[Card]:
        return [card for code, card in self.cards.items() if code not in self.pool]

    @property
    def changed(self) -> list[Card]:
        return [
            card for code, card in self.cards.items() if self.pool.get(code) not in (None, card)
        ]

    def card_list(self) -> CardList:
        return CardList([], [*self.new, *self.changed])

    def _take(self, row: Row) -> None:
        for key, cause in row.doubts.items():
            self._fault(row, key, cause)
        if row.doubts or (code := self._number(row)) is None:
            return None
        link = next((key for key in ("face_of", "reprint_of") if key in row.cells), None)
        card = self._card_of(code)
        if link:
            parent = self._card_of(key_for(self.pool, row.cells[link]) or row.cells[link])
            if parent is None:
                return self._fault(row, link, _("There is no card %s.") % row.cells[link][:40])
            if card and card.code != parent.code:
                return self._fault(row, "code", _("%s is already another card.") % code)
            card = parent
        self._check_agrees(row, code)
        faces = {face.code: face for face in card.faces} if card else {}
        if card and (code in faces or (link == "face_of" and code != card.code)):
            faces[code] = self._filled(faces.get(code) or Face(code, "", {}), row)
            card = replace(card, faces=tuple(faces.values()))
        else:
            card = self._printed(self._filled(card or Card(code, "", {}), row), code, row)
        self.cards[card.code], self._holders[code] = card, card.code
        return None

    def _number(self, row: Row) -> str | None:
        """A row without one is the own card of that name, or gets the next free number."""
        if "code" not in row.cells:
            names = (row.cells.get(worded("name", language)) for language in SUFFIXES)
            name = next(filter(None, names), "")
            if name not in self._own_names:
                self._own_names[name] = next(self._free_codes)
            return self._own_names[name]
        if known := key_for(self.pool, row.cells["code"]):
            return self._known_number(row, known.partition("@")[0])
        code = self._read(row, "code", cells.code)
        for padded in ("0" + code, "00" + code) if code and code.isdigit() else ():
            if padded in self.pool:
                cause = _("It may be %s, with its zeros dropped. Format the column as text.")
                self._fault(row, "code", cause % padded)
                return None
        return code

    def _known_number(self, row: Row, code: str) -> str | None:
        """Under 1, 2, 3, another name is likelier the first row of another file than a renaming."""
        texts = self.pool[code].texts
        names = {row.cells.get(worded("name", language)) for language in SUFFIXES} - {None}
        is_renamed = names and names.isdisjoint(text.name for text in texts.values())
        if is_renamed and self._headings and are_row_numbers([code]):
            cause = _("%(code)s may be a row number: that card is “%(name)s”. Use another number.")
            name = next(iter(texts.values())).name
            self._fault(row, "code", cause % {"code": code, "name": name})
            return None
        return code

    def _card_of(self, code: str) -> Card | None:
        stored = self.pool.get(code)
        return self.cards.get(stored.code if stored else self._holders.get(code, "")) or stored

    def _check_agrees(self, row: Row, code: str) -> None:
        """Rows of one number are printings of one card, so only their printing may differ."""
        first = self._first_rows.setdefault(code, row)
        for key, cell in row.cells.items():
            if first.cells.get(key, cell) != cell and key not in ("code", "set", "rarity", "foil"):
                return self._fault(
                    row,
                    key,
                    _("Row %s has the same number and says otherwise.") % first.place,
                )
        return None

    def _filled(self, side: Side, row: Row) -> Side:
        is_new = not side.kind
        kind = self._read(row, "type", partial(cells.term, terms=self.game.kinds)) or side.kind
        if not kind and "type" not in row.cells:
            usual = self.game.construction.sections[0].kinds
            if len(usual) == 1:
                kind = usual[0]
            else:
                self._fault(row, "type", _("A new card needs this."))
        for key in (
            sorted(self._conventions.required.get(kind, set()) - row.cells.keys()) if is_new else ()
        ):
            self._fault(row, key, _("A new card of this type needs a value, or - for none."))
        facts = self._read(row, "data", self._conventions.facts) or {}
        return replace(
            side,
            kind=kind or self.game.kinds[0].key,
            texts=self._texts(side.texts, row),
            stats=self._stats(side.stats, row),
            data={key: value for key, value in side.data.items() if key != RETIRED} | facts,
        )

    def _stats(self, before: dict[str, Any], row: Row) -> dict[str, Any]:
        stats = dict(before)
        for stat in (stat for stat in self.game.stats if stat.key in row.cells):
            read = partial(cells.stat, declared=stat, conventions=self._conventions)
            value = None if row.cells[stat.key] == CLEAR else self._read(row, stat.key, read)
            if value is None or value is False:
                stats.pop(stat.key, None)
            else:
                stats[stat.key] = value
        return stats

    def _texts(self, before: dict[str, CardText], row: Row) -> dict[str, CardText]:
        texts = dict(before)
        for language in SUFFIXES:
            given = {
                field: self._words(row, field, key)
                for field in WORDS
                if (key := worded(field, language)) in row.cells
            }
            old = before.get(language, CardText(""))
            if (new := replace(old, **given)) == old:
                continue
            if not new.name and (other := next(iter(before.values()), None)):
                new = replace(new, name=other.name)  # a translation of the text alone
            texts[language] = replace(new, origin="user")
        names = [text.name for text in texts.values() if text.name]
        if not names:
            self._fault(row, worded("name", self.game.text_language), _("A new card needs this."))
        return {
            language: t if t.name or not names else replace(t, name=names[0])
            for language, t in texts.items()
        }

    def _words(self, row: Row, field: str, key: str) -> str | tuple[str, ...]:
        is_cleared = row.cells[key] == CLEAR
        if field == "traits":
            return () if is_cleared else tuple(self._read(row, key, cells.items) or ())
        prose = partial(cells.words, limit=cells.MAX_TEXT)
        read = cells.name if field in ("name", "subname") else prose
        return "" if is_cleared else self._read(row, key, read) or ""

    def _printed(self, card: Card, code: str, row: Row) -> Card:
        same_number = [printing for printing in card.printings if printing.code == code]
        usual = (
            same_number[0] if same_number else Printing(code, code.rpartition("-")[0] or OWN_SET)
        )
        read_rarity = partial(cells.term, terms=self._rarities) if self._rarities else cells.code
        wanted = Printing(
            code,
            self._read(row, "set", partial(cells.words, limit=32)) or usual.set,
            self._read(row, "rarity", read_rarity) or usual.rarity,
            bool(self._read(row, "foil", is_foil)),
        )
        if all(printing.key != wanted.key for printing in card.printings):
            return replace(card, printings=(*card.printings, wanted))
        if "set" not in row.cells:
            return card
        moved = (replace(p, set=wanted.set) if p.key == wanted.key else p for p in card.printings)
        return replace(card, printings=tuple(moved))

    def _read(self, row: Row, key: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(row.cells[key]) if key in row.cells else None
        except Refusal as refusal:
            self._fault(row, key, say(refusal.text))
            return None

    def _fault(self, row: Row, key: str, cause: str) -> None:
        column = self._headings.get(key) or say(columns_of(self.game)[key].label)
        self.faults.append(Fault(row.place, key, column, cause))
