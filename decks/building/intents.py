"""What an edit's intents come to, on the list as it is now and not as their author saw it."""

from collections.abc import Iterable

from decks.building.edits import (
    Add,
    AnyIntent,
    Change,
    Move,
    Sections,
    SetCount,
    UseArt,
    changed,
)
from rules.core.cards import Pool


def carried_out(intents: Iterable[AnyIntent], sections: Sections, pool: Pool) -> Sections:
    for intent in intents:
        sections = changed(sections, _changes(intent, _held(intent, sections, pool), pool))
    return sections


def card_of(key: str, pool: Pool) -> str:
    """The same for all printings of a card."""
    return pool[key].code if key in pool else key


def _held(intent: AnyIntent, sections: Sections, pool: Pool) -> dict[str, int]:
    """The lines that an intent is about, the one that it names first."""
    lines, card = sections.get(intent.section, {}), card_of(intent.card, pool)
    held = {intent.card: lines[intent.card]} if intent.card in lines else {}
    if intent.any_art or isinstance(intent, UseArt):
        held |= {key: count for key, count in lines.items() if card_of(key, pool) == card}
    return held


def _changes(intent: AnyIntent, held: dict[str, int], pool: Pool) -> list[Change]:
    emptied = [Change(intent.section, key, -count) for key, count in held.items()]
    match intent:
        case Add():
            return _step(intent, intent.by, held, pool)
        case SetCount():
            return _step(intent, intent.count - sum(held.values()), held, pool)
        case Move():
            return emptied + [Change(intent.to, key, count) for key, count in held.items()]
        case UseArt():
            return [*emptied, Change(intent.section, intent.card, sum(held.values()) or 1)]


def _step(intent: AnyIntent, by: int, held: dict[str, int], pool: Pool) -> list[Change]:
    if by > 0:
        # Under a bare number, more copies take the art that the deck already has.
        is_bare = intent.card == card_of(intent.card, pool)
        return [Change(intent.section, next(iter(held)) if is_bare and held else intent.card, by)]
    changes = []
    for key, count in held.items():
        changes.append(Change(intent.section, key, max(by, -count)))
        by -= changes[-1].by
    return changes
