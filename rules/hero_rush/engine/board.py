"""Moving cards about. Callers have checked that a move is allowed; this records what happened."""

from collections.abc import Iterable
from typing import Final, TypeVar

from msgspec.structs import replace

from rules.core import chance
from rules.hero_rush.engine import flags, journal, memory
from rules.hero_rush.engine.records import (
    ATTACHMENT,
    CHARACTER,
    FACE_DOWN,
    FOLLOWING,
    NOBODY,
    RULE,
    Cause,
    Event,
)
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import (
    BASE,
    DECK,
    HAND,
    KEYS,
    NAMES,
    RETREAT,
    RUSH,
    TIMELINE,
    zone_of,
)

T = TypeVar("T")

# The kinds of event for an arrival in each place: of the card, and of the place growing.
ARRIVES: Final = tuple(
    "enters" if place < HAND else f"to_{NAMES[zone_of(place)]}" for place in range(len(KEYS))
)
GROWS: Final = tuple(f"{NAMES[zone_of(place)]}_grows" for place in range(len(KEYS)))
UNDER_THE_DECK: Final = 1  # the `amount` of an arrival at the bottom of a pile


def announce(
    state: State, kind: str, card: int, cause: Cause = RULE, other: int = NOBODY, amount: int = 0
) -> None:
    """Note that something happened to a card where it lies, if any card in the game cares."""
    if kind in state.index.listeners:
        place = state.where[card]
        state.events.append(Event(kind, card, place, place, state.form[card], cause, other, amount))
        state.changed |= flags.EVENTS


def announce_at(state: State, kind: str, place: int) -> None:
    """The same for a place, or for a moment in the turn of a seat."""
    if kind in state.index.listeners:
        state.events.append(Event(kind, NOBODY, place, place))
        state.changed |= flags.EVENTS


def send(state: State, card: int, zone: int, cause: Cause = RULE, bottom: bool = False) -> None:
    """Put a card in one of its owner's zones off the field. Its attachments follow it."""
    origin, form = state.where[card], state.form[card]
    place = zone + state.owner[card]
    followers = state.attached.get(card, ())
    _start_afresh(state, card)
    _lift(state, card)
    state.form[card] = CHARACTER
    state.where[card] = place
    if bottom:
        state.zones[place].insert(0, card)
    else:
        state.zones[place].append(card)
    _arrived(state, card, origin, form, cause)
    for follower in followers:
        send(state, follower, zone, FOLLOWING, bottom)


def put(state: State, card: int, place: int, cause: Cause = RULE, form: int = CHARACTER) -> None:
    """Stand a card in a place on the field: an entry, a move or a detaching."""
    origin, was = state.where[card], state.form[card]
    if form == FACE_DOWN:
        _shed_attachments(state, card)
        _start_afresh(state, card)
    _lift(state, card)
    state.zones[place].append(card)
    _land(state, card, place, form)
    _arrived(state, card, origin, was, cause)


def attach(state: State, card: int, host: int, cause: Cause = RULE) -> None:
    origin, was = state.where[card], state.form[card]
    _shed_attachments(state, card)
    _lift(state, card)
    state.attached[host] = (*state.attached.get(host, ()), card)
    state.host[card] = host
    _land(state, card, state.where[host], ATTACHMENT)
    _arrived(state, card, origin, was, cause)


def turn_over(state: State, card: int, cause: Cause = RULE) -> None:
    """Cover a character in the Base, or flip a face-down card."""
    if state.form[card] == FACE_DOWN:
        state.form[card] = CHARACTER
        state.last_values.pop(card, None)
        announce(state, "flipped", card, cause)
    else:
        announce(state, "covered", card, cause)
        _shed_attachments(state, card)
        _start_afresh(state, card)
        state.form[card] = FACE_DOWN
        memory.note(state, card)
    state.changed |= flags.ABILITIES | 1 << state.where[card]
    journal.turned_over(state, card, cause)


def swap(state: State, first: int, second: int, cause: Cause) -> None:
    """Exchange two cards' places, attachments, one-shot modifiers and parts in the battle."""
    where, form, history = state.where, state.form, state.history
    before = {card: (where[card], form[card]) for card in (first, second)}
    for card, other in ((first, second), (second, first)):
        if where[card] < HAND <= where[other]:
            _remember_values(state, card)
    exchanged = (history[first] ^ history[second]) & (flags.ATTACK_CHANCES | flags.WAS_ATTACKED)
    history[first] ^= exchanged
    history[second] ^= exchanged
    _exchange(state, first, second)
    for card, (origin, was) in before.items():
        if where[card] >= HAND:
            if where[card] & 1 != state.owner[card]:
                _lift(state, card)
                where[card] ^= 1
                state.zones[where[card]].append(card)
            _forget(state, card)
        elif origin >= HAND:
            _enter(state, card)
        _arrived(state, card, origin, was, cause)
        announce(state, "swapped", card, cause)


def draw(state: State, seat: int, count: int) -> list[int]:
    """Draw as many as there are. The caller sees to a deck that this empties."""
    deck, hand = state.zones[DECK + seat], HAND + seat
    cards = deck[: -count - 1 : -1]
    for card in cards:
        state.where[card] = hand
        state.zones[hand].append(deck.pop())
        if GROWS[HAND] in state.index.listeners:
            announce_at(state, GROWS[HAND], hand)
        state.changed |= state.index.wakes[card][hand]
    if cards:
        announce_at(state, "draws", hand)
    if state.batches:
        state.reached_hand += tuple(cards)
    state.changed |= 1 << hand | 1 << DECK + seat
    if state.log is not None:
        journal.drew(state, seat, cards)
    return cards


def score(state: State, seat: int, count: int = 1) -> None:
    for card in state.zones[RUSH + seat][: -count - 1 : -1]:
        send(state, card, TIMELINE)


def shuffle(state: State, seat: int) -> None:
    deck = state.zones[DECK + seat]
    state.seed = chance.shuffle(state.seed, deck)
    state.revealed = tuple(card for card in state.revealed if card not in deck)
    state.looked_at = tuple(card for card in state.looked_at if card not in deck)
    memory.forget(state, deck)
    journal.say(state, seat, journal.SHUFFLES)


def carry(state: State, card: int, place: int) -> None:
    """Note that a card, and so its attachments, are now in a place."""
    state.where[card] = place
    if card in state.attached:
        for attachment in state.attached[card]:
            state.where[attachment] = place


def _lift(state: State, card: int) -> None:
    """Take a card out of its zone, or from under its host."""
    if state.form[card] != ATTACHMENT:
        state.zones[state.where[card]].remove(card)
        return
    host = state.host.pop(card)
    if others := _without(state.attached[host], card):
        state.attached[host] = others
    else:
        del state.attached[host]


def _land(state: State, card: int, place: int, form: int) -> None:
    state.form[card] = form
    if state.where[card] >= HAND:
        _forget(state, card)
        _enter(state, card)
    carry(state, card, place)


def _enter(state: State, card: int) -> None:
    state.last_values.pop(card, None)
    state.paid.pop(card, None)
    if state.form[card] == CHARACTER:
        state.history[card] |= flags.ENTERED


def _shed_attachments(state: State, card: int) -> None:
    for attachment in state.attached.get(card, ()):
        send(state, attachment, RETREAT)


def _start_afresh(state: State, card: int) -> None:
    if state.where[card] < HAND:
        _remember_values(state, card)
    _forget(state, card)


def _remember_values(state: State, card: int) -> None:
    if state.index.abilities:
        state.last_values[card] = {
            "level": state.level[card],
            "power": state.power[card],
            "range": state.range[card],
            "form": state.form[card],
            "host": state.host.get(card, NOBODY),
        }


def _forget(state: State, card: int) -> None:
    """Make a card a new object: no history, no modifiers, no part in the battle."""
    state.history[card] = 0
    for modifier in state.modifiers:
        if modifier.card == card:
            state.modifiers = [*_without(state.modifiers, modifier)]
            state.changed |= flags.MODIFIERS
    for use in state.uses:
        if use[0] == card:
            state.uses = _without(state.uses, use)
    if state.attacker == card:
        state.attacker = NOBODY
    if card in state.targeted:
        state.targeted = _without(state.targeted, card)
        if state.target == card:
            state.target = None


def _without(items: Iterable[T], unwanted: T) -> tuple[T, ...]:
    return tuple([item for item in items if item != unwanted])


def _exchange(state: State, first: int, second: int) -> None:
    """Write each card's id wherever the other's stood."""
    where, form = state.where, state.form
    other = {first: second, second: first}
    for place in {where[first], where[second]}:
        state.zones[place] = [other.get(card, card) for card in state.zones[place]]
    where[first], where[second] = where[second], where[first]
    form[first], form[second] = form[second], form[first]
    state.attached = {
        other.get(host, host): tuple(other.get(card, card) for card in cards)
        for host, cards in state.attached.items()
    }
    state.host = {card: host for host, cards in state.attached.items() for card in cards}
    state.modifiers = [
        replace(modifier, card=other[modifier.card]) if modifier.card in other else modifier
        for modifier in state.modifiers
    ]
    state.changed |= flags.MODIFIERS
    state.attacker = other.get(state.attacker, state.attacker)
    if isinstance(state.target, int):
        state.target = other.get(state.target, state.target)
    state.targeted = tuple(other.get(t, t) if isinstance(t, int) else t for t in state.targeted)


def _arrived(state: State, card: int, origin: int, was: int, cause: Cause) -> None:
    """Log a card's change of place or form, and note every event that it amounts to."""
    place, form = state.where[card], state.form[card]
    wakes = state.index.wakes[card]
    state.changed |= wakes[origin] | wakes[place]
    if card in state.attached:
        state.changed |= flags.ABILITIES | flags.ACTIVATED
    if form == FACE_DOWN or HAND <= place < RETREAT or (state.remembered and origin >= BASE):
        memory.follow(state, card, origin, was)
    if state.log is not None:
        journal.arrived(state, card, origin, was, cause)
    if origin < HAND and place < HAND:
        _moved(state, card, origin, was, cause)
    listeners = state.index.listeners
    if not listeners:
        return
    if form == ATTACHMENT:
        announce(state, "attaches", card, cause, state.host[card])
        announce(state, "receives", state.host[card], cause, card)
    if GROWS[place] in listeners and place != origin:
        state.events.append(Event(GROWS[place], card, origin, place, form))
    if ARRIVES[place] in listeners:
        if place >= HAND:
            end = UNDER_THE_DECK if state.zones[place][0] == card else 0
            state.events.append(Event(ARRIVES[place], card, origin, place, was, cause, NOBODY, end))
        elif origin >= HAND and form != FACE_DOWN:
            state.events.append(Event(ARRIVES[place], card, origin, place, form, cause))
    if state.batches and HAND <= place < DECK:
        state.reached_hand += (card,)


def _moved(state: State, card: int, origin: int, was: int, cause: Cause) -> None:
    place = state.where[card]
    if state.form[card] != CHARACTER:
        return
    if was == ATTACHMENT:
        announce(state, "detached", card, cause)
    elif was == CHARACTER and origin & 1 == place & 1 and origin != place:
        between_slots = origin < BASE and place < BASE
        state.history[card] |= flags.BATTLE_MOVED if between_slots else flags.BASE_MOVED
        announce(state, "battle_move" if between_slots else "base_move", card, cause)
