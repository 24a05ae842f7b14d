"""A state as JSON values, and back."""

from typing import Any, Final

import msgspec

from rules.core.saving import check_piles, sealed
from rules.core.wording import Text
from rules.hero_rush.engine import journal, setup
from rules.hero_rush.engine.definitions import Definitions
from rules.hero_rush.engine.flags import EVERYTHING
from rules.hero_rush.engine.setup import S
from rules.hero_rush.engine.state import FACTS, Facts, State, facts_of

FORMAT: Final = 2

EFFECT_DROPPED: Final = Text(
    "The effect in progress is played differently by this version: finish it with free moves.",
    "正在处理的效果在当前版本中已有变动，请用自由操作完成。",
)


def save(state: State) -> dict[str, Any]:
    saved = dict(zip(FACTS, facts_of(state), strict=True), format=FORMAT, steps=_outline(state))
    return sealed(saved)


def load(kind: type[S], definitions: Definitions, saved: dict[str, Any]) -> S:
    if saved["format"] == 1:
        saved = {**saved, "player_history": saved["deeds"]}
    state = kind(*facts_of(msgspec.convert(saved, Facts, str_keys=True)))
    check_piles((*state.zones, *state.attached.values()), len(state.keys))
    setup.complete(state, definitions)
    state.log = []
    if saved.get("steps") != _outline(state):
        state.frame, state.revealed, state.looked_at = None, (), ()
        state.changed = EVERYTHING
        journal.say(state, None, EFFECT_DROPPED, "manual")
    return state


def _outline(state: State) -> str:
    """The steps of the ability in progress, to tell whether its place in them still holds."""
    if state.frame is None:
        return ""
    return " ".join(type(step).__name__ for step in state.ability(state.frame.ability).steps)
