"""The card states of a position that point at other cards, written and read.

A file gives cards new ids, so a card is named by where it is listed: "p1.base 2", or
"p1.base 2 1" for that card's first attachment.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct

from rules.core.positions import BAD_VALUE, LARGEST, Placed, Position, require
from rules.core.views import seat_word
from rules.core.wording import Refusal
from rules.hero_rush.engine import values
from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.records import NOBODY, Clause, Modifier
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND, KEYS, SEATS
from rules.hero_rush.text import tree

_ON_A_PLAYER: Final = ("pay", "summon", "response_summon", "deploy", "place")
# The node from which the test of each kind of modifier is compiled, where it can have one.
_TESTS: Final[dict[str, type | None]] = {
    "attack_only": tree.AttackOnly,
    "second_attack": tree.AttackOnly,
    "stays": tree.Stays,
    "immune": tree.Immune,
    "distance": tree.Distance,
    **dict.fromkeys(("borrow", "resize", "multiply")),
    **dict.fromkeys(_ON_A_PLAYER, tree.Forbid),
}
_STATS: Final = {
    "stays": ("", "trim", "cover", "return", "move", "swap"),
    **dict.fromkeys(("resize", "multiply"), tuple(sorted(values.STAT_EVENTS))),
}
_SEATS: Final = tuple(map(seat_word, SEATS))
Addresses = Annotated[list[str], Meta(max_length=200)]


class Gift(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A one-shot modifier that has no word of its own. It is listed on the card that made it."""

    what: str
    to: str  # a card, or a seat
    by: Literal["p1", "p2"]
    stat: str = ""
    value: Annotated[int, Meta(ge=-LARGEST, le=LARGEST)] = 0
    test: str = ""  # the card's number, the line of its text, and which of that line's tests
    cards: dict[str, Addresses] = {}  # those that the test refers to
    lasting: bool = False


class Links(Struct, omit_defaults=True):
    gave: Annotated[list[Gift], Meta(max_length=200)] = []
    set_by: dict[tree.StatName, Addresses] = {}  # the continuous effects, oldest first
    paid_with: Addresses = []
    targeted: Addresses = []  # by an attacker, earlier in this battle; a zone for an Opening


STATES: Final = Links.__struct_fields__


def needs_a_gift(modifier: Modifier) -> bool:
    return modifier.how in _TESTS and (modifier.how != "second_attack" or bool(modifier.clause))


def write(state: State, position: Position) -> None:
    listed = dict(_listed(position))
    address = {placed.id: where for where, placed in listed.items()}
    for placed in listed.values():
        placed.state |= msgspec.to_builtins(_links_of(state, placed.id, address))


def read(state: State, position: Position) -> list["Reader"]:
    """The cards that have links, each ready to be set."""
    ids = {where: placed.id for where, placed in _listed(position)}
    return [
        Reader(state, placed, ids)
        for _, placed in _listed(position)
        if not placed.state.keys().isdisjoint(STATES)
    ]


class Reader:
    def __init__(self, state: State, placed: Placed, ids: dict[str, int]) -> None:
        self.state, self.card, self.ids = state, placed.id, ids
        try:
            self.links = msgspec.convert(placed.state, Links)
        except msgspec.ValidationError as error:
            raise Refusal(BAD_VALUE.format(value=error, name=placed.code)) from error

    def set_history(self) -> None:
        state, links = self.state, self.links
        if links.paid_with:
            state.paid[self.card] = self._cards(links.paid_with)
        if self.card == state.attacker:
            earlier = [w if w in KEYS else self._cards([w])[0] for w in links.targeted]
            state.targeted = (*earlier, *state.targeted)

    def set_gifts(self) -> None:
        for gift in self.links.gave:
            values.add(self.state, self._modifier(gift))

    def order_sets(self) -> None:
        state = self.state
        for stat, sources in self.links.set_by.items():
            named = dict.fromkeys((self.card, stat, source) for source in self._cards(sources))
            others = [each for each in state.ongoing_sets if each not in named]
            state.ongoing_sets = (*others, *(each for each in named if each in state.ongoing_sets))

    def _modifier(self, gift: Gift) -> Modifier:
        require(gift.what, _TESTS)
        if gift.what == "borrow" and gift.stat not in self.state.keys:
            raise Refusal(BAD_VALUE.format(value=gift.stat, name="stat"))
        if gift.what != "borrow":
            require(gift.stat, _STATS.get(gift.what, ("",)))
        if gift.what in _ON_A_PLAYER:
            require(gift.to, _SEATS)
            card, value = NOBODY, _SEATS.index(gift.to)
        else:
            (card,), value = self._cards([gift.to]), gift.value
        how: Any = gift.what
        seat, clause = _SEATS.index(gift.by), self._test(gift)
        return Modifier(card, how, gift.stat, value, self.card, seat, clause, gift.lasting)

    def _test(self, gift: Gift) -> Clause | None:
        if not gift.test:
            return None
        known = self.state.pool_definitions.clauses.get(gift.test)
        is_here = gift.test.rsplit("/", 2)[0] in self.state.keys
        if not (known and is_here and known.node is _TESTS[gift.what]):
            raise Refusal(BAD_VALUE.format(value=gift.test, name="test"))
        return Clause(gift.test, {name: self._cards(each) for name, each in gift.cards.items()})

    def _cards(self, addresses: list[str]) -> tuple[int, ...]:
        for where in addresses:
            if where not in self.ids:
                raise Refusal(BAD_VALUE.format(value=where, name=self.state.keys[self.card]))
        return tuple(self.ids[where] for where in addresses)


def _listed(position: Position) -> Iterator[tuple[str, Placed]]:
    for key, cards in position.zones.items():
        for number, placed in enumerate(cards, 1):
            yield f"{key} {number}", placed
            for inner, attachment in enumerate(placed.attached, 1):
                yield f"{key} {number} {inner}", attachment


def _links_of(state: State, card: int, address: dict[int, str]) -> Links:
    given = [m for m in state.modifiers if m.source == card and needs_a_gift(m)]
    links = Links([_gift(modifier, address) for modifier in given])
    for stat in values.STATS:
        sources = [address[each[2]] for each in state.ongoing_sets if each[:2] == (card, stat)]
        if sources[1:]:
            links.set_by[stat] = sources
    if state.where[card] < HAND and any(map(_recalls_payment, state.index.abilities.get(card, ()))):
        links.paid_with = [address[payer] for payer in state.paid.get(card, ())]
    if card == state.attacker and state.outcome is None:
        earlier = [target for target in state.targeted if target != state.target]
        links.targeted = [each if isinstance(each, str) else address[each] for each in earlier]
    return links


def _gift(modifier: Modifier, address: dict[int, str]) -> Gift:
    on_a_player = modifier.card == NOBODY
    to = _SEATS[modifier.value] if on_a_player else address[modifier.card]
    by: Any = _SEATS[modifier.seat]
    gift = Gift(modifier.how, to, by, modifier.stat, lasting=modifier.lasting)
    gift.value = 0 if on_a_player else modifier.value
    if clause := modifier.clause:
        gift.test = clause.name
        gift.cards = {name: [address[c] for c in cards] for name, cards in clause.bound.items()}
    return gift


def _recalls_payment(ability: Ability) -> bool:
    """Whether it may ask after the payment later than the card's arrival."""
    events = ability.tree.events
    on_arrival = events and all(isinstance(event, tree.Arrives) for event in events)
    return not on_arrival and any(isinstance(n, tree.Payment) for n in tree.walk(ability.tree))
