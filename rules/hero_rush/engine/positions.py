"""Setting up a described position. `describing` does the reverse, in the same words."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any, Final

from rules.core.positions import (
    BAD_VALUE,
    LARGEST,
    MISPLACED,
    Placed,
    Position,
    check_cards,
    number,
    require,
)
from rules.core.scenarios.file import flag
from rules.core.views import Outcome, zone_key
from rules.core.wording import Refusal, Text
from rules.hero_rush.construction import RUSH_DECK_SIZE
from rules.hero_rush.engine import flags, links, setup, triggers, turn, values, wording
from rules.hero_rush.engine.definitions import Definitions
from rules.hero_rush.engine.records import (
    ATTACHMENT,
    BLANK_RUSH_POINT,
    CHARACTER,
    DUMMY,
    FACE_DOWN,
    NOBODY,
    STAND_INS,
    Modifier,
)
from rules.hero_rush.engine.setup import S
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import (
    BASE,
    CAPACITY,
    DECK,
    HAND,
    KEYS,
    PLACE_OF,
    ROWS,
    RUSH,
    SEATS,
    SLOTS,
    TIMELINE,
    zone_of,
)

SPARE_DECK: Final = 20  # dummies, for a seat whose deck the position leaves out
ORDINARY_TURN: Final = 3
MAX_CHANGES: Final = 20  # listed for one value of one card
FIRST_STEPS: Final = {
    "mulligan": "mulligan",
    "start": "start",
    "draw": "draw",
    "action": "action",
    "battle": "reposition",
    "response": "response",
    "end": "end",
}
HISTORY: Final = {
    "entered": flags.ENTERED,
    "moved": flags.BASE_MOVED | flags.USED_MOVE,
    "base_moved": flags.BASE_MOVED,
    "battle_moved": flags.BATTLE_MOVED,
    "attacked": flags.ATTACKED,
    "attacked_twice": flags.ATTACKED | flags.ATTACKED_TWICE,
    "held_back": flags.HELD_BACK,
    "was_attacked": flags.WAS_ATTACKED,
    "intercepted": flags.INTERCEPTED,
}
PLAYER_HISTORY: Final = {
    "summoned": flags.SUMMONED,
    "deployed": flags.DEPLOYED,
    "responded": flags.RESPONDED,
    "attacked": flags.DECLARED_ATTACK,
    **{f"skips_{phase}": bit for phase, bit in flags.SKIPS.items()},
}
CHANGES: Final = {stat: f"{stat}_change" for stat in values.STATS}
SETS: Final = {stat: f"{stat}_set" for stat in values.STATS}
MODIFIERS: Final = (*CHANGES.values(), *SETS.values(), "loses", *wording.FLAGS)
CARD_STATES: Final = (
    "face_down", "owner", "used", "attacker", "target", "lasting", *HISTORY, *MODIFIERS,
    *links.STATES,
)  # fmt: skip
# The greatest value of each counter.
COUNTERS: Final = {
    "score": RUSH_DECK_SIZE,
    "summons": 99,
    "won": 1,
    "row": len(ROWS[0]),
    "opening": len(SLOTS[0]),
    **dict.fromkeys(
        ("goldfish", "endless", "kept", "ended", "responder", "passed", *PLAYER_HISTORY), 1
    ),
}

OVERFULL: Final = Text("{zone} holds at most {limit}.", "{zone}最多容纳{limit}张卡。")
NOT_IN_BASE: Final = Text(
    "{key} cannot be face down there: only a card in the Base can.",
    "{key}不能在此盖放：盖卡只存在于基地。",
)
NOT_A_HOST: Final = Text(
    "{key} cannot have attachments: only a character on the field can.",
    "{key}不能拥有结附卡：只有场上的角色可以。",
)
NO_BATTLE: Final = Text(
    "A battle in progress needs the battle phase and an attacker.",
    "进行中的战斗需要处于战斗阶段，并有攻击角色。",
)
WAS_OVER: Final = Text("The position is that of a finished game.", "此局面的对局已结束。")
OVERLONG: Final = Text("{word} lists at most {limit} values.", "{word}最多列出{limit}个值。")


def arrange(
    kind: type[S], definitions: Definitions, position: Position, settings: dict[str, Any]
) -> S:
    require(position.phase or "action", FIRST_STEPS)
    require(position.active, SEATS)
    for key in position.zones:
        require(key, KEYS)
    for key, value in position.counters.items():
        require(key, [zone_key(seat, name) for seat in SEATS for name in COUNTERS])
        number(key, value, 0, COUNTERS[key.partition(".")[2]])
    check_cards(position, definitions.pool, STAND_INS)
    spots = sorted(_spots(position), key=lambda spot: spot[0].id)
    for placed, place, form in spots:
        _check_card(definitions, placed, place, form)
    state = kind(
        keys=tuple(placed.code for placed, _, _ in spots),
        owner=tuple(_owner(placed, place) for placed, place, _ in spots),
        zones=[_zone(position, place) for place in range(len(KEYS))],
        form=[form for _, _, form in spots],
        history=[_bits(placed.state, HISTORY) for placed, _, _ in spots],
        seed=position.seed,
        attached={p.id: tuple(a.id for a in p.attached) for p, _, _ in spots if p.attached},
        **settings,
    )
    _set_turn(state, position)
    _set_battle(state, spots)
    _fill_piles(state, position)
    setup.complete(state, definitions)
    state.changed = flags.EVERYTHING
    linked = links.read(state, position)
    for card in linked:
        card.set_history()
    values.refresh(state)
    for _ in range(2):  # a continuous set that the modifiers bring about ends some of them
        state.modifiers = []
        for placed, place, _form in spots:
            _set_modifiers(state, placed, place & 1)
        for card in linked:
            card.set_gifts()
        values.refresh(state)
    for card in linked:
        card.order_sets()
    values.refresh(state)
    for placed, _, _ in spots:
        _set_uses(state, placed)
    state.outcome = _outcome(position)
    state.events.clear()  # a position is where things stand, and sets nothing off
    state.log = []
    return state


def is_pile(place: int) -> bool:
    return zone_of(place) in (DECK, RUSH)


def _bits(facts: dict[str, Any], table: dict[str, int]) -> int:
    bits = 0
    for name in table.keys() & facts.keys():
        bits |= table[name] if facts[name] else 0
    return bits


def _spots(position: Position) -> Iterator[tuple[Placed, int, int]]:
    """Each card, with its place and its form."""
    for key, cards in position.zones.items():
        for placed in cards:
            yield placed, PLACE_OF[key], FACE_DOWN if placed.state.get("face_down") else CHARACTER
            for attachment in placed.attached:
                yield attachment, PLACE_OF[key], ATTACHMENT


def _check_card(definitions: Definitions, placed: Placed, place: int, form: int) -> None:
    for name in placed.state:
        require(name, CARD_STATES)
    if definitions.of(placed.code).is_character == (place >= TIMELINE):
        raise Refusal(MISPLACED.format(code=placed.code, zone=KEYS[place]))
    if placed.state.get("face_down") and (form != FACE_DOWN or zone_of(place) != BASE):
        raise Refusal(NOT_IN_BASE.format(key=placed.code))
    if placed.attached and (form != CHARACTER or place >= HAND):
        raise Refusal(NOT_A_HOST.format(key=placed.code))


def _owner(placed: Placed, place: int) -> int:
    if "owner" not in placed.state or place >= HAND:
        return place & 1
    require(placed.state["owner"], ("p1", "p2"))
    return int(placed.state["owner"] == "p2")


def _zone(position: Position, place: int) -> list[int]:
    cards = [placed.id for placed in position.zones.get(KEYS[place], ())]
    limit = CAPACITY[place] if place < HAND else setup.MAX_PILE
    if len(cards) > limit:
        raise Refusal(OVERFULL.format(zone=KEYS[place], limit=limit))
    return cards[::-1] if is_pile(place) else cards


def _set_turn(state: State, position: Position) -> None:
    state.phase = position.phase or "action"
    state.step = FIRST_STEPS[state.phase]
    ordinary = 1 if state.phase == "mulligan" else ORDINARY_TURN + position.active
    state.turn = number("turn", position.turn or ordinary, 1, turn.MAX_TURNS)
    state.active = position.active
    state.first = (position.active + state.turn - 1) % 2
    counters = [
        {
            name: position.counters[key]
            for name in COUNTERS
            if (key := zone_key(seat, name)) in position.counters
        }
        for seat in SEATS
    ]
    state.player_history = [_bits(own, PLAYER_HISTORY) for own in counters]
    state.goldfish = (bool(counters[0].get("goldfish")), bool(counters[1].get("goldfish")))
    endless = [bool(own.get("goldfish") or own.get("endless")) for own in counters]
    state.cannot_deck_out = (endless[0], endless[1])
    ours, theirs = counters[state.active], counters[1 - state.active]
    state.summons_left = ours.get("summons", turn.summons_allowed(state))
    if state.phase == "mulligan" and theirs.get("kept"):
        state.first = 1 - state.active
    if state.phase == "battle" and ours.get("row"):
        state.step, state.row = "attack", ours["row"] - 1
    if state.phase == "end" and ours.get("ended"):
        state.step = "discard"
    if theirs.get("opening"):
        state.target = KEYS[SLOTS[1 - state.active][theirs["opening"] - 1]]
    state.responder = state.active if ours.get("responder") else 1 - state.active
    state.passes = counters[1 - state.responder].get("passed", 0)


def _outcome(position: Position) -> Outcome | None:
    won = [seat for seat in SEATS if position.counters.get(zone_key(seat, "won"))]
    return Outcome(() if won[1:] else tuple(won), WAS_OVER) if won else None


def _fill_piles(state: State, position: Position) -> None:
    """Add stand-ins for the decks and Rush Points that a position need not list."""

    def add(key: str, place: int, count: int) -> None:
        cards = range(len(state.keys), len(state.keys) + count)
        state.zones[place][:0] = cards
        state.keys += (key,) * len(cards)
        state.owner += (place & 1,) * len(cards)
        state.form += [CHARACTER] * len(cards)
        state.history += [0] * len(cards)

    for seat in SEATS:
        score = position.counters.get(zone_key(seat, "score"), 0)
        add(BLANK_RUSH_POINT, TIMELINE + seat, score - len(state.zones[TIMELINE + seat]))
        if not state.goldfish[seat]:
            rush_points = len(state.zones[TIMELINE + seat]) + len(state.zones[RUSH + seat])
            add(BLANK_RUSH_POINT, RUSH + seat, RUSH_DECK_SIZE - rush_points)
            if KEYS[DECK + seat] not in position.zones and not state.cannot_deck_out[seat]:
                add(DUMMY, DECK + seat, SPARE_DECK)


def _set_battle(state: State, spots: list[tuple[Placed, int, int]]) -> None:
    for placed, _, _ in spots:
        if placed.state.get("attacker"):
            state.attacker = placed.id
            state.history[placed.id] |= flags.ATTACKED
        if placed.state.get("target"):
            state.target = placed.id
    if state.attacker == NOBODY and state.target is None:
        return
    if state.phase != "battle" or state.attacker == NOBODY:
        raise Refusal(NO_BATTLE)
    state.step = "battle_response"
    state.targeted = () if state.target is None else (state.target,)


def _set_modifiers(state: State, placed: Placed, seat: int) -> None:
    card, lasting = placed.id, placed.state.get("lasting", {})
    if not isinstance(lasting, dict):
        raise Refusal(BAD_VALUE.format(value=lasting, name="lasting"))
    for name in lasting:
        require(name, MODIFIERS)
    for how, names in (("set", SETS), ("add", CHANGES)):  # a set would end the adds before it
        for facts in (placed.state, lasting):
            for stat, name in names.items():
                for value in _several(facts, name):
                    amount = number(name, value, -LARGEST, LARGEST)
                    parts: Any = (card, how, stat, amount, NOBODY, seat, None, facts is lasting)
                    values.add(state, Modifier(*parts))
    for facts in (placed.state, lasting):
        for name, (bit, _) in wording.FLAGS.items():
            if flag(facts.get(name)):
                values.add(state, values.status(card, bit, seat, facts is lasting))
        for keyword in _several(facts, "loses"):
            require(keyword, tuple(flags.KEYWORDS))
            bit = flags.KEYWORDS[keyword]
            values.add(state, Modifier(card, "lose", "", bit, NOBODY, seat, None, facts is lasting))


def _set_uses(state: State, placed: Placed) -> None:
    """One number is for all of a card's limited abilities; a list has one for each."""
    counts = [number("used", count, -999, 9) for count in _several(placed.state, "used")]
    limited = [ability for ability in state.index.abilities.get(placed.id, ()) if ability.limit]
    for ability, count in zip(limited, cycle(counts)):
        triggers.count_uses(state, placed.id, ability.name, count)


def _several(facts: dict[str, Any], name: str) -> list[Any]:
    value = facts.get(name, [])
    if isinstance(value, list) and len(value) > MAX_CHANGES:
        raise Refusal(OVERLONG.format(word=name, limit=MAX_CHANGES))
    return value if isinstance(value, list) else [value]
