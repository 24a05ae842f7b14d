"""What each verb may be done to, where that card can go, and the doing of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from rules.hero_rush.engine import board, flags, journal, memory
from rules.hero_rush.engine.abilities import Test
from rules.hero_rush.engine.clauses import forbidding, namesake, shielded
from rules.hero_rush.engine.effects import places
from rules.hero_rush.engine.records import ATTACHMENT, CHARACTER, FACE_DOWN, NOBODY, Cause, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import (
    BASE,
    CAPACITY,
    DECK,
    HAND,
    RETREAT,
    SLOTS,
    TIMELINE,
    VOID,
    zone_of,
)
from rules.hero_rush.text import tree

Destinations = Callable[[State, Scope, int], Sequence[int]]
Doing = Callable[[State, Scope, int, int], None]


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    suits: Test  # whether the effect reaches a card, and this can be done to it
    do: Doing
    destinations: Destinations = lambda state, scope, card: (NOBODY,)  # for a card that it suits
    room: Callable[[State, Scope], int] | None = None  # how many cards can go, if that is limited
    event: str = ""  # the kind of event that each card's going raises


def cause_of(scope: Scope, kinds: int = flags.BY_EFFECT) -> Cause:
    return Cause(kinds, scope.seat, scope.source)


def reaches(state: State, scope: Scope, card: int) -> bool:
    """Whether an effect can touch a card at all."""
    if card == scope.gone or state.where[card] >= TIMELINE:
        return False
    return not ("immune" in state.clause_kinds and shielded(state, card, "immune", cause_of(scope)))


def _is_spared(state: State, scope: Scope, card: int, verb: str = "") -> bool:
    """Whether another effect keeps this one from retreating a card, or doing `verb` to it."""
    return "stays" in state.clause_kinds and shielded(state, card, "stays", cause_of(scope), verb)


def _is_kept_off(state: State, scope: Scope, card: int, place: int) -> bool:
    """Whether another effect keeps this one from bringing a card to a place on the field."""
    if not state.clauses or place >= HAND:
        return False
    if state.where[card] < HAND:
        return _is_spared(state, scope, card, "move")
    return forbidding(state, scope.seat, "place", card) is not None


def can_hold_modifiers(state: State, scope: Scope, card: int) -> bool:
    return (
        state.where[card] < DECK and state.form[card] != FACE_DOWN and reaches(state, scope, card)
    )


def can_attach(state: State, scope: Scope, card: int, host: int) -> bool:
    place = state.where[host]
    return (
        place < HAND
        and state.form[host] == CHARACTER
        and host not in (card, state.host.get(card))
        and not state.flags[host] & flags.NO_BEING_ATTACHED
        and not state.flags[card] & flags.NO_MOVE
        and not _is_kept_off(state, scope, card, place)
        and namesake(state, card, place & 1) == NOBODY
    )


def can_swap(state: State, scope: Scope, first: int, second: int) -> bool:
    where = state.where
    if first == second or where[first] == where[second] >= HAND:
        return False
    for card, other in ((first, second), (second, first)):
        place = where[other]
        if _is_spared(state, scope, card, "swap") or _is_kept_off(state, scope, card, place):
            return False
        # Exchanged with a card in Retreat or the Void, a card is placed and does not move.
        if place < RETREAT and where[card] < HAND and not _may_move(state, card, place):
            return False
        if place < HAND and namesake(state, card, place & 1, leaving=other) != NOBODY:
            return False
    return True


def putting(node: tree.Put) -> Verb:
    zone = places.ZONES[node.to.zone][0]
    if zone < HAND:
        return _onto_the_field(node)
    bottom = node.to.zone == "deck_bottom"

    def can_go(state: State, scope: Scope, card: int) -> bool:
        if _is_spared(state, scope, card, {RETREAT: "", VOID: "trim"}.get(zone, "return")):
            return False
        return zone == DECK or zone not in (zone_of(state.where[card]), TIMELINE)

    def send(state: State, scope: Scope, card: int, place: int) -> None:
        board.send(state, card, zone, cause_of(scope), bottom)
        if node.to.zone == "deck":
            board.shuffle(state, state.owner[card])

    return Verb(node.verb, _if(can_go), send, event=board.ARRIVES[zone])


def _onto_the_field(node: tree.Put) -> Verb:
    is_set, is_own = node.verb == "set", node.to.side == "own"
    look_up = places.places([tree.Place(node.to.side, "base") if is_set else node.to])

    def destinations(state: State, scope: Scope, card: int) -> Sequence[int]:
        origin, form = state.where[card], state.form[card]
        if node.verb == "detach" and form != ATTACHMENT:
            return ()
        if node.verb == "move" and origin >= HAND:
            return ()
        free = [p for p in state.free(look_up(scope)) if not is_own or p & 1 == origin & 1]
        if is_set:
            return [place for place in free if place != origin or form == ATTACHMENT]
        if free and _is_kept_off(state, scope, card, free[0]):
            return ()
        return [place for place in free if _may_stand(state, card, place)]

    def put(state: State, scope: Scope, card: int, place: int) -> None:
        board.put(state, card, place, cause_of(scope), FACE_DOWN if is_set else CHARACTER)

    def room(state: State, scope: Scope) -> int:
        return sum(CAPACITY[place] - len(state.zones[place]) for place in look_up(scope))

    return _going(
        node.verb, destinations, put, room=room, event="" if is_set else board.ARRIVES[BASE]
    )


def _may_stand(state: State, card: int, place: int) -> bool:
    """Whether a card may come to a free place as a character."""
    origin, form = state.where[card], state.form[card]
    if origin < HAND:
        if form == FACE_DOWN or (form == CHARACTER and place == origin):
            return False
        if not _may_move(state, card, place):
            return False
        if origin & 1 == place & 1:
            return True
    return namesake(state, card, place & 1) == NOBODY


def _may_move(state: State, card: int, place: int) -> bool:
    origin, bans = state.where[card], flags.NO_MOVE
    if place < HAND and origin & 1 == place & 1 and origin != place:
        bans |= flags.NO_BATTLE_MOVE if max(origin, place) < BASE else flags.NO_BASE_MOVE
    return not state.flags[card] & bans


def _if(test: Test) -> Test:
    return lambda state, scope, card: test(state, scope, card) and reaches(state, scope, card)


def _going(name: str, destinations: Destinations, do: Doing, **more: Any) -> Verb:
    """A verb that may leave a choice of place."""

    def suits(state: State, scope: Scope, card: int) -> bool:
        return bool(destinations(state, scope, card)) and reaches(state, scope, card)

    return Verb(name, suits, do, destinations, **more)


def _sending(zone: int, kinds: int = flags.BY_EFFECT) -> Doing:
    return lambda state, scope, card, place: board.send(state, card, zone, cause_of(scope, kinds))


def _can_retreat(state: State, scope: Scope, card: int) -> bool:
    return state.where[card] < HAND and not _is_spared(state, scope, card)


def _can_trim(state: State, scope: Scope, card: int) -> bool:
    return zone_of(state.where[card]) != VOID and not _is_spared(state, scope, card, "trim")


def _can_cover(state: State, scope: Scope, card: int) -> bool:
    is_in_base = zone_of(state.where[card]) == BASE and state.form[card] == CHARACTER
    return is_in_base and not _is_spared(state, scope, card, "cover")


def _can_flip(state: State, scope: Scope, card: int) -> bool:
    return state.form[card] == FACE_DOWN


def _reveal(state: State, scope: Scope, card: int, place: int) -> None:
    state.revealed += (card,)
    memory.note(state, card)
    journal.say(state, state.where[card] & 1, journal.REVEALS, card=card)


def _look(state: State, scope: Scope, card: int, place: int) -> None:
    state.show(scope.seat, (card,))
    memory.note(state, card, 1 << scope.seat)
    journal.say(state, scope.seat, journal.LOOKS_AT, card=card, hidden=True)


def _turn_over(state: State, scope: Scope, card: int, place: int) -> None:
    """A flip that would break Unique only reveals the card."""
    if state.form[card] == FACE_DOWN and namesake(state, card, state.where[card] & 1) != NOBODY:
        _reveal(state, scope, card, place)
        journal.say(state, None, journal.STAYS_DOWN, card=card)
    else:
        board.turn_over(state, card, cause_of(scope))


def _moves(across: bool) -> Destinations:
    """A move between the battle zone and the Base, or else within the battle zone."""

    def destinations(state: State, scope: Scope, card: int) -> Sequence[int]:
        origin = state.where[card]
        if origin >= (HAND if across else BASE) or state.form[card] != CHARACTER:
            return ()
        if _is_spared(state, scope, card, "move"):
            return ()
        side = origin & 1
        wanted = (BASE + side,) if across and origin < BASE else SLOTS[side]
        return [place for place in state.free(wanted) if _may_move(state, card, place)]

    return destinations


def _move(state: State, scope: Scope, card: int, place: int) -> None:
    board.put(state, card, place, cause_of(scope))


ACTS: Final = {
    verb.name: verb
    for verb in (
        Verb("retreat", _if(_can_retreat), _sending(RETREAT), event=board.ARRIVES[RETREAT]),
        Verb("trim", _if(_can_trim), _sending(VOID), event=board.ARRIVES[VOID]),
        Verb(
            "discard",
            _if(lambda state, _, card: HAND <= state.where[card] < RETREAT),
            _sending(RETREAT, flags.BY_EFFECT | flags.BY_DISCARD),
            event=board.ARRIVES[RETREAT],
        ),
        Verb("reveal", reaches, _reveal),
        Verb("look", reaches, _look),
        Verb("cover", _if(_can_cover), _turn_over),
        Verb("flip", _if(_can_flip), _turn_over),
        Verb("turn_over", _if(lambda *it: _can_cover(*it) or _can_flip(*it)), _turn_over),
        _going("base_move", _moves(across=True), _move),
        _going("battle_move", _moves(across=False), _move),
    )
}
