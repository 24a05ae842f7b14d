"""What the header of every page shows."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rules.core.game import Game
from rules.games import all_games


@dataclass(frozen=True)
class Link:
    """An entry in a game's menu. `route` is a URL name that takes the game."""

    label: StrOrPromise
    route: str
    staff_only: bool = False
    games: tuple[str, ...] = ()  # the games that have it; empty means all


_links = [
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


def register(link: Link) -> None:
    _links.append(link)


@cache
def _menu(slug: str) -> list[tuple[Link, str]]:
    offered = (link for link in _links if not link.games or slug in link.games)
    return [(link, reverse(link.route, kwargs={"game": slug})) for link in offered]


def game_menu(request: HttpRequest, game: Game) -> list[tuple[StrOrPromise, str]]:
    return [
        (link.label, url)
        for link, url in _menu(game.slug)
        if request.user.is_staff or not link.staff_only
    ]


def context(request: HttpRequest) -> dict[str, Any]:
    return {
        "game": request.resolver_match.kwargs.get("game") if request.resolver_match else None,
        "games": all_games().values(),
    }
