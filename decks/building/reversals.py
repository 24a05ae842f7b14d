"""Edits that take another back: all of it, or only what it wrote over."""

from collections import Counter
from typing import Any

from decks.building.edits import (
    SCALARS,
    AnyIntent,
    Change,
    Edit,
    Sections,
    SetCount,
    count_in,
    difference,
)
from decks.building.intents import card_of
from decks.models import SavedDeck
from rules.core.cards import Pool


def undoing(before: SavedDeck, after: SavedDeck) -> Edit | None:
    old = _replaced(_scalars(before), _scalars(after))
    options = _replaced(before.options, after.options)
    changes = difference(after.sections, before.sections)
    if not (old or options or changes):
        return None
    return Edit(changes=changes, options=options or None, fill=not options, **old)


def still_possible(changes: list[Change], sections: Sections, pool: Pool) -> list[Change]:
    """A copy that has left the place where it was put is not also returned to where it was."""
    gone: Counter[str] = Counter()
    for change in changes:
        lacking = -change.by - count_in(sections, change.section, change.card)
        gone[card_of(change.card, pool)] += max(0, lacking)
    possible = []
    for change in changes:
        card = card_of(change.card, pool)
        withheld = min(gone[card], max(0, change.by))
        gone[card] -= withheld
        possible.append(Change(change.section, change.card, change.by - withheld))
    return possible


def disputed(edit: Edit, seen: SavedDeck, before: SavedDeck, after: SavedDeck) -> Edit | None:
    """Gives back what had changed since the edit's author saw the deck, and it changed again."""

    def both_changed(was: dict[Any, Any], theirs: dict[Any, Any], now: dict[Any, Any]) -> Any:
        return {key: old for key, old in _replaced(theirs, now).items() if was.get(key) != old}

    fields = both_changed(_scalars(seen), _scalars(before), _scalars(after))
    options = both_changed(seen.options, before.options, after.options)
    lines: list[AnyIntent] = []
    if edit.sections is not None or edit.text is not None:
        counts = both_changed(_lines(seen), _lines(before), _lines(after))
        lines = [SetCount(section, card, count=n or 0) for (section, card), n in counts.items()]
    if not (fields or options or lines):
        return None
    return Edit(intents=lines, options=options or None, fill=not lines, **fields)


def _replaced(before: dict[Any, Any], after: dict[Any, Any]) -> dict[Any, Any]:
    return {key: before.get(key) for key in before | after if before.get(key) != after.get(key)}


def _scalars(saved: SavedDeck) -> dict[str, Any]:
    return {field: getattr(saved, field) for field in SCALARS}


def _lines(saved: SavedDeck) -> dict[tuple[str, str], int]:
    return {(name, key): n for name, cards in saved.sections.items() for key, n in cards.items()}
