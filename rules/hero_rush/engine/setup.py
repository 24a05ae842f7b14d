"""Making a state whole: from two decks, from saved facts, or from another state."""

from dataclasses import fields
from operator import attrgetter
from random import Random
from typing import Final, TypeVar

import msgspec

from rules.core.decks import Deck
from rules.core.table import BETWEEN_PEOPLE, NewMatch
from rules.core.wording import Refusal, Text
from rules.hero_rush.construction import RUSH_DECK_SIZE
from rules.hero_rush.engine import board, turn, values
from rules.hero_rush.engine.definitions import Definitions
from rules.hero_rush.engine.flags import EVERYTHING
from rules.hero_rush.engine.records import BLANK_RUSH_POINT, CHARACTER, DUMMY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, KEYS, RUSH, SEATS, SLOTS, VOID

S = TypeVar("S", bound=State)

MAX_PILE: Final = 200
TOO_BIG: Final = Text(
    "The table takes decks of up to {limit} cards.", "对战桌最多支持{limit}张卡的卡组。"
).format(limit=MAX_PILE)


def deal(kind: type[S], new: NewMatch) -> S:
    pool, decks, settings, seed, first, logged = new
    definitions, rng = pool.derived(Definitions), Random(seed)
    toss = rng.getrandbits(1)
    wall = settings.get("wall") or 0
    keys: list[str] = []
    owner: list[int] = []
    zones: list[list[int]] = [[] for _ in KEYS]
    for seat, deck in enumerate(decks):
        for zone, pile in _piles(definitions, deck, wall).items():
            cards = list(range(len(keys), len(keys) + len(pile)))
            if len(set(pile)) > 1:
                pile.sort(key=lambda _: rng.random())  # which card has which id
                cards.sort(key=lambda _: rng.random())
            zones[zone + seat] = cards
            keys += pile
            owner += [seat] * len(pile)
    state = kind(
        tuple(keys), tuple(owner), zones, [CHARACTER] * len(keys), [0] * len(keys),
        rng.getrandbits(63), wall=wall, quick_start_range=bool(settings.get("quick_start_range")),
    )  # fmt: skip
    state.between_people = bool(settings.get(BETWEEN_PEOPLE.key))
    state.first = state.active = toss if first is None else first
    state.goldfish = (decks[0] is None, decks[1] is None)
    # A deck that would not outlast its first draw could not be tried at all.
    too_few = turn.OPENING_HAND + turn.CARDS_A_TURN
    state.cannot_deck_out = (len(zones[DECK]) <= too_few, len(zones[DECK + 1]) <= too_few)
    complete(state, definitions)
    for seat in SEATS:
        if state.goldfish[seat]:
            turn.rebuild_wall(state, seat)
    state.log = [] if logged else None
    for seat in (state.first, 1 - state.first):
        board.draw(state, seat, turn.OPENING_HAND)
    state.events.clear()
    return state


def complete(state: State, definitions: Definitions) -> None:
    """Work out everything that follows from the facts."""
    state.pool_definitions = definitions
    state.index = definitions.index(state.keys, state.wall)
    state.definitions = state.index.definitions
    where = state.where = [0] * len(state.keys)
    state.host = {card: host for host, cards in state.attached.items() for card in cards}
    for place, cards in enumerate(state.zones):
        for card in cards:
            where[card] = place
    for card, host in state.host.items():
        where[card] = where[host]
    state.working, state.usable, state.gifts = None, None, {}
    values.apply(state)
    state.changed, state.watched, state.events, state.reached_hand = 0, EVERYTHING, [], ()
    state.moves, state.log = (), None


_contents_of: Final = attrgetter(*(field.name for field in fields(State)))


def duplicate(state: S) -> S:
    """It shares all but the containers that are altered in place."""
    twin = type(state)(*_contents_of(state))
    twin.zones = list(map(list.copy, state.zones))
    twin.where, twin.form, twin.history = state.where[:], state.form[:], state.history[:]
    twin.attached, twin.host, twin.paid = {**state.attached}, {**state.host}, {**state.paid}
    twin.modifiers, twin.batches = state.modifiers[:], state.batches[:]
    twin.events = state.events[:]
    twin.player_history, twin.last_values = state.player_history[:], {**state.last_values}
    if frame := state.frame:
        twin.frame = msgspec.structs.replace(
            frame, bound={**frame.bound}, numbers={**frame.numbers}
        )
    twin.log = None
    return twin


def _piles(definitions: Definitions, deck: Deck | None, wall: int) -> dict[int, list[str]]:
    """The keys of a seat's cards, by the zone in which they begin. Strays are left out."""
    if deck is None:
        return {VOID: [DUMMY] * len(SLOTS[0]) if wall else []}
    piles = {}
    for zone, section in ((DECK, "main"), (RUSH, "rush")):
        entries = deck.stacked(section)
        if sum(max(copies, 0) for _, copies in entries) > MAX_PILE:
            raise Refusal(TOO_BIG)
        pile: list[str] = []
        for key, copies in entries:
            if key in definitions.pool and definitions.of(key).is_character == (zone == DECK):
                pile += [key] * copies
        piles[zone] = pile
    piles[RUSH] += [BLANK_RUSH_POINT] * (RUSH_DECK_SIZE - len(piles[RUSH]))
    return piles
