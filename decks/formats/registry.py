"""The formats of each game, and writing a deck in one of them."""

from functools import cache
from importlib import import_module

from django.utils.text import slugify
from django.utils.translation import gettext as _

from decks.formats.base import Format
from longbox.apps import declared
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import LANGUAGES, Refusal, Text


@cache
def all_formats() -> tuple[Format, ...]:
    """Each module among an app's `deck_formats` has `FORMATS`."""
    found = (each for name in declared("deck_formats") for each in import_module(name).FORMATS)
    return tuple(sorted(found, key=lambda each: each.order))


def formats_of(game: Game) -> list[Format]:
    return [each for each in all_formats() if not each.games or game.slug in each.games]


def format_named(game: Game, key: str) -> Format:
    """A format that the game's decks can be written in."""
    known = {each.key: each for each in formats_of(game) if each.writes}
    if key not in known:
        raise Refusal(
            _("There is no format “%(key)s”. Try %(known)s.")
            % {"key": key, "known": ", ".join(known)}
        )
    return known[key]


def write_deck(target: Format, deck: Deck, game: Game, pool: Pool, language: str) -> bytes:
    try:
        written = target.write(deck, game, pool, language)
    except Refusal as refusal:
        refusal.text = with_names(refusal.text, pool)
        raise
    return written.encode() if isinstance(written, str) else written


def file_name(deck: Deck, target: Format) -> str:
    """Letters, digits and hyphens in any script, so that a name can never be a path."""
    stem = slugify(deck.name.replace("|", " ").replace("/", " "), allow_unicode=True)
    return f"{stem[:60] or 'deck'}.{target.extension}"


def with_names(text: Text, pool: Pool) -> Text:
    """For a refusal, which is shown where no catalogue is at hand."""
    return Text(*(pool.say(text, language) for language in LANGUAGES))
