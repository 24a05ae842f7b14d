"""What one seat may see of a state."""

from functools import lru_cache
from typing import Final

from rules.core.views import REFEREE, CardView, Counter, View, ZoneView
from rules.core.wording import Text
from rules.hero_rush.engine import wording
from rules.hero_rush.engine.flags import ATTACKED
from rules.hero_rush.engine.records import CHARACTER, FACE_DOWN, STAND_INS
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, HAND, NAMES, RUSH, SEATS, TIMELINE, zone_of

SCORE: Final = Text("Rush Points", "冲击卡")
SUMMONS_LEFT: Final = Text("Summons left", "剩余号召")
AIMING: Final = Text("Up next", "待攻击")
ATTACKER: Final = Text("Attacking", "攻击中")
TARGET: Final = Text("Target", "攻击目标")
HAS_ATTACKED: Final = Text("Has attacked", "已攻击")
WOUNDED: Final = Text("Wounded", "受伤")
ON_LOAN: Final = Text("The other player’s card", "对方拥有的卡")
MARKS: Final = (
    *wording.FLAGS, *wording.CLAUSES, *STAND_INS,
    "attacker", "aiming", "attacked", "target", "wounded", "on_loan",
)  # fmt: skip

_CLOSED: Final = frozenset(zone + seat for zone in (HAND, DECK, RUSH) for seat in SEATS)


def view(state: State, seat: int) -> View:
    """All but the prompt."""
    counters = [Counter("score", SCORE, s, len(state.zones[TIMELINE + s])) for s in SEATS]
    if state.phase == "action":
        counters.append(Counter("summons", SUMMONS_LEFT, state.active, state.summons_left))
    return View(
        seat=seat,
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        phase_label=wording.PHASES[state.phase],
        to_act=state.to_act,
        zones=[zone_view(state, seat, zone + side) for side in SEATS for zone in NAMES],
        counters=counters,
        outcome=state.outcome,
    )


def known_as(state: State, seat: int, card: int) -> int:
    return card if seat == REFEREE else state.handle(seat, card)


def is_laid_out(seat: int, place: int) -> bool:
    """Whether a seat's view has the cards of a place, and not only their number."""
    return place not in _CLOSED or seat == REFEREE or (seat in SEATS and place == HAND + seat)


def card_view(state: State, seat: int, card: int, is_shown: bool = False) -> CardView:
    """A card that the seat is entitled to read, or a face-down one, unless that `is_shown`."""
    key = state.keys[card]
    if state.form[card] == FACE_DOWN:
        shown = CardView(known_as(state, seat, card), face_down=True)
        if seat not in (REFEREE, state.where[card] & 1) and not is_shown:
            return shown
        shown.code = key
    elif state.is_character(card):
        stats = {"level": state.level[card], "power": state.power[card], "range": state.range[card]}
        shown = CardView(card, key, False, False, stats)
        if state.flags[card]:
            shown.marks.update(_flag_marks(state.flags[card]))
        if state.where[card] < HAND:
            _mark_on_field(state, card, shown.marks)
            for other in state.attached.get(card, ()):
                shown.attached.append(card_view(state, seat, other))
    else:
        shown = CardView(card, key)
    if key in STAND_INS:
        shown.marks = {key: STAND_INS[key], **shown.marks}
        shown.code = key if seat == REFEREE else None
    return shown


def zone_view(state: State, seat: int, place: int) -> ZoneView:
    zone, cards = zone_of(place), state.zones[place]
    shown = ZoneView(NAMES[zone], wording.ZONES[zone], place & 1, len(cards))
    if cards and is_laid_out(seat, place):
        order = cards[::-1] if zone in (DECK, RUSH) else cards
        shown.cards = [card_view(state, seat, card) for card in order]
    return shown


@lru_cache(maxsize=256)
def _flag_marks(flags: int) -> tuple[tuple[str, Text], ...]:
    return tuple((key, name) for key, (flag, name) in wording.FLAGS.items() if flags & flag)


def _mark_on_field(state: State, card: int, marks: dict[str, Text]) -> None:
    for modifier in state.clauses:
        if modifier.card == card and modifier.how in wording.CLAUSES:
            marks[modifier.how] = wording.CLAUSES[modifier.how]
    if card == state.attacker:
        marks["attacker"] = ATTACKER
    elif state.moves and state.moves[0][:2] == ("attack", card):
        marks["aiming"] = AIMING
    elif state.history[card] & ATTACKED:
        marks["attacked"] = HAS_ATTACKED
    if card == state.target:
        marks["target"] = TARGET
    if state.form[card] == CHARACTER and state.is_wounded(card):
        marks["wounded"] = WOUNDED
    if state.owner[card] != state.where[card] & 1:
        marks["on_loan"] = ON_LOAN
