"""The decks that a user may read: their own, shared ones, and the ready ones that ship."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from cards.catalogue import pool_of
from cards.drawing.frames import color_of
from decks.browsing.shipped import READY, Origin, for_reader, origins, shipped_decks
from decks.field.placings import Placing, placings_of
from decks.formats.deck_file import AnnotatedDeck
from decks.judging.charts import cost_stat
from decks.judging.contexts import Context, context_of, contexts_of, within
from decks.judging.restrictions import (
    Restriction,
    allowance,
    problems_of,
    restrictions_of,
    restrictions_of_each,
)
from decks.models import SavedDeck, is_id
from rules.core.cards import Card, Pool
from rules.core.decks import Deck, Entry, Problem, is_legal
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.games import all_games

CHOICES = 200
UNTITLED = _("Untitled deck")


@dataclass
class JudgedDeck:
    """A deck with its address, and what the validator makes of it today."""

    ref: str
    game: Game
    file: Deck
    saved: SavedDeck | None = None

    @classmethod
    def of(cls, saved: SavedDeck) -> "JudgedDeck":
        return cls(saved.id, all_games()[saved.game], saved.file(), saved)

    @classmethod
    def each_of(cls, decks: Iterable[SavedDeck]) -> list["JudgedDeck"]:
        """For a list: the contexts and restrictions of all are fetched at once."""
        stored = list(decks)
        contexts, each = contexts_of(stored), [cls.of(saved) for saved in stored]
        for judged, chosen in zip(each, restrictions_of_each([j.file for j in each]), strict=True):
            judged.context, judged.restrictions = contexts.get(judged.ref), chosen
        return each

    @cached_property
    def pool(self) -> Pool:
        return pool_of(self.game)

    @cached_property
    def context(self) -> Context | None:
        return context_of(self.saved) if self.saved else None

    @cached_property
    def restrictions(self) -> dict[str, Restriction]:
        return restrictions_of(self.file)

    @cached_property
    def deck(self) -> Deck:
        return within(self.file, self.context)

    @cached_property
    def problems(self) -> list[Problem]:
        return problems_of(self.deck, self.pool, self.restrictions)

    @cached_property
    def identity(self) -> list[Term]:
        return self.game.construction.identity(self.deck, self.pool)

    @property
    def colored_identity(self) -> list[tuple[Term, str]]:
        """Each term with its frame colour, if it has one: a hero's name does not."""
        frames = {term.key for stat in self.game.stats for term in stat.values}
        return [(term, color_of(term) if term.key in frames else "") for term in self.identity]

    @property
    def size(self) -> int:
        construction = self.game.construction
        return construction.size(self.deck, construction.sections[0].key, self.pool)

    @property
    def cover(self) -> str | None:
        """The card that stands for the deck: its hero, else the dearest of its commonest."""
        cost = cost_stat(self.game) or ""

        def weight(entry: Entry) -> tuple[int, int]:
            value = entry.card.stats.get(cost)
            return (entry.copies, value) if isinstance(value, int) else (0, entry.copies)

        entries = self.file.entries(self.game.construction.sections[0].key, self.pool)
        best = max(entries, key=weight, default=None)
        return next(iter(self.file.leaders(self.pool)), best.key if best else None)

    @property
    def annotated(self) -> AnnotatedDeck:
        notes, tags = (self.saved.notes, self.saved.tags) if self.saved else ("", [])
        return AnnotatedDeck.of(self.file, notes, tags)

    @cached_property
    def placings(self) -> list[Placing]:
        if self.saved:
            return placings_of(self.saved)
        return [replace(p, event=for_reader(self.game, p.event)) for p in self._origin.placings]

    @property
    def credit(self) -> str:
        """Who published a ready deck's list."""
        return self._origin.credit

    @property
    def _origin(self) -> Origin:
        return origins(self.game).get(self.ref, Origin())

    @property
    def legal(self) -> bool:
        return is_legal(self.problems)

    @property
    def name(self) -> str:
        return self.file.name or str(UNTITLED)

    @property
    def url(self) -> str:
        return reverse("decks:deck", kwargs={"game": self.game, "ref": self.ref})

    def allowance(self, card: Card) -> int | None:
        return allowance(self.restrictions, card)

    def belongs_to(self, user: object) -> bool:
        return self.saved is not None and self.saved.owner_id == getattr(user, "pk", None)


def find(user: object, ref: str, game: Game | None = None) -> JudgedDeck:
    """A deck that is not the user's to read is as absent as one that never was."""
    if ref.startswith(READY):
        games = [game] if game else all_games().values()
        found = next(filter(None, (_ready_deck(each, ref) for each in games)), None)
    else:
        saved = SavedDeck.objects.readable_by(user).filter(id=ref).first() if is_id(ref) else None
        found = JudgedDeck.of(saved) if saved else None
    if found is None or (game and found.game is not game):
        raise Http404
    return found


def choices(user: object, game: Game, first: str | None = None) -> list[JudgedDeck]:
    """The decks for a menu. The one that is to be `first` may be any that the user can read."""
    own = SavedDeck.objects.owned_by(user).kept().filter(game=game.slug).defer("notes")
    decks = [*JudgedDeck.each_of(own[:CHOICES]), *ready_decks(game)]
    return [find(user, first, game), *(d for d in decks if d.ref != first)] if first else decks


def ready_decks(game: Game) -> list[JudgedDeck]:
    return [deck for ref in shipped_decks(game) if (deck := _ready_deck(game, ref))]


def _ready_deck(game: Game, ref: str) -> JudgedDeck | None:
    """A ready deck appears once the catalogue has all of its cards."""
    deck = shipped_decks(game).get(ref)
    if deck is None or deck.unknown_cards(pool_of(game)):
        return None
    return JudgedDeck(ref, game, replace(deck, name=for_reader(game, deck.name)))


def blank(game: Game) -> Deck:
    """What a new deck holds before its first edit."""
    construction = game.construction
    options = {s.key: s.default for s in construction.options if s.default not in (None, [], "")}
    return construction.fill(Deck(game=game.slug, options=options), pool_of(game))[0]
