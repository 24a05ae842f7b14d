"""Where every card lies and what has happened to it: plain data, cheap to copy and to save."""

from typing import Any, Final, Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.wording import Text

NOBODY: Final = -1  # no card, or no seat; as an index it finds the one pile of a shared zone
HAND: Final = "hand"
ATTACHED: Final = "attached"

# The bits of State.flags.
FACE_DOWN: Final = 1
TURNED: Final = 2
ATTACKED: Final = 4
BYPASSING: Final = 8


class Zone(NamedTuple):
    label: Text
    sight: Literal["all", "owner", "none"] = "all"
    shared: bool = False
    in_play: bool = False
    noun: str = ""  # what even a face-down card here is known to be
    kinds: tuple[str, ...] = ()  # what a free move may put here


class Modifier(NamedTuple):
    """A change to a card's value, which `seat` made and which `lasts` for a time."""

    card: int
    stat: str
    by: int
    lasts: str
    seat: int


class Event(NamedTuple):
    """Something that card text can wait for. `was` has the states that the card has since lost."""

    name: str
    card: int
    seat: int
    was: tuple[str, ...] = ()


class Delayed(NamedTuple):
    """An ability that has been used and has yet to take effect."""

    source: int
    code: str
    script: int
    seat: int


class State(Struct):
    """A card is its id: an index into the first four lists. A pile's top card is its last."""

    codes: list[str]
    owner: list[int]
    place: list[str]
    flags: list[int]
    zones: dict[str, list[list[int]]]
    counters: list[dict[str, int]]
    settings: dict[str, Any]  # the table's, which never change
    seed: int
    in_play: list[int] = field(default_factory=list)  # oldest first
    damage: dict[int, int] = field(default_factory=dict)
    bearer: dict[int, int] = field(default_factory=dict)  # of each attached card
    seen: dict[int, int] = field(default_factory=dict)  # a bit for each seat that has looked
    modifiers: list[Modifier] = field(default_factory=list, name="mods")
    waiting: list[Delayed] = field(default_factory=list)
    out: list[int] = field(default_factory=list)  # seats that have lost
    active: int = 0
    phase: str = ""
    attacker: int = NOBODY
    defender: int = NOBODY
    besieged: int = NOBODY  # the seat under attack
    responses: int = 0  # abilities that have set each other off since the last action
    exposed: bool = False  # someone has seen the id of a card that is now in a hidden pile
    remembered: tuple[int, ...] = ()  # for the bots: cards that everyone saw go into a hand

    def copy(self) -> "State":
        return replace(
            self,
            codes=self.codes[:],
            owner=self.owner[:],
            place=self.place[:],
            flags=self.flags[:],
            zones={name: [pile[:] for pile in piles] for name, piles in self.zones.items()},
            counters=[counters.copy() for counters in self.counters],
            in_play=self.in_play[:],
            damage=self.damage.copy(),
            bearer=self.bearer.copy(),
            seen=self.seen.copy(),
            modifiers=self.modifiers[:],
            waiting=self.waiting[:],
            out=self.out[:],
        )

    def pile(self, zone: str, seat: int) -> list[int]:
        piles = self.zones[zone]
        return piles[seat] if len(piles) > 1 else piles[0]

    def attached_to(self, card: int) -> list[int]:
        return [item for item in self.in_play if self.bearer.get(item) == card]

    def move(
        self, layout: dict[str, Zone], card: int, zone: str, seat: int | None, flags: int
    ) -> None:
        origin = self.place[card]
        self.zones[origin][self.owner[card]].remove(card)
        if layout[origin].in_play:
            self.in_play.remove(card)
        goal = layout[zone]
        if zone == HAND and layout[origin].sight == "all" and not self.flags[card] & FACE_DOWN:
            self.remembered += (card,)
        elif origin == HAND and self.remembered:
            self._lose_track(card, in_secret=goal.sight != "all" or bool(flags & FACE_DOWN))
        self.forget(card)
        if goal.sight != "all" and layout[origin].sight == "all":
            self.exposed = True
        seat = NOBODY if goal.shared else self.owner[card] if seat is None else seat
        self.zones[zone][seat].append(card)
        self.place[card], self.owner[card], self.flags[card] = zone, seat, flags
        if goal.in_play:
            self.in_play.append(card)

    def _lose_track(self, card: int, in_secret: bool) -> None:
        """A card leaves a hand. Onlookers can no longer be sure of any that it might have been."""
        self.remembered = tuple(
            other
            for other in self.remembered
            if self.owner[other] != self.owner[card]
            or not (in_secret or self.codes[other] == self.codes[card])
        )

    def forget(self, card: int) -> None:
        """A card that changes zone is a new thing: nothing that happened to it follows it."""
        self.flags[card] = 0
        self.damage.pop(card, None)
        self.bearer.pop(card, None)
        self.seen.pop(card, None)
        if self.modifiers:
            self.modifiers = [modifier for modifier in self.modifiers if modifier.card != card]
        if card == self.attacker:
            self.attacker = NOBODY
        elif card == self.defender:
            self.defender = NOBODY

    def expire(self, *lasts: str, seat: int | None = None) -> None:
        if self.modifiers:
            self.modifiers = [
                m for m in self.modifiers if m.lasts not in lasts or seat not in (None, m.seat)
            ]

    def end_action(self) -> None:
        self.attacker = self.defender = self.besieged = NOBODY
        self.expire("action")
