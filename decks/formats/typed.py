"""A list as people type it, in English or Chinese."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

import msgspec
from rapidfuzz import fuzz

from cards.search.folding import fold, name_key
from cards.search.names import named, suggest
from decks.formats import headings
from decks.formats.base import Draft, Format
from decks.formats.lines import LONGEST, Line, read_line
from rules.core.cards import Pool
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game
from rules.core.wording import Text

SIGNATURE = "# Longbox"  # marks a list that we wrote, which is complete as it stands
NAME = Text("Name", "名称")
TITLE = Text("“{title}” was taken as the deck's name.", "“{title}”已作为卡组名称。")
HEADING = Text(
    "Line {number}, “{text}”, was taken as a heading.", "第{number}行“{text}”已作为标题。"
)

ONLY_CHOICE = Text(
    "Several cards are called “{name}”. This deck can take only {key}, which was added.",
    "有多张卡名为“{name}”，此卡组只能使用{key}，已加入该卡。",
)

LABELLED = re.compile(r"([^:：]{1,30})[:：](.*)")
COMMENT = re.compile(r"(?:^#|^//| //| #(?!\d)).*")  # but `#29` can end a name
BULLET = re.compile(r"^(?:[-*•·] |\d+(?:\. |[)、] ?)(?=\d+ ?[x×]? ))")
DECORATED = re.compile(r"\D*:|[-=]{2}\D*(?:\(\d+\) ?[-=]*)?[-=]{2}|【\D*】|\[\D*\]")
OWN_SECTION = re.compile(r"<(.+)>")
NUMBER = re.compile(r"\S*\d{3}\S*")
SLIP = 80  # how alike, out of 100, a name and its misspelling are
DASHES = str.maketrans("‐‑‒–—−✕✖", "------××", "\u200b\u200e\u200f\ufeff")
CANDIDATES = 12
SUGGESTED_LINES = 60  # beyond so many unread lines, this is not a list of these cards


class TypedList(Format):
    key = "text"
    label = Text("Plain list", "纯文本列表")
    order = 100

    def recognises(self, text: str) -> bool:
        return True

    def read(self, text: str, draft: Draft) -> None:
        draft.as_written = text.startswith(SIGNATURE)
        ListReader(draft).read(enumerate(text.split("\n"), 1))

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        lines = [f"{SIGNATURE} · {game.name.pick(language)}"]
        if deck.name:
            lines.append(f"{NAME.pick(language)}: {deck.name}")
        lines += headings.write_options(deck, game, pool, language)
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
        self.cards: list[tuple[int, str, Line, str | None]] = []

    def read(self, lines: Iterable[tuple[int, str]]) -> None:
        for number, raw in lines:
            if (raw := raw.strip()) and not self._read_label(raw):
                self._read_line(number, raw)
        self._take_title()
        # Certain lines go first: they show which deck this is, and so what the others can mean.
        for number, raw, line, section in sorted(self.cards, key=lambda c: len(c[2].keys) != 1):
            place(self.draft, number, raw, line, section)

    def _read_label(self, raw: str) -> bool:
        """`Name: Red Rush`, or an option such as `Aspect: Justice`."""
        if not (found := LABELLED.fullmatch(raw)):
            return False
        draft, label, value = self.draft, found[1], found[2].strip()
        try:
            if setting := headings.setting_named(draft.game, label):
                words = COMMENT.sub("", plain(value)).strip()
                draft.options[setting.key] = headings.read_option(setting, words, draft.pool)
            elif label == "options":
                draft.options |= msgspec.json.decode(value, type=dict[str, Any])
            elif value and not draft.name and not self.cards and headings.is_name_label(label):
                draft.name = value
            else:
                return False
        except (ValueError, RecursionError, msgspec.DecodeError):
            return False
        return True

    def _read_line(self, number: int, raw: str) -> None:
        text = plain(raw[: LONGEST * 2])
        words = BULLET.sub("", COMMENT.sub("", text)).strip(" ,;")
        heading = headings.heading_named(self.draft.game, words or text)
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
            self.draft.note(HEADING.format(number=number, text=words))
        else:
            self.cards += [(number, raw, part, self.section) for part in self._parts(words, line)]

    def _is_card(self, words: str, line: Line) -> bool:
        """Whether what could head a group is a card's own name, as a resource's may be."""
        card = self.draft.pool.get(line.keys[0]) if line.keys else None
        if card is None or words.endswith(":"):
            return False
        names = {name_key(text.name) for text in card.texts.values()}
        return name_key(line.words) in names and name_key(card.kind) not in names

    def _parts(self, words: str, line: Line) -> list[Line]:
        """A line that does not read as one card may hold several, with commas between."""
        if len(line.keys) == 1 or len(pieces := re.split(" ?[,;、] ?", words)) == 1:
            return [line]
        read = (read_line(piece, self.draft.pool) for piece in pieces)
        parts = list(takewhile(lambda part: part.counted and len(part.keys) == 1, read))
        return parts if len(parts) == len(pieces) and len(words) <= LONGEST else [line]

    def _enter(self, heading: str | None) -> None:
        if heading or (heading is not None and self.section != MAYBE):
            self.section = heading or None

    def _take_title(self) -> None:
        """The one line without a count, above lines that all have one, is the deck's name."""
        if self.draft.name or len(self.cards) < 2:
            return
        (_, raw, first, _), *rest = self.cards
        if first.keys or first.counted or not all(line.counted for _, _, line, _ in rest):
            return
        if first.words and not _could_be_a_card(self.draft.pool, first.words):
            self.draft.name = raw
            self.draft.note(TITLE.format(title=raw))
            self.cards = rest


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(DASHES).split())


def place(draft: Draft, number: int, raw: str, line: Line, section: str | None) -> None:
    """Add a line's card to the draft, or report the line with the cards that it may mean."""
    keys = line.keys
    if len(keys) == 1:
        draft.add(keys[0], line.copies, section)
    elif len(draft.unread) >= SUGGESTED_LINES:
        draft.miss(number, raw, line.copies, keys[:CANDIDATES], section)
    elif keys and (key := _only_choice(draft, line)):
        draft.add(key, line.copies, section)
        draft.note(ONLY_CHOICE.format(name=line.words, key=key))
    else:
        candidates = keys[:CANDIDATES] or [
            card.code for card in suggest(draft.pool, line.words, CANDIDATES)
        ]
        draft.miss(number, raw, line.copies, candidates, section)


def _only_choice(draft: Draft, line: Line) -> str | None:
    """Of several cards with one name, the only one that this deck could mean."""
    cards = named(draft.pool, line.words)
    offered = list(filter(draft.game.construction.offers(draft.deck(), draft.pool), cards))
    return offered[0].code if len(offered) == 1 else None


def _could_be_a_card(pool: Pool, words: str) -> bool:
    """Whether the words are a mistyped number, part of a name, or a name but for a slip."""
    typed = fold(words)
    near = (fold(t.name) for card in suggest(pool, words) for t in card.texts.values())
    return bool(NUMBER.fullmatch(words)) or any(
        typed in name or fuzz.ratio(typed, name) >= SLIP for name in near
    )


FORMATS = (TypedList(),)
