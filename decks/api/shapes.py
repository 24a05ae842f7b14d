"""What the deck API takes and gives."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from decks.browsing.library import JudgedDeck
from decks.building.edits import Edit, Sections, Version
from decks.building.history import Difference
from decks.collection.progress import Need
from decks.judging.reports import ProblemReport, report


class TextRequest(Struct):
    """A list in any format."""

    text: str


class Seen(Struct):
    version: Version | None = None


class NewDeck(Struct, kw_only=True):
    """A deck file; or `game` and `text`, a list in any format; or `copy`, a deck's id."""

    format: Literal[1] = 1
    game: str = ""
    name: str = ""
    options: dict[str, Any] = {}
    sections: Sections | None = None
    text: str | None = None
    copy: Annotated[str, Meta(max_length=100)] | None = None
    notes: str = ""
    tags: list[str] = []
    visibility: Literal["private", "unlisted", "public"] = "private"
    key: Annotated[str, Meta(max_length=64)] = ""  # a request with the same key makes no second


class DeckAnswer(Struct, kw_only=True):
    """A deck file with more to it, so it can be read again as one."""

    format: int
    game: str
    name: str
    options: dict[str, Any]
    sections: Sections
    id: str
    url: str
    legal: bool
    problems: list[ProblemReport]
    identity: list[str]
    notes: str = ""
    tags: list[str] = []
    visibility: str = "public"
    version: int = 0
    updated: datetime | None = None
    binned: datetime | None = None


class EditAnswer(DeckAnswer, kw_only=True):
    undo: Edit | None = None  # the edit that takes this one back
    merged: bool = False  # whether the deck had changed since the version that the edit named
    overrode: int | None = None  # the version that still has what this edit wrote over
    theirs: Edit | None = None  # the edit that puts just that back
    messages: list[str] = []
    panel: str | None = None  # the builder's own drawing of the deck


class DeckPage(Struct):
    count: int
    next: str | None
    previous: str | None
    results: list[DeckAnswer]


class VersionAnswer(Struct):
    version: int
    label: str
    created: datetime
    name: str
    options: dict[str, Any]
    sections: Sections


class VersionPage(Struct):
    count: int
    next: str | None
    previous: str | None
    results: list[VersionAnswer]


class ComparisonAnswer(Struct):
    cards: list[Difference]
    options: dict[str, list[Any]]


DeckList = list[DeckAnswer]
NeedList = list[Need]


def fields_of(judged: JudgedDeck, language: str) -> dict[str, Any]:
    file, saved = judged.file, judged.saved
    stored = ("notes", "tags", "visibility", "version", "updated", "binned") if saved else ()
    return {
        **{field: getattr(file, field) for field in file.__struct_fields__},
        **{field: getattr(saved, field) for field in stored},
        "id": judged.ref,
        "url": judged.url,
        "legal": judged.legal,
        "problems": report(judged.problems, judged.pool, language),
        "identity": [term.key for term in judged.identity],
    }


def describe(judged: JudgedDeck, language: str) -> DeckAnswer:
    return DeckAnswer(**fields_of(judged, language))
