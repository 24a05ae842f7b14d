"""What the table API takes. An action is `actions.Action`."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from playtest.actions import Number
from rules.core.decks import Deck

GivenDeck = Annotated[str | Deck | None, Meta(description="A deck's id, or a whole deck file.")]
ShortName = Annotated[str, Meta(max_length=40)]
Seed = Annotated[int, Meta(ge=0, le=2**63 - 1, description="Ignored where a friend plays.")]


class Listing(Struct):
    game: str = ""
    deleted: bool = False


class OfGame(Struct):
    game: str


class FromSeat(Struct):
    seat: Annotated[Number | None, Meta(description="Which of your seats to look from.")] = None


class Showing(FromSeat):
    draw: Annotated[bool, Meta(description="Answer with the page's HTML instead of data.")] = False


class Polling(Showing):
    since: Annotated[Number | None, Meta(description="204 if this is still the version.")] = None


class LogPart(FromSeat):
    until: Number | None = None


class OfCard(FromSeat, kw_only=True):
    card: Number


class NewSeat(Struct):
    kind: Literal["owner", "goldfish", "bot", "friend"]
    deck: GivenDeck = None
    bot: ShortName = ""


class NewTable(Struct):
    """`scenario` is a scenario file's text, in place of everything else."""

    game: str = ""
    name: Annotated[str, Meta(max_length=200)] = ""
    seats: Annotated[list[NewSeat], Meta(max_length=20)] = []
    settings: dict[str, Any] = {}
    first: Annotated[Number | None, Meta(description="The seat that begins.")] = None
    seed: Seed | None = None
    scenario: str | None = None
    lesson: Annotated[str, Meta(description="With `game` alone: one of its lessons.")] = ""


class Joining(Struct):
    deck: GivenDeck = None
    name: ShortName = ""


class Inviting(Struct):
    seat: Number
