"""Longbox's own deck file."""

import re

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from decks.formats.base import Draft, Format
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal, Text

COMMENTS = re.compile(r"\A(?:(?://|#|/\*).*+\s++)++")  # above the JSON

BROKEN = Text("This deck file is broken: {why}.", "该卡组文件已损坏：{why}。")
NEWER = Text(
    "This deck file has format {found}; this version of Longbox reads format 1.",
    "该卡组文件的格式版本为{found}，当前 Longbox 只能读取版本 1。",
)
OTHER_GAME = Text("This deck is for {found}, not {game}.", "该卡组属于{found}，而不是{game}。")


class AnnotatedDeck(Deck, kw_only=True):
    """A deck file with what its owner wrote about the deck."""

    notes: str | UnsetType = UNSET
    tags: list[str] | UnsetType = UNSET

    @classmethod
    def of(cls, deck: Deck, notes: str, tags: list[str]) -> "AnnotatedDeck":
        return cls(**asdict(deck), notes=notes or UNSET, tags=tags or UNSET)


def check_header(deck: Deck, game: Game) -> None:
    if deck.format != 1:
        raise Refusal(NEWER.format(found=deck.format))
    if deck.game != game.slug:
        raise Refusal(OTHER_GAME.format(found=deck.game[:40], game=game.slug))


class DeckFile(Format):
    key = "json"
    label = Text("Longbox deck file", "Longbox 卡组文件")
    extension = "json"
    content_type = "application/json"
    order = 10

    def recognises(self, text: str) -> bool:
        return COMMENTS.sub("", text).startswith("{") and '"sections"' in text

    def read(self, text: str, draft: Draft) -> None:
        try:
            deck = msgspec.json.decode(COMMENTS.sub("", text), type=AnnotatedDeck)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Refusal(BROKEN.format(why=error)) from error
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
