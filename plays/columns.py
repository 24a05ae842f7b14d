"""The facts that a result has in each game, and the names of their values."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from cards.catalogue import pool_of
from longbox.web.language import bilingual, in_both_languages, say
from plays.models import RESULTS
from rules.core.game import Game
from rules.core.vocabulary import Term

STANDARD, EXPERT = "standard", "expert"

LABELS: Final[dict[str, StrPromise]] = {
    "date": _("Date"),
    "deck": _("Deck"),
    "hero": _("Hero"),
    "scenario": _("Villain"),
    "mode": _("Mode"),
    "against": _("Against"),
    "result": _("Result"),
    "notes": _("Notes"),
}
OTHER_RESULTS: Final[dict[str, tuple[str, ...]]] = {
    "won": ("win", "w", "victory", "胜", "勝", "赢", "贏", "获胜"),
    "lost": ("loss", "lose", "l", "defeat", "负", "負", "输", "輸", "败", "敗", "落败"),
    "drawn": ("draw", "d", "tie", "drawn", "平", "和"),
}


class Column(NamedTuple):
    key: str
    choices: dict[str, Term] | None = None  # None for free text

    @property
    def label(self) -> StrPromise:
        return LABELS[self.key]

    def shown(self, value: object) -> str:
        term = self.choices.get(str(value)) if self.choices else None
        return say(term.label) if term else str(value)


def columns_of(game: Game) -> list[Column]:
    """A game against scenarios has a hero, a villain and a mode; any other has an opponent."""
    results = [Term(key, in_both_languages(label), OTHER_RESULTS[key]) for key, label in RESULTS]
    return [
        Column("date"),
        Column("deck"),
        *(_against_scenarios(game) if game.table.cooperative else [Column("against")]),
        _choice("result", results),
        Column("notes"),
    ]


def _against_scenarios(game: Game) -> list[Column]:
    pool = pool_of(game)
    hero = next(option for option in game.construction.options if option.key == "hero")
    modes = [
        Term(STANDARD, bilingual("Standard"), ("normal", "標準", "普通")),
        Term(EXPERT, bilingual("Expert"), ("專家",)),
    ]
    return [
        _choice("hero", hero.choices(pool)),
        _choice("scenario", game.table.scenarios(pool)),
        _choice("mode", modes),
    ]


def _choice(key: str, terms: Iterable[Term]) -> Column:
    return Column(key, {term.key: term for term in terms})
