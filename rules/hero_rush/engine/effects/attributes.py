"""Reading one card's values, name, colour and form."""

from collections.abc import Callable
from enum import Enum
from operator import attrgetter
from typing import Any, Final

from rules.hero_rush.engine.flags import ANY_KEYWORD
from rules.hero_rush.engine.records import ATTACHMENT, CHARACTER, FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.text import tree

FORMS: Final = {"character": CHARACTER, "face_down": FACE_DOWN, "attachment": ATTACHMENT}

Reader = Callable[[State, int], Any]


class Sight(Enum):
    """How a text comes to look at a card."""

    OPEN = "among cards that are all face up"
    PARTIAL = "among cards of which some may be face down, and so blank"
    RECALLED = "by name, so that one which has left the field is as it was there"


def sight_of(cards: tree.Cards) -> Sight:
    if isinstance(cards, tree.Together):
        sights = {sight_of(part) for part in cards.parts}
        return sights.pop() if len(sights) == 1 else Sight.RECALLED
    if isinstance(cards, tree.Select):
        if isinstance(cards.source, tree.Area) and cards.noun in ("card", "face_down"):
            return Sight.PARTIAL
        if isinstance(cards.source, tree.Area | tree.HostOf | tree.AttachmentsOf):
            return Sight.OPEN
    return Sight.RECALLED


def reader(attribute: str, sight: Sight, printed: bool = False) -> Reader:
    """An attribute of a card; None if it is blank."""
    read = _face_up_reader(attribute, sight is Sight.RECALLED, printed)
    if sight is Sight.PARTIAL:
        return lambda state, card: None if is_blank(state, card) else read(state, card)
    return read


def is_blank(state: State, card: int) -> bool:
    return state.form[card] == FACE_DOWN and card not in state.revealed + state.looked_at


def is_a(state: State, card: int, noun: tree.Noun, sight: Sight) -> bool:
    form = state.form[card]
    if sight is Sight.RECALLED and card in state.last_values:
        form = state.last_values[card]["form"]
    if noun == "character" and form == FACE_DOWN:
        return card in state.revealed + state.looked_at
    return noun == "card" or form == FORMS[noun]


def _face_up_reader(attribute: str, recalled: bool, printed: bool) -> Reader:
    if attribute == "keywords":
        if printed:
            return lambda state, card: state.definitions[card].keywords.bit_count()
        return lambda state, card: (state.flags[card] & ANY_KEYWORD).bit_count()
    if printed or attribute in ("name", "color", "traits"):
        return lambda state, card: getattr(state.definitions[card], attribute)
    current = attrgetter(attribute)
    if not recalled:
        return lambda state, card: current(state)[card]

    def recall(state: State, card: int) -> int:
        last = state.last_values.get(card)
        return last[attribute] if last else current(state)[card]

    return recall
