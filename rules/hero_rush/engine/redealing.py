"""Dealing afresh all that one seat cannot see, so that a bot can look ahead without cheating."""

from random import Random

from msgspec.structs import replace

from rules.hero_rush.engine import dealing, flow, values
from rules.hero_rush.engine.dealing import S
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import SEATS


def redeal(state: S, seat: int, rng: Random) -> S:
    twin = dealing.duplicate(state)
    twin.seed = rng.getrandbits(63)
    hidden = [card for card in range(len(state.keys)) if not state.sees(seat, card)]
    # Whatever the other player is in the middle of choosing may rest on cards about to change.
    if state.to_act != seat:
        if not set(hidden).isdisjoint((state.held, *state.picked)):
            abandon_choice(twin)
        if state.frame and not state.frame.begun and state.frame.source in hidden:
            twin.frame = None
    unknown = set(hidden) - _in_play(twin)
    keys = list(state.keys)
    for owner in SEATS:
        for is_character in (True, False):
            cards = [
                card
                for card in hidden
                if card in unknown
                and state.owner[card] == owner
                and state.printed[card].is_character == is_character
            ]
            _mix(twin, cards, keys, rng)
    twin.keys = tuple(keys)
    _forget(twin, unknown)
    dealing.complete(twin, state.library)
    if not twin.step.startswith("reposition"):
        values.refresh(twin)
        twin.changed, twin.events = False, []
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


def abandon_choice(state: State) -> None:
    """Go back to before an action that is half chosen."""
    earlier = {"pay": state.resume, "arrive": state.resume, "move": "action"}
    if state.step == "reposition_to":
        state.step = "reposition"
    elif state.step != "reposition":
        state.step, state.picked = earlier.get(state.step, state.step), ()
    state.held = NOBODY


def _in_play(state: State) -> set[int]:
    """The cards that the ability in progress is working on, which stay as they are."""
    frame = state.frame
    if frame is None:
        return set()
    return {
        frame.source,
        *frame.picked,
        *(card for cards in frame.bound.values() for card in cards),
    }


def _mix(state: State, cards: list[int], keys: list[str], rng: Random) -> None:
    """Deal these ids over the spots that they fill, and their keys over the ids."""
    members = set(cards)
    ids, faces = cards[:], sorted(keys[card] for card in cards)
    rng.shuffle(ids)
    rng.shuffle(faces)
    for card, key in zip(cards, faces, strict=True):
        keys[card] = key
    forms = {}
    for zone in state.zones:
        for position, card in enumerate(zone):
            if card in members:
                zone[position] = ids.pop()
                forms[zone[position]] = state.form[card]
    for card, form in forms.items():
        state.form[card] = form


def _forget(state: State, cards: set[int]) -> None:
    """Drop whatever is on record about cards that are now other cards."""
    state.modifiers = [m for m in state.modifiers if m.card not in cards]
    state.ongoing = [m for m in state.ongoing if m.card not in cards and m.source not in cards]
    state.uses = tuple(use for use in state.uses if use[0] not in cards)
    state.raised = tuple(trigger for trigger in state.raised if trigger.source not in cards)
    state.batches = [
        replace(batch, waiting=tuple(t for t in batch.waiting if t.source not in cards))
        for batch in state.batches
    ]
