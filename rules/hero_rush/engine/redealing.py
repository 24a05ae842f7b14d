"""Dealing afresh all that one seat cannot see, so that a bot can look ahead without cheating."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from rules.hero_rush.engine import flow, memory, setup, values
from rules.hero_rush.engine.records import Frame, Trigger
from rules.hero_rush.engine.setup import S
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND


def redeal(state: S, seat: int, rng: Random, remembering: bool = False) -> S:
    twin = setup.duplicate(state)
    twin.seed = rng.getrandbits(63)
    hidden = state.hidden_from(seat)
    if remembering:
        hidden -= {card for card in state.remembered if memory.remembers(state, seat, card)}
    memory.forget(twin, hidden)
    # Whatever the other player is in the middle of choosing may rest on cards about to change.
    if not hidden.isdisjoint((state.held, *state.picked)):
        flow.abandon_choice(twin)
    if state.frame and state.frame.begun:
        hidden.discard(state.frame.source)  # it was announced
    elif state.frame and _is_secret(state, seat, state.frame):
        twin.frame = None
    _mix(twin, sorted(hidden), rng)
    _forget(twin, seat, hidden)
    setup.complete(twin, state.pool_definitions)
    if not (twin.picked and twin.step.startswith("reposition")):  # values wait for its end
        values.refresh(twin)
        twin.changed, twin.events = 0, []
    if state.to_act not in (seat, None) and _is_asked_for_a_reason(state):
        twin.moves = (flow.WAIT,)
    else:
        flow.advance(twin)
    return twin


def _is_asked_for_a_reason(state: State) -> bool:
    """Whether a player is being asked only because of cards that they may now not have."""
    in_window = state.step in ("battle_response", "response") or (
        state.resume != "action" and state.step in ("pay", "arrive")
    )
    return bool(state.frame or state.batches or in_window)


def _mix(state: State, hidden: list[int], rng: Random) -> None:
    """Among each owner's hidden cards, deal the ids over the spots and the keys over the ids."""
    groups: dict[int, list[int]] = defaultdict(list)
    owner, definitions = state.owner, state.definitions
    for card in hidden:
        groups[owner[card] + 2 * definitions[card].is_character].append(card)
    keys, spots = list(state.keys), list(chain.from_iterable(state.zones))
    successor: dict[int, int] = {}
    for cards in groups.values():
        in_their_spots = filter(set(cards).__contains__, spots)
        faces = sorted([keys[card] for card in cards])
        rng.shuffle(faces)
        for card, key in zip(cards, faces, strict=True):
            keys[card] = key
        rng.shuffle(cards)
        successor.update(zip(in_their_spots, cards, strict=True))

    def renamed(cards: Sequence[int]) -> tuple[int, ...]:
        return tuple(map(successor.get, cards, cards))

    state.keys, forms = tuple(keys), state.form[:]
    state.zones = [zone and list(map(successor.get, zone, zone)) for zone in state.zones]
    for old, new in successor.items():
        state.form[new] = forms[old]
    state.looked_at = renamed(state.looked_at)
    if frame := state.frame:
        frame.picked, frame.queue = renamed(frame.picked), renamed(frame.queue)
        frame.bound = {name: renamed(cards) for name, cards in frame.bound.items()}


def _is_secret(state: State, seat: int, waiting: Trigger | Frame) -> bool:
    """Whether an ability that has yet to be announced fired in the other player's hand."""
    return waiting.seat != seat and HAND in state.ability(waiting.ability).places


def _forget(state: State, seat: int, cards: set[int]) -> None:
    """Drop whatever is on record about cards that are now other cards."""
    state.modifiers = [m for m in state.modifiers if m.card not in cards]
    state.ongoing = [m for m in state.ongoing if m.card not in cards and m.source not in cards]
    state.uses = tuple(use for use in state.uses if use[0] not in cards)
    state.raised = tuple(t for t in state.raised if not _is_secret(state, seat, t))
    state.batches = [
        replace(batch, waiting=tuple(t for t in batch.waiting if not _is_secret(state, seat, t)))
        for batch in state.batches
    ]
