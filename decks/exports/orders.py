"""What is to be made: a deck, the choices, and its cards laid out in piles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from cards.drawing.wording import name_in
from cards.images.painting.card import face_keys
from cards.images.painting.style import Style
from decks.browsing.library import UNTITLED
from decks.exports.sheets import SheetPlan
from decks.judging.charts import KIND, cost_stat, rank, stat_named, values_of
from decks.judging.restrictions import problems_of
from longbox.jobs.progress import Progress, unwatched
from longbox.web.errors import TooLarge
from longbox.web.language import say
from rules.core.cards import Card, Pool
from rules.core.decks import MAYBE, Deck, Entry, is_legal
from rules.core.game import Game
from rules.core.wording import Refusal, Text, same

MOST_CARDS = 600
MOST_DIFFERENT = 200

PaperSize = Literal["a4", "letter"]


class Choices(Style, frozen=True):
    paper: PaperSize = "a4"

    @property
    def style(self) -> Style:
        return Style(self.language, self.art)


class Pile(NamedTuple):
    label: Text
    entries: list[Entry]

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)


@dataclass
class Order:
    game: Game
    pool: Pool
    deck: Deck
    choices: Choices = field(default_factory=Choices)
    link: str = ""  # the deck's address, if anyone may open it
    progress: Progress = unwatched
    publish: Callable[[SheetPlan], str] | None = None  # gives a sheet an address

    def check(self) -> None:
        """Refuse a deck that could not be made whole."""
        self.deck.check_known(self.pool)
        entries = list(self.entries())
        if not entries:
            raise Refusal(_("This deck has no cards yet."))
        if len(entries) > MOST_DIFFERENT or sum(entry.copies for entry in entries) > MOST_CARDS:
            message = _("Pictures and printouts take at most %d cards, %d of them different.")
            raise TooLarge(message % (MOST_CARDS, MOST_DIFFERENT))

    @property
    def name(self) -> str:
        return self.deck.name or str(UNTITLED)

    @property
    def identity(self) -> list[str]:
        return [say(term.label) for term in self.game.construction.identity(self.deck, self.pool)]

    @property
    def verdict(self) -> str:
        problems = problems_of(self.deck, self.pool)
        return _("Legal") if is_legal(problems) else _("Not legal")

    @cached_property
    def sections(self) -> list[Pile]:
        """The list, without its Maybe section."""
        labels = {section.key: section.label for section in self.game.construction.sections}
        labels |= {key: same(key) for key in self.deck.sections if key not in (*labels, MAYBE)}
        piles = (
            Pile(label, sorted(self.deck.entries(key, self.pool), key=self._place))
            for key, label in labels.items()
        )
        return [pile for pile in piles if pile.entries]

    @cached_property
    def companions(self) -> list[Pile]:
        """The cards that come with the list. Two faces of one card are one card here."""
        piles = []
        for label, cards in self.game.construction.companions(self.deck, self.pool):
            entries = {
                card.code: Entry(face_keys(card, key)[0], card, copies)
                for key, copies in cards.items()
                if (card := self.pool.get(key))
            }
            piles.append(Pile(label, list(entries.values())))
        return [pile for pile in piles if pile.entries]

    @property
    def leaders(self) -> list[Card]:
        """The cards that the deck's options name, such as its hero."""
        return [self.pool[key] for key in self.deck.leaders(self.pool)]

    def entries(self) -> Iterator[Entry]:
        return (entry for pile in (*self.sections, *self.companions) for entry in pile.entries)

    def name_of(self, key: str) -> str:
        return name_in(self.pool, key, self.choices.language)

    def _place(self, entry: Entry) -> tuple[object, ...]:
        keys = filter(None, (KIND, cost_stat(self.game), self.game.frame_stat))
        ranks = (
            rank(stat_named(self.game, key), next(iter(values_of(entry.card, key)), ""))
            for key in keys
        )
        return (*ranks, entry.key)
