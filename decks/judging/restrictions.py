"""Lets a deck choose, by an option, to keep to fewer cards than its game allows.

Unlike a context, the choice is the deck's own: it is stored with it, and travels in its file.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import ClassVar

from django_stubs_ext import StrPromise
from msgspec import Struct
from msgspec.structs import asdict

from rules.core.cards import Card, Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import Refusal, same
from rules.games import game_named


class Restriction(ABC):
    """One value of such an option, as it stands today."""

    title: ClassVar[StrPromise]  # of the option

    label: str
    url: str
    is_practice: bool = False  # whether it is made of practice cards

    @classmethod
    def find(cls, game: Game, values: set[str]) -> dict[str, "Restriction"]:
        """What each value stands for, in at most one query. One that is wrong is `Unusable`."""
        raise NotImplementedError

    @classmethod
    def choices(cls, game: Game) -> list[Term]:
        """The values that the builder lists."""
        return []

    @abstractmethod
    def allowance(self, card: Card) -> int | None:
        """The most copies that a deck may have, or None to leave that to the game."""

    @abstractmethod
    def problems(self, deck: Deck) -> Iterator[Problem]: ...


class Unusable(Restriction):
    """What a deck names is gone or broken. No deck is legal in it."""

    def __init__(self, label: str, url: str, code: str, reason: str) -> None:
        self.label, self.url, self.code, self.reason = label, url, code, reason

    def allowance(self, card: Card) -> None:
        return None

    def problems(self, deck: Deck) -> Iterator[Problem]:
        yield Problem(self.code, same(self.reason))


class Asked(Struct):
    """What a list is to be checked against, in place of what it names itself."""

    club_format: str = ""
    sealed: str = ""

    def as_options(self, game: Game) -> dict[str, str]:
        given = {option: value for option, value in asdict(self).items() if value}
        check_usable(Deck(game=game.slug, options=given))
        return given


# By option: the dotted name of its Restriction, so that a deck without the option imports nothing.
options: dict[str, str] = {}


def kind_of(option: str) -> type[Restriction]:
    kind: type[Restriction] = resolve_name(options[option])
    return kind


def restrictions_of_each(decks: Sequence[Deck]) -> list[dict[str, Restriction]]:
    """For each deck, what it has chosen, by option."""
    chosen = [{key: str(d.options[key]) for key in options if d.options.get(key)} for d in decks]
    wanted = defaultdict(set)
    for deck, values in zip(decks, chosen, strict=True):
        for option, value in values.items():
            wanted[deck.game, option].add(value)
    found = {
        (slug, option): kind_of(option).find(game_named(slug), values)
        for (slug, option), values in wanted.items()
    }
    return [
        {option: found[deck.game, option][value] for option, value in values.items()}
        for deck, values in zip(decks, chosen, strict=True)
    ]


def restrictions_of(deck: Deck) -> dict[str, Restriction]:
    return restrictions_of_each([deck])[0]


def allowance(chosen: dict[str, Restriction], card: Card) -> int | None:
    """The most copies that all of them allow, if any sets a limit."""
    limits = (restriction.allowance(card) for restriction in chosen.values())
    return min((limit for limit in limits if limit is not None), default=None)


def check_usable(deck: Deck) -> None:
    for restriction in restrictions_of(deck).values():
        if isinstance(restriction, Unusable):
            raise Refusal(restriction.reason)


def problems_of(
    deck: Deck, pool: Pool, chosen: dict[str, Restriction] | None = None
) -> list[Problem]:
    """The whole validator: the game's rules, and then those that the deck has chosen."""
    chosen = restrictions_of(deck) if chosen is None else chosen
    own = (problem for restriction in chosen.values() for problem in restriction.problems(deck))
    return [*game_named(deck.game).construction.problems(deck, pool), *own]


def declared_options(game: Game) -> set[str]:
    return {*options, *(setting.key for setting in game.construction.options)}
