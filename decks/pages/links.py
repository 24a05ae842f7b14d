"""The links that other apps put on a deck's pages."""

from collections.abc import Container
from typing import NamedTuple

from django.urls import reverse
from django_stubs_ext import StrOrPromise

from rules.core.game import Game


class DeckLink(NamedTuple):
    label: StrOrPromise
    url_name: str  # takes the arguments `game` and `ref`
    games: Container[str] = ()  # empty for every game


_links: list[DeckLink] = []


def register(link: DeckLink) -> None:
    _links.append(link)


def links_for(game: Game, ref: str) -> list[tuple[StrOrPromise, str]]:
    return [
        (link.label, reverse(link.url_name, kwargs={"game": game, "ref": ref}))
        for link in _links
        if not link.games or game.slug in link.games
    ]
