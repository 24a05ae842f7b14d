"""The ready decks as their files in `fixtures/` have them."""

from functools import cache

import msgspec
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from decks.field.placings import Placing
from longbox.runtime import paths
from longbox.web.language import interface_language
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import ZH

READY = "ready-"


class Kind(TextChoices):
    """A file's name begins with its kind."""

    STARTER = "starter", _("Starter decks")
    EVENT = "event", _("Tournament decks")
    PRACTICE = "practice", _("Practice decks")


class Origin(msgspec.Struct):
    """What a ready deck's file has beside its list."""

    credit: str = ""
    placings: list[Placing] = []


def kind_of(ref: str) -> Kind:
    return Kind(ref.split("-")[1])


@cache
def shipped_decks(game: Game) -> dict[str, Deck]:
    """By kind: starters in order of release, and tournament decks from the latest event down."""
    decks = {ref: msgspec.json.decode(file, type=Deck) for ref, file in _files(game).items()}

    def place(ref: str) -> tuple[object, ...]:
        kind, options = kind_of(ref), decks[ref].options
        hero = options.get("hero", "") if kind is Kind.STARTER else ""  # numbered by release
        results = [(-p.date.toordinal(), p.event, p.place) for p in origins(game)[ref].placings]
        return [*Kind].index(kind), hero, results, ref

    return {ref: decks[ref] for ref in sorted(decks, key=place)}


@cache
def origins(game: Game) -> dict[str, Origin]:
    return {ref: msgspec.json.decode(file, type=Origin) for ref, file in _files(game).items()}


def for_reader(game: Game, name: str) -> str:
    """A ready deck's name, or its event's, in the language of the interface."""
    return _chinese_names(game).get(name, name) if interface_language() == ZH else name


def _files(game: Game) -> dict[str, bytes]:
    files = (paths.FIXTURES / game.slug / "decks").glob("*.json")
    return {READY + file.stem: file.read_bytes() for file in files}


@cache
def _chinese_names(game: Game) -> dict[str, str]:
    file = paths.FIXTURES / game.slug / "deck-names.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, str]) if file.exists() else {}
