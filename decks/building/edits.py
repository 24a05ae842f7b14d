"""An edit to a deck, and how one made from an older version merges with what happened since."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from decks import limits

Sections = dict[str, dict[str, int]]
Key = Annotated[str, Meta(min_length=1, max_length=limits.KEY_LENGTH)]
Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Change(Struct, frozen=True):
    """Copies added or taken away. Such changes merge in any order."""

    section: Key
    card: Key
    by: Annotated[int, Meta(ge=-limits.COPIES, le=limits.COPIES)]


class Edit(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Whatever is left out stays as it is."""

    id: Annotated[str, Meta(max_length=64, pattern=r"^[\w-]*\Z")] = ""
    version: Version | None = None  # the version that its author saw
    game: str | None = None  # with version 0, starts the deck if it is not stored yet
    changes: Annotated[list[Change], Meta(max_length=2 * limits.DECK_LINES)] = []
    sections: Sections | None = None  # the whole list
    text: str | None = None  # the whole list, in any format
    restore: Version | None = None
    name: str | None = None
    options: dict[str, Any] | None = None  # the options to change; null removes one
    fill: bool = True  # whether new options bring their cards, such as a hero's set
    notes: Annotated[str, Meta(max_length=limits.NOTES_LENGTH)] | None = None
    tags: Annotated[list[str], Meta(max_length=limits.TAGS)] | None = None
    visibility: Literal["private", "unlisted", "public"] | None = None
    binned: bool | None = None
    label: str | None = None  # names the version that this edit makes


def difference(before: Sections, after: Sections) -> list[Change]:
    return [
        Change(section, card, by)
        for section in {**before, **after}
        for card in {**before.get(section, {}), **after.get(section, {})}
        if (by := _count(after, section, card) - _count(before, section, card))
    ]


def changed(sections: Sections, changes: list[Change]) -> Sections:
    """Taking away more than there is leaves none; empty lines and sections go."""
    result = {name: dict(cards) for name, cards in sections.items()}
    for change in changes:
        cards = result.setdefault(change.section, {})
        cards[change.card] = max(0, cards.get(change.card, 0) + change.by)
    kept = {name: {key: n for key, n in cards.items() if n} for name, cards in result.items()}
    return {name: cards for name, cards in kept.items() if cards}


def merge(seen: Sections, mine: Sections, theirs: Sections) -> tuple[Sections, bool]:
    """`theirs` with each line that I changed as I have it, and whether that overrode them."""
    changes, overrode = [], False
    for change in difference(seen, mine):
        was, wanted, now = (_count(s, change.section, change.card) for s in (seen, mine, theirs))
        overrode |= now not in (was, wanted)
        changes.append(Change(change.section, change.card, wanted - now))
    return changed(theirs, changes), overrode


def _count(sections: Sections, section: str, card: str) -> int:
    return sections.get(section, {}).get(card, 0)
