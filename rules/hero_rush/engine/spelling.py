"""A move in a scenario's words."""

from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import ordering
from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State

_ABILITY: Final = "|".join(f"ability{line}" for line in range(50))
STEP_FORMS: Final = (
    "keep|end|done|pass|decline|close|yes|no",
    "mulligan|summon|pay|deploy|move|reposition|attacker|hold|intercept|discard|choose|take CARD",
    "place ZONE",
    "attack CARD CARD|ZONE",
    "target CARD|ZONE",
    "activate|resolve CARD",
    f"activate|resolve CARD {_ABILITY}",
    f"resolve CARD {_ABILITY} CARD",
    "option N",
)


def spell(state: State, move: Move) -> Move:
    """An ability's line is given only where the card alone is ambiguous."""
    spelling = spell_in_full(state, move)
    if move[0] in ("activate", "resolve"):
        others = [spell_in_full(state, o) for o in state.moves if o[0] == move[0] and o != move]
        for length in range(2, len(spelling)):
            if all(other[:length] != spelling[:length] for other in others):
                return spelling[:length]
    return spelling


def spell_in_full(state: State, move: Move) -> Move:
    """With real ids for handles."""
    if move[0] not in ("activate", "resolve"):
        return tuple(state.behind(word) if isinstance(word, int) else word for word in move)
    card, ability, concerned = ability_of(state, move)
    own = state.index.abilities.get(card, ())
    line = f"ability{own.index(ability) + 1 if ability in own else 0}"
    return (move[0], card, line) if concerned == NOBODY else (move[0], card, line, concerned)


def ability_of(state: State, move: Move) -> tuple[int, Ability, int]:
    """The card and the ability that a move starts, and the card that set it off, if public."""
    if move[0] == "activate":
        return int(move[1]), state.ability(str(move[2])), NOBODY
    trigger = ordering.waiting_trigger(state, move)
    concerned = trigger.event.card
    if concerned in (NOBODY, trigger.source) or not state.sees(trigger.seat, concerned):
        concerned = NOBODY
    return trigger.source, state.ability(trigger.ability), concerned
