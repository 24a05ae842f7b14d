"""A list as people type it, in English or Chinese."""

import re
from collections.abc import Iterable
from itertools import pairwise, takewhile
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from rapidfuzz import fuzz

from cards.search.folding import fold, name_key
from cards.search.names import suggest
from decks.formats import headings, options
from decks.formats.base import Draft, Format
from decks.formats.lines import LONGEST, Line, exactly, plain, read_line
from decks.formats.placing import Listed, place_certain, place_doubtful
from longbox.web.language import in_both_languages
from rules.core.cards import Pool
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game

SIGNATURE = "# Longbox"  # marks a list that we wrote, which is complete as it stands

LABELLED = re.compile(r"([^:：]{1,30})[:：](.*)")
COMMENT = re.compile(r"(?:^#|^//| //| #(?!\d)).*")  # but `#29` can end a name
BULLET = re.compile(r"^(?:[-*•·] |\d+(?:\. |[)、] ?)(?=\d+ ?[x×]? ))")
ROW_NUMBER = re.compile(r"(\d{1,3})(?:([.、)]) ?(?!\d+ )|[ ,;] ?)(.+)")
DECORATED = re.compile(r"\D*:|[-=]{2}\D*(?:\(\d+\) ?[-=]*)?[-=]{2}|【\D*】|\[\D*\]")
OWN_SECTION = re.compile(r"<(.+)>")
NUMBER = re.compile(r"\S*\d{3}\S*")
SLIP = 80  # how alike, out of 100, a name and its misspelling are


class TypedList(Format):
    key = "text"
    label = gettext_lazy("Plain list")
    order = 100
    has_lines = True

    def recognises(self, text: str) -> bool:
        return True

    def read(self, text: str, draft: Draft) -> None:
        draft.as_written = text.lstrip().startswith(SIGNATURE)
        ListReader(draft).read(enumerate(text.split("\n"), 1))

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        lines = [f"{SIGNATURE} · {game.name.pick(language)}"]
        if deck.name:
            name_label = in_both_languages(pgettext_lazy("column", "Name"))
            lines.append(f"{name_label.pick(language)}: {deck.name}")
        lines += options.write_options(deck, game, pool, language)
        labels = {section.key: section.label for section in headings.sections_of(game)}
        for name in {**labels, **deck.sections}:
            if size := deck.size(name):
                known = name in labels
                lines += ["", f"{labels[name].pick(language)} ({size})" if known else f"<{name}>"]
                for key, count in deck.sections[name].items():
                    card = pool.get(key)
                    words = f"{key} {card.text_in(language).name}" if card else f"[{key}]"
                    lines += [f"{count} {words}"] if count else []
        return "\n".join(lines) + "\n"


class ListReader:
    """Goes down a list, remembering which section it is in."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section: str | None = None
        self.cards: list[Listed] = []
        self.options: list[options.OptionLine] = []  # those whose value is in doubt

    def read(self, lines: Iterable[tuple[int, str]]) -> None:
        draft = self.draft
        for number, raw in lines:
            if (raw := raw.strip()) and not self._read_label(number, raw):
                self._read_line(number, raw)
        self._drop_row_numbers()
        self._take_title()
        cards = [listed.as_picked(draft) for listed in self.cards]
        place_certain(draft, cards)
        for option in self.options:
            options.settle_option(draft, option)
        place_doubtful(draft, cards)

    def _read_label(self, number: int, raw: str) -> bool:
        """`Name: Red Rush`, `SB: 1 Haymaker`, or an option such as `Aspect: Justice`."""
        if not (found := LABELLED.fullmatch(raw)):
            return False
        draft, label, value = self.draft, found[1], found[2].strip()
        words, section = _words(value), headings.heading_named(draft.game, label)
        says_more = bool(words) and not headings.SIZE.fullmatch(words)
        if setting := options.setting_named(draft.game, label):
            option = options.OptionLine(number, raw, setting, words)
            if options.take_option(draft, option):
                return True
            if is_option := says_more and not exactly(_words(raw), draft.pool):
                self.options.append(option)
            return is_option
        if label == "options":
            try:
                draft.options |= msgspec.json.decode(value, type=dict[str, Any])
            except (RecursionError, msgspec.DecodeError):
                return False
        elif value and not draft.name and not self.cards and headings.is_name_label(label):
            draft.name = value
        elif section and says_more and (line := read_line(words, draft.pool)).counted:
            self.cards += [Listed(number, raw, part, section) for part in self._parts(words, line)]
        else:
            return False
        return True

    def _read_line(self, number: int, raw: str) -> None:
        words = _words(raw)
        heading = headings.heading_named(self.draft.game, words or plain(raw[:LONGEST]))
        if own := OWN_SECTION.fullmatch(raw):
            self.section = own[1]
            return
        if not any(map(str.isalnum, words)):
            self._enter(heading)
            return
        line = read_line(words, self.draft.pool)
        if heading is not None and not words[0].isdigit() and not self._is_card(words, line):
            self._enter(heading)
        elif not line.keys and DECORATED.fullmatch(words):
            self._enter(headings.GROUP)
            note = _("Line %(number)d, “%(text)s”, was taken as a heading.")
            self.draft.note(note % {"number": number, "text": words})
        else:
            parts = self._parts(words, line)
            self.cards += [Listed(number, raw, part, self.section) for part in parts]

    def _drop_row_numbers(self) -> None:
        """Numbers that run 1, 2, 3 are no counts if a mark follows them, or a line has another."""
        found = {at: ROW_NUMBER.fullmatch(_words(c.text)) for at, c in enumerate(self.cards)}
        rows = {at: row for at, row in found.items() if row}
        numbers = [int(row[1]) for row in rows.values()]
        runs = numbers[:2] == [1, 2] and all(b in (a + 1, 1) for a, b in pairwise(numbers))
        doubts = (
            self.cards[at].line.doubt and read_line(row[3], self.draft.pool).is_read
            for at, row in rows.items()
        )
        if runs and (all(row[2] for row in rows.values()) or any(doubts)):
            self.draft.note(_("The numbers that begin the lines were taken as row numbers."))
            for at, row in rows.items():
                self.cards[at] = self.cards[at]._replace(line=read_line(row[3], self.draft.pool))
            return
        for at, row in rows.items():
            if row[2] and row[1] != "1" and (line := self.cards[at].line).is_read:
                doubt = _("Its first number may be a count or a row number.")
                self.cards[at] = self.cards[at]._replace(line=line._replace(doubt=doubt))

    def _is_card(self, words: str, line: Line) -> bool:
        """Whether what could head a group is a card's own name, as a resource's may be."""
        card = self.draft.pool.get(line.keys[0]) if line.keys else None
        if card is None or words.endswith(":"):
            return False
        names = {name_key(text.name) for text in card.texts.values()}
        return name_key(line.words) in names and name_key(card.kind) not in names

    def _parts(self, words: str, line: Line) -> list[Line]:
        """A line that does not read as one card may hold several, with commas between."""
        if line.is_read or len(pieces := re.split(" ?[,;、] ?", words)) == 1:
            return [line]
        read = (read_line(piece, self.draft.pool) for piece in pieces)
        parts = list(takewhile(lambda part: part.counted and part.is_read, read))
        return parts if len(parts) == len(pieces) and len(words) <= LONGEST else [line]

    def _enter(self, heading: str | None) -> None:
        if heading or (heading is not None and self.section != MAYBE):
            self.section = heading or None

    def _take_title(self) -> None:
        """The one line without a count, above lines that all have one, is the deck's name."""
        if self.draft.name or len(self.cards) < 2:
            return
        (_number, raw, first, _section), *rest = self.cards
        if first.keys or first.counted or not all(listed.line.counted for listed in rest):
            return
        if first.words and not _could_be_a_card(self.draft.pool, first.words):
            self.draft.name = raw
            self.draft.note(_("“%s” was taken as the deck's name.") % raw)
            self.cards = rest


def _words(raw: str) -> str:
    """A line without its bullet and its comment."""
    return BULLET.sub("", COMMENT.sub("", plain(raw[: LONGEST * 2]))).strip(" ,;")


def _could_be_a_card(pool: Pool, words: str) -> bool:
    """Whether the words are a mistyped number, part of a name, or a name but for a slip."""
    typed = fold(words)
    near = (fold(t.name) for card in suggest(pool, words) for t in card.texts.values())
    return bool(NUMBER.fullmatch(words)) or any(
        typed in name or fuzz.ratio(typed, name) >= SLIP for name in near
    )


FORMATS = (TypedList(),)
