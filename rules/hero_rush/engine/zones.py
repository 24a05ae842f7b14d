"""Places as small numbers. A seat's place is `ZONE + seat`, so `place & 1` is its side.

The order matters: `place < BASE` is the battle zone and `place < HAND` is the field.
"""

from typing import Final

from rules.core.views import zone_key

VANGUARD: Final = 0
FLANK1: Final = 2
FLANK2: Final = 4
REARGUARD: Final = 6
BASE: Final = 8
HAND: Final = 10
DECK: Final = 12  # a pile's top card is the last of its list
RETREAT: Final = 14
VOID: Final = 16
TIMELINE: Final = 18
RUSH: Final = 20

NAMES: Final = {
    VANGUARD: "vanguard",
    FLANK1: "flank1",
    FLANK2: "flank2",
    REARGUARD: "rearguard",
    BASE: "base",
    HAND: "hand",
    DECK: "deck",
    RETREAT: "retreat",
    VOID: "void",
    TIMELINE: "timeline",
    RUSH: "rush",
}
SEATS: Final = (0, 1)
KEYS: Final = tuple(zone_key(seat, name) for name in NAMES.values() for seat in SEATS)
PLACE_OF: Final = {key: place for place, key in enumerate(KEYS)}

# Each of these is indexed by seat.
SLOTS: Final = tuple(tuple(range(seat, BASE, 2)) for seat in SEATS)
FIELD: Final = tuple(tuple(range(seat, HAND, 2)) for seat in SEATS)
ROWS: Final = tuple(((VANGUARD + s,), (FLANK1 + s, FLANK2 + s), (REARGUARD + s,)) for s in SEATS)

# Each of these is indexed by place.
ROW: Final = (0, 0, 1, 1, 1, 1, 2, 2)
CAPACITY: Final = (1,) * BASE + (6, 6)


def zone_of(place: int) -> int:
    return place & ~1
