"""Longbox's own deck file."""

import re

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from decks.formats.base import Draft, Format
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal

COMMENTS = re.compile(r"\A(?:(?://|#|/\*).*+\s++)++")  # above the JSON


class AnnotatedDeck(Deck, kw_only=True):
    """A deck file with what its owner wrote about the deck."""

    notes: str | UnsetType = UNSET
    tags: list[str] | UnsetType = UNSET

    @classmethod
    def of(cls, deck: Deck, notes: str, tags: list[str]) -> "AnnotatedDeck":
        return cls(**asdict(deck), notes=notes or UNSET, tags=tags or UNSET)


def check_header(deck: Deck, game: Game) -> None:
    if deck.format != 1:
        raise Refusal(
            _("This deck file has format %s; this version of Longbox reads format 1.") % deck.format
        )
    if deck.game != game.slug:
        message = _("This deck is for %(found)s, not %(game)s.")
        raise Refusal(message % {"found": deck.game[:40], "game": game.slug})


class DeckFile(Format):
    key = "json"
    label = gettext_lazy("Longbox deck file")
    extension = "json"
    content_type = "application/json"
    order = 10

    def recognises(self, text: str) -> bool:
        return COMMENTS.sub("", text).startswith("{") and '"sections"' in text

    def read(self, text: str, draft: Draft) -> None:
        try:
            deck = msgspec.json.decode(COMMENTS.sub("", text), type=AnnotatedDeck)
        except (msgspec.DecodeError, RecursionError) as error:
            raise self.broken(error) from error
        check_header(deck, draft.game)
        draft.name, draft.options, draft.sections = deck.name, deck.options, deck.sections
        draft.description, draft.tags = deck.notes or "", deck.tags or []
        draft.as_written = True

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        return msgspec.json.format(msgspec.json.encode(deck), indent=1).decode() + "\n"


class OtherJson(Format):
    """JSON that no format claims is a broken deck file, and not a typed list."""

    key = "other-json"
    label = DeckFile.label
    order = 70

    def recognises(self, text: str) -> bool:
        return text.startswith("{") or "".join(text[:40].split()).startswith(("[{", '["', "[]"))

    def read(self, text: str, draft: Draft) -> None:
        DeckFile().read(text, draft)


FORMATS = (DeckFile(), OtherJson())
