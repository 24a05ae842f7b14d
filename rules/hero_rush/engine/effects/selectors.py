"""Finding the cards that a text refers to. Choosing among them is left to `choices`."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import iadd, itemgetter
from typing import assert_never

from rules.hero_rush.engine.effects import attributes, filters, places
from rules.hero_rush.engine.records import CHARACTER, FACE_DOWN, NOBODY, Scope, affected_by
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, HAND, SEATS
from rules.hero_rush.text import tree

Finder = Callable[[State, Scope], Sequence[int]]


def finder(cards: tree.Cards) -> Finder:
    match cards:
        case tree.This(None):
            return lambda state, scope: (scope.source,)
        case tree.This(zone):
            there = places.either_side(zone or "anywhere")
            return lambda state, scope: (
                (scope.source,) if state.where[scope.source] in there else ()
            )
        case tree.Ref(name):
            return lambda state, scope: scope.bound.get(name, ())
        case tree.Select():
            return _bound(_selection(cards), cards.bind)
        case tree.Together(parts):
            finders = [finder(part) for part in parts]
            return lambda state, scope: [*{c: None for find in finders for c in find(state, scope)}]
        case _:
            assert_never(cards)


def _bound(find: Finder, name: str) -> Finder:
    if not name:
        return find

    def find_and_bind(state: State, scope: Scope) -> Sequence[int]:
        cards = scope.bound[name] = tuple(find(state, scope))
        return cards

    return find_and_bind


def _selection(select: tree.Select) -> Finder:
    sight = attributes.sight_of(select)
    tests = [node for node in select.filters if not isinstance(node, tree.Extreme)]
    if isinstance(select.source, tree.Area):
        find = _area(select.source, select.noun)
    else:
        find = _source(select.source)
        if sight is attributes.Sight.RECALLED and select.noun != "card":
            tests.insert(0, tree.IsA(select.noun))
    if tests:
        find = _filtered(find, filters.all_of(tests, sight))
    for node in select.filters:
        if isinstance(node, tree.Extreme):
            find = _extreme(find, node, sight)
    return find


def _filtered(find: Finder, test: "filters.Test") -> Finder:
    def passing(state: State, scope: Scope) -> Sequence[int]:
        cards = []
        for card in find(state, scope):
            if test(state, scope, card):
                cards.append(card)
        return cards

    return passing


def _extreme(find: Finder, node: tree.Extreme, sight: attributes.Sight) -> Finder:
    read, best = attributes.reader(node.stat, sight, node.printed), max if node.highest else min

    def extremes(state: State, scope: Scope) -> Sequence[int]:
        values = {c: value for c in find(state, scope) if (value := read(state, c)) is not None}
        wanted = best(values.values(), default=None)
        return [card for card, value in values.items() if value == wanted]

    return extremes


def _source(
    source: tree.HostOf | tree.AttachmentsOf | tree.Affected | tree.Payment | tree.Ref,
) -> Finder:
    match source:
        case tree.HostOf(tree.This(None)):
            return lambda state, scope: (
                (state.host[scope.source],) if scope.source in state.host else ()
            )
        case tree.HostOf(cards):
            find = finder(cards)
            return lambda state, scope: [
                *{state.host[card]: None for card in find(state, scope) if card in state.host}
            ]
        case tree.AttachmentsOf(cards):
            find = finder(cards)
            return lambda state, scope: [
                card for host in find(state, scope) for card in state.attached.get(host, ())
            ]
        case tree.Affected(verb):
            return finder(tree.Ref(affected_by(verb)))
        case tree.Payment(newcomer):
            find = finder(newcomer)
            return lambda state, scope: [
                payer for card in find(state, scope) for payer in state.paid.get(card, ())
            ]
        case _:
            return finder(source)


def _area(area: tree.Area, noun: tree.Noun) -> Finder:
    look_up = places.places(area.places)
    step = -1 if any(place.zone == "deck_top" for place in area.places) else 1

    def in_any(state: State, scope: Scope) -> list[int]:
        return [card for place in look_up(scope) for card in state.zones[place][::step]]

    def in_one(state: State, scope: Scope) -> list[int]:
        return state.zones[by_seat[scope.seat][0]][::step]

    def in_several(state: State, scope: Scope) -> list[int]:
        return reduce(iadd, getters[scope.seat](state.zones), [])

    by_seat = [look_up(Scope(NOBODY, seat)) for seat in SEATS]
    standing = in_any
    if all(place.side != "that" for place in area.places):
        getters = [itemgetter(*there) for there in by_seat]
        standing = in_one if len(by_seat[0]) == 1 else in_several if step == 1 else in_any

    def of_form(state: State, scope: Scope) -> list[int]:
        cards = []
        for card in standing(state, scope):
            if state.form[card] == wanted:
                cards.append(card)
        return cards

    def attachments(state: State, scope: Scope) -> list[int]:
        attached = state.attached
        if not attached:
            return []
        return [card for host in standing(state, scope) for card in attached.get(host, ())]

    zones = {zone for place in area.places for zone in places.ZONES[place.zone]}
    wanted = FACE_DOWN if noun == "face_down" else CHARACTER
    if noun == "attachment":
        return attachments
    if noun == "card" and min(zones) < HAND:
        return lambda state, scope: standing(state, scope) + attachments(state, scope)
    return of_form if noun == "face_down" or BASE in zones else standing
