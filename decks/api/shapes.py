"""What the deck API takes and gives."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from decks.browsing.choosing import ReadyQuery
from decks.browsing.library import JudgedDeck
from decks.building.edits import Edit, Sections, Version
from decks.field.placings import Placing
from decks.judging.reports import ProblemReport, report
from longbox.web.language import interface_language
from rules.core.decks import Deck


class InBin(Struct):
    binned: bool = False


class ReadyOfGame(ReadyQuery):
    game: str = ""


class Deletion(Struct):
    forever: bool = False


class Every(Struct):
    all: bool = False


class AtVersion(Struct):
    version: Version | None = None


class Against(AtVersion):
    other: str = field(name="with", default="")


class Export(AtVersion):
    format: str = "json"
    art: str = "full"
    paper: str = "a4"


class Replacement(Deck, kw_only=True):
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
    placings: list[Placing]
    credit: str  # who published a ready deck's list
    notes: str = ""
    tags: list[str] = []
    built: bool = False  # told to its owner alone
    lacking: int | None = None  # copies, if you have entered a collection; not after an edit
    visibility: str = "public"
    version: int = 0
    updated: datetime | None = None
    binned: datetime | None = None

    @classmethod
    def of(cls, judged: JudgedDeck, user: object, **more: Any) -> Self:
        stored = ("notes", "tags", "visibility", "version", "updated", "binned")
        return cls(
            **asdict(judged.file),
            **({name: getattr(judged.saved, name) for name in stored} if judged.saved else {}),
            id=judged.ref,
            url=judged.url,
            legal=judged.legal,
            problems=report(judged.problems, judged.pool, interface_language()),
            identity=[term.key for term in judged.identity],
            placings=judged.placings,
            credit=judged.credit,
            built=bool(judged.saved and judged.saved.built and judged.belongs_to(user)),
            **more,
        )


class EditAnswer(DeckAnswer, kw_only=True):
    undo: Edit | None = None  # the edit that takes this one back
    merged: bool = False  # whether the deck had changed since the version that the edit named
    overrode: int | None = None  # the version that still has what this edit wrote over
    theirs: Edit | None = None  # the edit that puts just that back
    messages: tuple[str, ...] = ()
    panel: str | None = None  # the builder's own drawing of the deck


class VersionAnswer(Struct):
    version: int
    label: str
    created: datetime
    name: str
    options: dict[str, Any]
    sections: Sections
