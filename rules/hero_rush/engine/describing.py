"""The present position in a scenario's words."""

from collections.abc import Iterator
from typing import Any, Final

from rules.core.positions import Placed, Position
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.hero_rush.engine import flags, links, triggers, wording
from rules.hero_rush.engine.checks import CONCEDED
from rules.hero_rush.engine.positions import (
    CHANGES,
    HISTORY,
    MAX_CHANGES,
    PLAYER_HISTORY,
    SETS,
    is_pile,
)
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY, Modifier
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import KEYS, PLACE_OF, SEATS, SLOTS

IN_AN_EFFECT: Final = Text(
    "an ability is resolving or waiting to. Finish it, or undo it",
    "有效果正在处理或等待处理，请先完成或撤销",
)
HALF_CHOSEN: Final = Text(
    "a choice is half made. Finish it, or undo it", "有选择尚未完成，请先完成或撤销"
)


def describe(state: State) -> Position:
    settings = {key: getattr(state, key) for key in ("quick_start_range", "wall", "between_people")}
    position = Position(
        zones={
            key: [_placed(state, card) for card in (cards[::-1] if is_pile(place) else cards)]
            for place, (key, cards) in enumerate(zip(KEYS, state.zones, strict=True))
            if cards or is_pile(place)
        },
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        counters={zone_key(s, name): n for s in SEATS for name, n in _counters(state, s).items()},
        settings={key: value for key, value in settings.items() if value},
        seed=state.seed,
        gap=_gap(state),
    )
    links.write(state, position)
    return position


def _gap(state: State) -> Text | None:
    """Why a game is not at rest, if it is not."""
    if state.outcome:
        return None
    if state.frame or state.batches:
        return IN_AN_EFFECT
    return HALF_CHOSEN if state.held != NOBODY or state.picked or state.searching else None


def _counters(state: State, seat: int) -> dict[str, int]:
    is_active, in_battle = seat == state.active, state.step in ("battle_response", "retarget")
    in_window = state.step in ("battle_response", "response")
    opening = PLACE_OF.get(str(state.target))
    outcome = state.outcome
    facts = {
        **{name: state.player_history[seat] & bit > 0 for name, bit in PLAYER_HISTORY.items()},
        "won": outcome and outcome.reason != CONCEDED and seat in (outcome.winners or SEATS),
        "goldfish": state.goldfish[seat],
        "endless": state.cannot_deck_out[seat] and not state.goldfish[seat],
        "kept": state.phase == "mulligan" and seat == state.first and not is_active,
        "row": is_active and (in_battle or state.step == "attack") and state.row + 1,
        "opening": in_battle and opening in SLOTS[seat] and SLOTS[seat].index(opening) + 1,
        "responder": in_window and is_active and seat == state.responder,
        "passed": in_window and seat != state.responder and state.passes,
        "ended": is_active and state.step == "discard",
    }
    counters = {name: int(value) for name, value in facts.items() if value}
    return {"summons": state.summons_left, **counters} if is_active else counters


def _placed(state: State, card: int) -> Placed:
    facts: dict[str, Any] = {
        name: True for name, bits in HISTORY.items() if state.history[card] & bits == bits
    }
    if state.form[card] == FACE_DOWN:
        facts["face_down"] = True
    if state.owner[card] != state.where[card] & 1:
        facts["owner"] = f"p{state.owner[card] + 1}"
    if state.outcome is None and card in (state.attacker, state.target):
        facts["attacker" if card == state.attacker else "target"] = True
    own = state.index.abilities.get(card, ())
    used = [triggers.uses(state, card, a.name) for a in own if a.limit]
    if any(used):
        facts["used"] = used if used[1:] else used[0]
    for modifier in state.modifiers:
        if modifier.card == card:
            _note(facts.setdefault("lasting", {}) if modifier.lasting else facts, modifier)
    attached = [_placed(state, other) for other in state.attached.get(card, ())]
    return Placed(card, state.keys[card], facts, attached)


def _note(facts: dict[str, Any], modifier: Modifier) -> None:
    """Changes are listed and not summed, because some effects act on each one apart."""
    for name, value in _words(modifier):
        if name in facts and value is not True:
            earlier = facts[name] if isinstance(facts[name], list) else [facts[name]]
            value = [*dict.fromkeys([*earlier, value])] if name == "loses" else [*earlier, value]
            if len(value) > MAX_CHANGES:
                value[-2:] = [sum(value[-2:])]
        facts[name] = value


def _words(modifier: Modifier) -> Iterator[tuple[str, Any]]:
    """The card states that say a one-shot modifier; none for one that `links` lists."""
    how, value = modifier.how, modifier.value
    if how in ("add", "set"):
        yield (CHANGES if how == "add" else SETS)[modifier.stat], value
    elif how == "gain":
        yield from ((name, True) for name, (bit, _) in wording.FLAGS.items() if value & bit)
    elif how == "lose" and value & flags.SILENCED:
        yield "no_effects", True
    elif how == "lose":
        yield from (("loses", name) for name, bit in flags.KEYWORDS.items() if value & bit)
    elif how == "second_attack" and not links.needs_a_gift(modifier):
        yield "second_attack", True
