"""The sides and places that a text names, which depend on whose text it is."""

from collections.abc import Callable, Iterable
from typing import Final

from rules.hero_rush.engine import zones
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.text import tree

THAT_PLAYER: Final = "that player"  # a key of `Scope.numbers`

_BATTLE: Final = (zones.VANGUARD, zones.FLANK1, zones.FLANK2, zones.REARGUARD)
_FIELD: Final = (*_BATTLE, zones.BASE)
ZONES: Final[dict[tree.Zone, tuple[int, ...]]] = {
    "field": _FIELD,
    "battle": _BATTLE,
    "vanguard": (zones.VANGUARD,),
    "flank": (zones.FLANK1, zones.FLANK2),
    "rearguard": (zones.REARGUARD,),
    "base": (zones.BASE,),
    "hand": (zones.HAND,),
    "deck": (zones.DECK,),
    "deck_top": (zones.DECK,),
    "deck_bottom": (zones.DECK,),
    "retreat": (zones.RETREAT,),
    "void": (zones.VOID,),
    "timeline": (zones.TIMELINE,),
    "anywhere": (*_FIELD, zones.HAND, zones.DECK, zones.RETREAT, zones.VOID),
}

Lookup = Callable[[Scope], tuple[int, ...]]
Chooser = Callable[[State, Scope, int], int]


def seats(side: tree.Side) -> Lookup:
    if side == "that":
        return lambda scope: (scope.numbers.get(THAT_PLAYER, scope.seat),)
    by_seat = [_seats(side, seat, seat) for seat in zones.SEATS]
    return lambda scope: by_seat[scope.seat]


def chooser(side: tree.Side) -> Chooser:
    """Who makes a choice about a card."""
    if side == "own":
        return lambda state, scope, card: state.where[card] & 1
    named = seats(side)
    return lambda state, scope, card: named(scope)[0]


def places(named: Iterable[tree.Place]) -> Lookup:
    named = tuple(named)

    def seen_from(you: int, that: int) -> tuple[int, ...]:
        found = (z + s for p in named for s in _seats(p.side, you, that) for z in ZONES[p.zone])
        return tuple(dict.fromkeys(found))

    table = [[seen_from(you, that) for that in zones.SEATS] for you in zones.SEATS]
    if any(place.side == "that" for place in named):
        return lambda scope: table[scope.seat][scope.numbers.get(THAT_PLAYER, scope.seat)]
    by_seat = [row[0] for row in table]
    return lambda scope: by_seat[scope.seat]


def names_a_hand(node: tree.Node) -> bool:
    return any(isinstance(part, tree.Place) and part.zone == "hand" for part in tree.walk(node))


def either_side(zone: tree.Zone) -> frozenset[int]:
    return frozenset(place + seat for place in ZONES[zone] for seat in zones.SEATS)


def _seats(side: tree.Side, you: int, that: int) -> tuple[int, ...]:
    return {"you": (you,), "enemy": (1 - you,), "that": (that,)}.get(side, (you, 1 - you))
