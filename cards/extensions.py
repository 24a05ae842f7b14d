"""Where the apps above the catalogue add to its search and its pages."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from django.http import HttpRequest

from rules.core.cards import Card, CardSet, Pool
from rules.core.game import Game
from rules.core.wording import Text


class UserFlag(NamedTuple):
    """An `is:` whose answer depends on who asks. The user may be None or anonymous."""

    label: Text
    keys_for: Callable[[Any, Game, Pool], Iterable[str]]  # card numbers or printing keys


CardPanel = Callable[[HttpRequest, Game, Card], str]
SetPanel = Callable[[HttpRequest, Game, CardSet], str]

user_flags: dict[str, UserFlag] = {}
card_panels: list[CardPanel] = []
set_panels: list[SetPanel] = []


def register_flag(
    name: str, label: Text, keys_for: Callable[[Any, Game, Pool], Iterable[str]]
) -> None:
    user_flags[name] = UserFlag(label, keys_for)


def register_panel(render: CardPanel) -> None:
    """Add safe HTML to every card's page."""
    card_panels.append(render)


def register_set_panel(render: SetPanel) -> None:
    """Add safe HTML to every set's checklist."""
    set_panels.append(render)
