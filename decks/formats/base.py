"""What a format provides, and the draft that it fills while reading."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from decks import limits
from rules.core.cards import Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.vocabulary import Setting
from rules.core.wording import Refusal, Text, mention, same


class Unread(NamedTuple):
    """A line that names no card, or several, or that contradicts itself."""

    number: int
    text: str
    copies: int = 1
    candidates: Sequence[str] = ()
    section: str | None = None
    why: str = ""
    setting: Setting | None = None  # if the candidates are its values, and not cards


Picks = Mapping[tuple[int, str], str]  # the candidate chosen for a line's number and text


class Draft:
    """A deck as it is being read."""

    def __init__(self, game: Game, pool: Pool, picks: Picks, place: int = 0) -> None:
        self.game = game
        self.pool = pool
        self.picks = picks
        self.place = place  # among the decks of its file
        self.others: list[Draft] = []  # further decks in the same file
        self.name = ""
        self.tags: list[str] = []
        self.description = ""
        self.options: dict[str, object] = {}
        self.sections: dict[str, dict[str, int]] = {}
        self.unread: list[Unread] = []
        self.notes: dict[Text, None] = {}  # each once, in order
        self.warnings: list[Problem] = []  # guesses that the validator cannot see afterwards
        self.as_written = False  # whether to leave out the cards that go without saying

    def add(self, key: str, count: int, section: str | None = None) -> None:
        """Counts add up. A key that the pool lacks is kept, for the validator to name."""
        if not count:
            return
        if section is None:
            construction, card = self.game.construction, self.pool.get(key)
            section = construction.section_for(card) if card else construction.sections[0].key
        cards = self.sections.setdefault(section, {})
        cards[key] = cards.get(key, 0) + count

    def miss(self, line: Unread) -> None:
        if len(self.unread) >= limits.LIST_LINES:  # a code has no lines to count beforehand
            raise limits.too_many_cards()
        self.unread.append(line)

    def note(self, text: str) -> None:
        self.notes[same(text)] = None

    def deck(self) -> Deck:
        return Deck(
            game=self.game.slug, name=self.name, options=self.options, sections=self.sections
        )


class Format:
    """One way to write a deck down. A subclass reads, writes, or does both."""

    key: str
    label: StrOrPromise
    extension = "txt"
    content_type = "text/plain; charset=utf-8"
    games: tuple[str, ...] = ()  # empty for every game
    omits: StrOrPromise = ""  # what the format never carries
    order = 50  # the lowest is asked first whether it recognises a text
    has_lines = False  # whether it names lines by number, and so reads the text unstripped
    binary = False
    listed = True  # whether a deck's export page offers it
    server = ""  # the function that makes it for a request, where the request has a say
    is_link = False  # whether what it recognises must be downloaded

    @property
    def writes(self) -> bool:
        return type(self).write is not Format.write

    def link(self, written: str) -> str:
        """The address at which the format's own site opens what was written, if it has one."""
        return ""

    def broken(self, why: object) -> Refusal:
        message = _("This deck (%(format)s) is broken: %(why)s.")
        return Refusal(message % {"format": self.label, "why": why})

    def recognises(self, text: str) -> bool:
        return False

    def read(self, text: str, draft: Draft) -> None:
        raise NotImplementedError

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str | bytes:
        raise NotImplementedError

    def download(self, text: str) -> str:
        """The list that a link leads to."""
        raise NotImplementedError


def cannot_hold(target: Format, keys: Iterable[str]) -> Refusal:
    cards = ", ".join(f"{mention(key)} ({key})" for key in keys)
    message = _("%(format)s cannot hold %(cards)s.")
    return Refusal(message % {"format": target.label, "cards": cards})
