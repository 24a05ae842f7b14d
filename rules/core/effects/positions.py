"""Laying cards on a new board, from decks or from a position, and describing a board as one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rules.core.effects.state import ATTACHED, NOBODY, Modifier, State, Zone
from rules.core.effects.views import is_stack
from rules.core.positions import LARGEST, MISPLACED, Placed, Position, number, require
from rules.core.views import zone_key
from rules.core.wording import Refusal, Text

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


NO_BEARER = Text("{code} cannot carry those cards.", "{code}不能附着这些卡牌。")

Spot = tuple[str, str, int]  # a card's code, its zone and its owner


def new_state(
    zones: Mapping[str, Zone],
    seats: int,
    spots: Sequence[Spot],
    order: Sequence[int],
    settings: dict[str, Any],
    seed: int,
) -> State:
    """A card's id is its index in `spots`, and cards are laid down in `order`."""
    state = State(
        codes=[code for code, _, _ in spots],
        place=[zone for _, zone, _ in spots],
        owner=[owner for _, _, owner in spots],
        flags=[0] * len(spots),
        zones={n: [[] for _ in range(1 if zone.shared else seats)] for n, zone in zones.items()},
        counters=[{} for _ in range(seats)],
        settings=settings,
        seed=seed,
    )
    for card in order:
        state.zones[state.place[card]][state.owner[card]].append(card)
        if zones[state.place[card]].in_play:
            state.in_play.append(card)
    return state


def zone_keys(zones: Mapping[str, Zone], seats: int) -> dict[str, tuple[str, int]]:
    return {
        zone_key(seat, name): (name, NOBODY if seat is None else seat)
        for name, zone in zones.items()
        if name != ATTACHED
        for seat in ((None,) if zone.shared else range(seats))
    }


def placements(
    kind: "type[EffectMatch]", position: Position, seats: int
) -> Iterator[tuple[Placed, str, int]]:
    """Each card of a position with its zone and owner, in the order to lay them down."""
    keys = zone_keys(kind.ZONES, seats)
    for key, cards in position.zones.items():
        require(key, keys)
        name, owner = keys[key]
        for placed in reversed(cards) if is_stack(kind, name) else cards:
            yield placed, name, owner
            for item in placed.attached:
                if item.attached or name != kind.BEARERS:
                    raise Refusal(NO_BEARER.format(code=placed.code))
                yield item, ATTACHED, owner


def restore_state(match: "EffectMatch", placed: Placed) -> None:
    """A state such as `power_change` is a change that lasts for the turn."""
    state, card = match.state, placed.id
    zone = match.ZONES[state.place[card]]
    if zone.kinds and match.definitions[card].kind not in zone.kinds:
        raise Refusal(MISPLACED.format(code=placed.code, zone=zone.label))
    state.flags[card] = match.USUAL_FLAGS.get(state.place[card], 0)
    for name, value in placed.state.items():
        require(name, (*match.FLAGS, "damage", *(f"{stat}_change" for stat in match.STATS)))
        if flag := match.FLAGS.get(name):
            state.flags[card] = state.flags[card] & ~flag | (flag if value else 0)
        elif name == "damage":
            state.damage[card] = number(name, value)
        else:
            stat = name.removesuffix("_change")
            state.modifiers.append(
                Modifier(card, stat, number(name, value, -LARGEST), "turn", state.active)
            )
    state.bearer.update((item.id, card) for item in placed.attached)


def position_of(match: "EffectMatch") -> Position:
    state = match.state
    zones = {
        key: [_placed(match, card) for card in (pile[::-1] if is_stack(match, name) else pile)]
        for key, (name, owner) in zone_keys(match.ZONES, match.seats).items()
        if (pile := state.zones[name][owner])
    }
    counters = {
        zone_key(seat, name): value
        for seat, counters in enumerate(state.counters)
        for name, value in counters.items()
    }
    settings = dict(state.settings)
    return Position(zones, match.turn, state.active, state.phase, counters, settings, state.seed)


def _placed(match: "EffectMatch", card: int) -> Placed:
    state = match.state
    facts: dict[str, Any] = {}
    unusual = state.flags[card] ^ match.USUAL_FLAGS.get(state.place[card], 0)
    for name, flag in match.FLAGS.items():
        if unusual & flag:
            facts[name] = bool(state.flags[card] & flag)
            unusual &= ~flag
    if damage := state.damage.get(card):
        facts["damage"] = damage
    for modifier in state.modifiers:
        if modifier.card == card:
            facts[f"{modifier.stat}_change"] = facts.get(f"{modifier.stat}_change", 0) + modifier.by
    attached = [_placed(match, item) for item in state.attached_to(card)]
    return Placed(card, state.codes[card], facts, attached)
