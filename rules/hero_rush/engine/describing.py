"""The present position in a scenario's words, and what about it those words cannot say."""

from collections.abc import Iterator
from typing import Any, Final

from rules.core.positions import Placed, Position
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.hero_rush.engine import flags, triggers, wording
from rules.hero_rush.engine.abilities import Ability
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
from rules.hero_rush.engine.zones import HAND, KEYS, PLACE_OF, SEATS, SLOTS
from rules.hero_rush.text import tree

IN_AN_EFFECT: Final = Text(
    "an ability is resolving or waiting to. Finish it, or undo it",
    "有效果正在处理或等待处理，请先完成或撤销",
)
HALF_CHOSEN: Final = Text(
    "a choice is half made. Finish it, or undo it", "有选择尚未完成，请先完成或撤销"
)
REDIRECTED: Final = Text(
    "the attack has changed its target. Finish the battle, or undo the change",
    "攻击目标已变更，请先结束战斗或撤销变更",
)
UNSAYABLE: Final = Text(
    "an effect of {card} is still in force. Undo it, or wait until it ends",
    "{card}的效果仍在生效，请先撤销或等到效果结束",
)
TOO_MANY_CHANGES: Final = Text(
    "a card has more than {limit} changes on it", "有一张卡的变更超过{limit}项"
).format(limit=MAX_CHANGES)
RIVAL_SETS: Final = Text(
    "two continuous effects set one value of a card, and which is newer would be lost",
    "两个常驻效果同时变更一张卡的同一数值，其先后顺序无法保存",
)
REMEMBERS_PAYMENT: Final = Text(
    "{card} remembers what paid for its summon", "{card}记录着号召它时撤退的卡"
)


def describe(state: State) -> Position:
    settings = {key: getattr(state, key) for key in ("quick_start_range", "wall", "between_people")}
    return Position(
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
        gap=None if state.outcome else next(_gaps(state), None),
    )


def _gaps(state: State) -> Iterator[Text]:
    if state.frame or state.batches:
        yield IN_AN_EFFECT
    if state.held != NOBODY or state.picked or state.searching:
        yield HALF_CHOSEN
    if any(target != state.target for target in state.targeted):
        yield REDIRECTED
    for modifier in state.modifiers:
        if not any(_words(modifier)):
            yield UNSAYABLE.format(card=wording.name(state, modifier.source))
        if sum(other.card == modifier.card for other in state.modifiers) > MAX_CHANGES:
            yield TOO_MANY_CHANGES
    if len({(card, stat) for card, stat, _ in state.ongoing_sets}) < len(state.ongoing_sets):
        yield RIVAL_SETS
    for card in state.paid:
        if state.where[card] < HAND and any(
            map(_recalls_payment, state.definitions[card].abilities)
        ):
            yield REMEMBERS_PAYMENT.format(card=wording.name(state, card))


def _recalls_payment(ability: Ability) -> bool:
    """Whether it may ask after the payment later than the card's arrival."""
    events = ability.tree.events
    on_arrival = events and all(isinstance(event, tree.Arrives) for event in events)
    return not on_arrival and any(isinstance(n, tree.Payment) for n in tree.walk(ability.tree))


def _counters(state: State, seat: int) -> dict[str, int]:
    is_active, in_battle = seat == state.active, state.step in ("battle_response", "retarget")
    in_window = state.step in ("battle_response", "response")
    opening = PLACE_OF.get(str(state.target))
    facts = {
        **{name: state.player_history[seat] & bit > 0 for name, bit in PLAYER_HISTORY.items()},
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
    used = [
        triggers.uses(state, card, a.name) for a in state.definitions[card].abilities if a.limit
    ]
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
            earlier = facts[name]
            value = [*earlier, value] if isinstance(earlier, list) else [earlier, value]
        facts[name] = value


def _words(modifier: Modifier) -> Iterator[tuple[str, Any]]:
    """The card states that say a one-shot modifier; none if it cannot be said."""
    how, value = modifier.how, modifier.value
    if how in ("add", "set"):
        yield (CHANGES if how == "add" else SETS)[modifier.stat], value
    elif how == "gain":
        yield from ((name, True) for name, (bit, _) in wording.FLAGS.items() if value & bit)
    elif how == "lose" and value & flags.SILENCED:
        yield "no_effects", True
    elif how == "lose":
        yield from (("loses", name) for name, bit in flags.KEYWORDS.items() if value & bit)
    elif how == "second_attack" and modifier.clause is None:
        yield "second_attack", True
