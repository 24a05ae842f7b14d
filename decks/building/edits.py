"""An edit to a deck, and how one made from an older version merges with what happened since."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from decks import limits
from decks.field.placings import Placing

Sections = dict[str, dict[str, int]]
Key = Annotated[str, Meta(min_length=1, max_length=limits.KEY_LENGTH)]
Step = Annotated[int, Meta(ge=-limits.COPIES, le=limits.COPIES)]
EditId = Annotated[str, Meta(max_length=64, pattern=r"^[\w-]*\Z")]
Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]

SCALARS = ("name", "notes", "tags", "visibility", "built")


class Change(Struct, frozen=True):
    """Copies added or taken away. Such changes merge in any order."""

    section: Key
    card: Key
    by: Step


class Intent(Struct, tag_field="do", omit_defaults=True, forbid_unknown_fields=True):
    """What is to become of the copies that a section has when the edit arrives."""

    section: Key
    card: Key
    any_art: bool = False  # the copies of every printing, and not only of the one named


class Add(Intent, tag="add", kw_only=True):
    by: Step


class SetCount(Intent, tag="set", kw_only=True):
    count: Annotated[int, Meta(ge=0, le=limits.COPIES)]


class Move(Intent, tag="move", kw_only=True):
    to: Key


class UseArt(Intent, tag="art"):
    """Every copy becomes this printing. If there is none, one is added."""


AnyIntent = Add | SetCount | Move | UseArt


class Edit(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    id: EditId = ""
    version: Version | None = None  # the version that its author saw
    game: str | None = None  # with version 0, starts the deck if it is not stored yet
    changes: Annotated[list[Change], Meta(max_length=2 * limits.DECK_LINES)] = []
    intents: Annotated[list[AnyIntent], Meta(max_length=limits.DECK_LINES)] = []
    repair: str | None = None  # the English label of a repair that the game offers
    reverts: EditId | None = None  # takes back the edit with this id, and does nothing else
    sections: Sections | None = None  # the whole list
    text: str | None = None  # the whole list, in any format
    restore: Version | None = None
    name: str | None = None
    options: dict[str, Any] | None = None  # the options to change; null removes one
    fill: bool = True  # whether new options bring their cards, such as a hero's set
    notes: str | None = None
    tags: list[str] | None = None
    visibility: Literal["private", "unlisted", "public"] | None = None
    built: bool | None = None  # whether you have it together, in real cards
    add_placing: Placing | None = None  # replaces one of the same event and date
    remove_placing: Placing | None = None
    binned: bool | None = None
    label: str | None = None  # names the version that this edit makes


def difference(before: Sections, after: Sections) -> list[Change]:
    return [
        Change(section, card, by)
        for section in {**before, **after}
        for card in {**before.get(section, {}), **after.get(section, {})}
        if (by := count_in(after, section, card) - count_in(before, section, card))
    ]


def changed(sections: Sections, changes: list[Change]) -> Sections:
    """Taking away more than there is leaves none; empty lines and sections go."""
    result = {name: dict(cards) for name, cards in sections.items()}
    for change in changes:
        cards = result.setdefault(change.section, {})
        cards[change.card] = max(0, cards.get(change.card, 0) + change.by)
    kept = {name: {key: n for key, n in cards.items() if n} for name, cards in result.items()}
    return {name: cards for name, cards in kept.items() if cards}


def merge(seen: Sections, mine: Sections, theirs: Sections) -> Sections:
    """`theirs`, with each line that I changed as I have it."""
    lines = [(change.section, change.card) for change in difference(seen, mine)]
    changes = [Change(*line, count_in(mine, *line) - count_in(theirs, *line)) for line in lines]
    return changed(theirs, changes)


def count_in(sections: Sections, section: str, card: str) -> int:
    return sections.get(section, {}).get(card, 0)
