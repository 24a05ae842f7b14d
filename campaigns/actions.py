"""What the owner can ask of a campaign."""

from typing import Annotated, Any

from msgspec import Meta, Struct

Ref = Annotated[str, Meta(max_length=100)]


class NewCampaign(Struct, forbid_unknown_fields=True):
    decks: Annotated[list[Ref], Meta(max_length=20)]  # saved or ready decks, which are copied
    name: str = ""
    expert: bool = False


class Action(Struct, tag_field="action", kw_only=True, forbid_unknown_fields=True):
    """A step of play makes sense only at the version that its author saw."""

    version: int


class Setting(Struct, tag_field="action", kw_only=True, forbid_unknown_fields=True):
    """It means the same whatever has happened since, so it need not name a version."""

    version: int | None = None


class Begin(Action, tag="begin"):
    """Leave deck editing and set the next scenario up."""


class Answer(Action, tag="answer"):
    question: str
    answer: Any


class OpenTable(Action, tag="table"):
    expert: bool | None = None  # the game's mode; by default, as the campaign is
    modular: list[str] = []
    friends: list[int] = []  # seats, from 1, that others will take by link


class RecordTable(Action, tag="record"):
    """Record how the table has ended, in place of what the log says of that game."""


class GoTo(Action, tag="go_to"):
    """Undo or redo, as far as this step."""

    step: int


class UseDeck(Action, tag="use_deck"):
    """Give a seat, from 1, a copy of another deck for the same hero."""

    seat: int
    deck: Ref


class Rename(Setting, tag="rename"):
    name: str


class Bin(Setting, tag="bin"):
    binned: bool = True


AnyAction = Begin | Answer | OpenTable | RecordTable | GoTo | UseDeck | Rename | Bin
