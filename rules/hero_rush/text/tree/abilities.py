"""A card's whole text."""

from typing import Any

import msgspec

from rules.hero_rush.text.tree.actions import Action
from rules.hero_rush.text.tree.events import Event
from rules.hero_rush.text.tree.expressions import During
from rules.hero_rush.text.tree.nodes import AbilityKind, Keyword, Node, Zone


class Ability(Node, frozen=True):
    """One line of text.

    A continuous body holds only Steps, If, ForEach, Give and Forbid, and no pick. A trigger is
    optional when its body is a May, or an If around one.
    """

    kind: AbilityKind
    zone: Zone  # where its card must be; for an attachment, where the host must be
    body: Action
    events: tuple[Event, ...] = ()  # a trigger fires on any of them
    during: During | None = None  # outside this time it does not fire, work or activate
    limit: int | None = None  # uses in a turn
    text: str = ""  # the line as printed, for prompts
    english: str = ""


class Program(Node, frozen=True):
    """All of one card's text."""

    keywords: tuple[Keyword, ...] = ()
    abilities: tuple[Ability, ...] = ()


def load(stored: Any) -> Program:
    """The tree behind a `Reading.program`. A manual card keeps its keywords and nothing else."""
    return msgspec.convert(stored or {}, Program)
