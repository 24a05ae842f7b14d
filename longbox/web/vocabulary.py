"""Whose English the reader wants for a game's terms: ours, or that of its printed cards."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django import template

from longbox.web.language import interface_language
from rules.core.game import Game
from rules.core.wording import readers_terms

OURS, CARDS = "longbox", "cards"
VOCABULARY = "vocabulary"  # the cookie, and the API's parameter

register = template.Library()
_chosen = ContextVar("vocabulary", default=OURS)
_print_terms: ContextVar[Callable[[str], str]] = ContextVar("print_terms", default=str)


def vocabulary() -> str:
    return _chosen.get()


@contextmanager
def reading_in(chosen: str | None) -> Iterator[None]:
    """For the length of one request."""
    choice, terms = _chosen.set(CARDS if chosen == CARDS else OURS), readers_terms.set(str)
    try:
        yield
    finally:
        _chosen.reset(choice)
        readers_terms.reset(terms)


def speak_of(game: Game) -> None:
    """Word the rest of this answer for a game. It is done already if the address names one."""
    readers_terms.set(game.synonyms.printed if _chosen.get() == CARDS else str)


def present_wording() -> Hashable:
    """What the key of a cache must hold, if what it keeps is worded for the reader."""
    return interface_language(), readers_terms.get(), _print_terms.get()


@register.filter
def in_readers_terms(english: str) -> str:
    """English that we wrote."""
    return readers_terms.get()(english)


@contextmanager
def matching_print(game: Game) -> Iterator[None]:
    """At a table a card's print stands beside our prompts, so there it takes their terms too."""
    before = _print_terms.set(game.synonyms.ours if readers_terms.get() is str else str)
    try:
        yield
    finally:
        _print_terms.reset(before)


def print_in_readers_terms(english: str) -> str:
    """English that a publisher wrote. It stays as printed, except inside `matching_print`."""
    return _print_terms.get()(english)
