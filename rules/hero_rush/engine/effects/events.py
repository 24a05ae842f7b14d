"""Telling whether an event is one that a trigger waits for."""

from collections.abc import Container, Iterator, Sequence
from typing import Final, assert_never

from msgspec.structs import replace

from rules.hero_rush.engine import board, flags, values
from rules.hero_rush.engine.abilities import Listener
from rules.hero_rush.engine.effects import filters, places
from rules.hero_rush.engine.effects.attributes import FORMS, Sight
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY, Event, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND
from rules.hero_rush.text import tree

_CAUSES: Final = {
    "summon": flags.BY_SUMMON,
    "action_summon": flags.BY_ACTION_SUMMON,
    "response_summon": flags.BY_RESPONSE_SUMMON,
    "effect": flags.BY_EFFECT,
    "discard": flags.BY_DISCARD,
    "defeat": flags.BY_DEFEAT,
    "tie": flags.BY_TIE,
    "attack": flags.BY_ATTACKING,
    "follow": flags.BY_FOLLOWING,
}
# A text may call the card by the form that it had before one of these, or has after.
_CHANGES_OF_FORM: Final = ("attaches", "detached", "covered", "flipped", "swapped")
_DECK_ENDS: Final = {"deck_top": 0, "deck_bottom": board.UNDER_THE_DECK}


def listeners(node: tree.Event) -> Iterator[tuple[str, bool, Listener]]:
    """For each kind of event that may match: whether only the card's own, and the full test."""
    own = isinstance(getattr(node, "subject", None), tree.This)
    kinds, tests = _parts(node)
    if causes := getattr(node, "causes", ()):
        tests.append(caused_by(causes))
    for kind in dict.fromkeys(kinds):
        yield kind, own, filters.every(tests)


def caused_by(causes: Sequence[tree.Cause]) -> Listener:
    return filters.some([_cause(cause) for cause in causes])


def _parts(node: tree.Event) -> tuple[list[str], list[Listener]]:
    match node:
        case tree.Arrives(subject, to):
            kinds = [board.ARRIVES[zone] for zone in places.ZONES[to.zone]]
            return kinds, [_arrival(to), _subject(subject, sees_itself=False)]
        case tree.Happens(kind, subject, other):
            tests = [_subject(subject, any_form=kind in _CHANGES_OF_FORM)]
            if other:
                tests.append(_about_other(_subject(other, any_form=kind == "receives")))
            return [kind], tests
        case tree.StatChanges(subject, stats, up):
            return [(values.RISES if up else values.FALLS)[s] for s in stats], [_subject(subject)]
        case tree.OpeningAttacked(place):
            return ["opening_attacked"], [_at(place)]
        case tree.Grows(place, noun):
            kinds, form = [board.GROWS[zone] for zone in places.ZONES[place.zone]], FORMS.get(noun)
            return kinds, [_arrival(place), lambda state, scope, event: form in (None, event.form)]
        case tree.Draws(side):
            return ["draws"], [_at(tree.Place(side, "hand"))]
        case tree.Moment(moment, side):
            seats = places.seats(side)
            return [moment], [lambda state, scope, event: event.place in seats(scope)]
        case _:
            assert_never(node)


def _at(place: tree.Place) -> Listener:
    look_up = places.places([place])
    return lambda state, scope, event: event.place in look_up(scope)


def _arrival(to: tree.Place) -> Listener:
    look_up, end = places.places([to]), _DECK_ENDS.get(to.zone)

    def arrived(state: State, scope: Scope, event: Event) -> bool:
        there = look_up(scope)
        if event.place not in there or end not in (None, event.amount):
            return False
        return event.origin not in there or event.card == NOBODY  # as when a hand grows by a draw

    return arrived


def _about_other(test: Listener) -> Listener:
    def about_other(state: State, scope: Scope, event: Event) -> bool:
        if (card := event.other) == NOBODY:
            return False
        place = state.where[card]
        return test(state, scope, Event(event.kind, card, place, place, state.form[card]))

    return about_other


def _subject(cards: tree.Cards, sees_itself: bool = True, any_form: bool = False) -> Listener:
    match cards:
        case tree.This(zone):
            there = places.either_side(zone or "anywhere")
            # A card that left face down was blank at the time, and knows nothing of it.
            return lambda state, scope, event: (
                event.card == scope.source and event.form != FACE_DOWN and _is_from(event, there)
            )
        case tree.Together(parts):
            return filters.some([_subject(part, sees_itself, any_form) for part in parts])
        case tree.Select():
            if any_form:
                cards = replace(cards, noun="card")
            return _selected(cards, sees_itself)
        case _:
            return lambda state, scope, event: event.card in scope.bound.get(cards.name, ())


def _is_from(event: Event, there: Container[int]) -> bool:
    """Whether a card was in one of these places, or has entered the field there."""
    return event.origin in there or (event.place < HAND and event.place in there)


def _selected(select: tree.Select, sees_itself: bool) -> Listener:
    belongs = _belonging(select)
    passes = filters.all_of(select.filters, Sight.RECALLED)
    form = FORMS.get(select.noun)
    sees_itself = sees_itself or tree.Among(tree.This()) in select.filters

    def selected(state: State, scope: Scope, event: Event) -> bool:
        card = event.card
        if not belongs(state, scope, event) or form not in (None, event.form):
            return False
        if (card == scope.source and not sees_itself) or (
            select.filters and event.form == FACE_DOWN
        ):
            return False
        if select.bind:
            scope.bound[select.bind] = (card,)
        return passes(state, scope, card)

    return selected


def _belonging(select: tree.Select) -> Listener:
    """Whether an event's card is, or until that event was, in a selection's source."""
    source = select.source
    if isinstance(source, tree.Area):
        look_up = places.places(source.places)
        if any(place.zone == "anywhere" for place in source.places):
            # Whose card it is: the side that it entered, or else the side that it left.
            return lambda state, scope, event: (
                (event.place if event.place < HAND else event.origin) in look_up(scope)
            )
        return lambda state, scope, event: _is_from(event, look_up(scope))
    if source == tree.HostOf(tree.This()):
        return lambda state, scope, event: _host_of(state, scope.source) == event.card
    if source == tree.AttachmentsOf(tree.This()):
        return lambda state, scope, event: _host_of(state, event.card) == scope.source
    among = filters.among(tree.Select(source, "card"))
    return lambda state, scope, event: among(state, scope, event.card)


def _host_of(state: State, card: int) -> int:
    last = state.last_values.get(card)
    return last["host"] if last else state.host.get(card, NOBODY)


def _cause(node: tree.Cause) -> Listener:
    bit = _CAUSES[node.kind]
    if node.kind not in ("effect", "discard") or node == tree.Cause(node.kind):
        return lambda state, scope, event: event.cause.kinds & bit > 0
    seats = places.seats(node.side)
    passes = filters.all_of((tree.IsA(node.noun), *node.filters), Sight.RECALLED)

    def by_such_an_effect(state: State, scope: Scope, event: Event) -> bool:
        cause = event.cause
        if not cause.kinds & bit or cause.seat not in seats(scope):
            return False
        if cause.source == NOBODY:  # a free move
            return not node.filters
        return passes(state, scope, cause.source)

    return by_such_an_effect
