"""A state as JSON values, and back."""

from typing import Any, Final

import msgspec

from rules.core.wording import Refusal, Text
from rules.hero_rush.engine import dealing, journal
from rules.hero_rush.engine.dealing import S
from rules.hero_rush.engine.flags import EVERYTHING
from rules.hero_rush.engine.library import Library
from rules.hero_rush.engine.state import FACTS, Facts, State, facts_of

FORMAT: Final = 1

NEWER_FORMAT: Final = Text(
    "This table was saved by a newer version of Longbox.", "此对局由更新版本的 Longbox 保存。"
)
DAMAGED: Final = Text("This saved table is damaged: {error}", "保存的对局已损坏：{error}")
EFFECT_DROPPED: Final = Text(
    "The effect in progress is played differently by this version: finish it with free moves.",
    "正在处理的效果在当前版本中已有变动，请用自由操作完成。",
)


def save(state: State) -> dict[str, Any]:
    saved = dict(zip(FACTS, facts_of(state), strict=True), format=FORMAT, steps=_outline(state))
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(saved))
    return plain


def load(kind: type[S], library: Library, saved: dict[str, Any]) -> S:
    if saved.get("format") != FORMAT:
        raise Refusal(NEWER_FORMAT)
    try:
        facts = msgspec.convert(saved, Facts, str_keys=True)
    except msgspec.ValidationError as error:
        raise Refusal(DAMAGED.format(error=error)) from error
    state = kind(*facts_of(facts))
    dealing.complete(state, library)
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
    return " ".join(
        type(step).__name__ for step in state.library.ability(state.frame.ability).steps
    )
