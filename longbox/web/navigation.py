"""What the header of every page shows, and the links that apps add to a deck's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from longbox.apps import declared
from rules.core.game import Game
from rules.games import all_games

register = template.Library()


@dataclass(frozen=True)
class Link:
    """`route` is a URL name that takes the game and, among `deck_links`, the deck's `ref`."""

    label: StrOrPromise
    route: str
    staff_only: bool = False
    suits: Callable[[Game], bool] = lambda game: True


MENU = [
    Link(_("Cards"), "cards:browser"),
    Link(_("Decks"), "decks:list"),
    Link(_("Play"), "playtest:list"),
    Link(_("Community"), "decks:public"),
    Link(_("Collection"), "decks:collection"),
    Link(_("Sets"), "cards:sets"),
    Link(_("How to play"), "cards:guide"),
    Link(_("Your own cards"), "own:studio", staff_only=True),
    Link(_("Try a card"), "cards:try"),
]


def _addressed(links: list[Link], game: Game, **address: str) -> list[tuple[Link, str]]:
    offered = (link for link in links if link.suits(game))
    return [(link, reverse(link.route, kwargs={"game": game, **address})) for link in offered]


@cache
def _menu(game: Game) -> list[tuple[Link, str]]:
    return _addressed([*MENU, *declared("menu_links")], game)


def deck_links(game: Game, ref: str) -> list[tuple[StrOrPromise, str]]:
    links = _addressed(declared("deck_links"), game, ref=ref)
    return [(link.label, url) for link, url in links]


@register.simple_tag
def game_menu(request: HttpRequest, game: Game) -> list[tuple[StrOrPromise, str]]:
    return [
        (link.label, url)
        for link, url in _menu(game)
        if request.user.is_staff or not link.staff_only
    ]


def context(request: HttpRequest) -> dict[str, Any]:
    return {
        "game": request.resolver_match.kwargs.get("game") if request.resolver_match else None,
        "games": all_games().values(),
    }
