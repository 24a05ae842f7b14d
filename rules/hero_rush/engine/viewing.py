"""What one seat may see of a state."""

from typing import Final

from rules.core.views import REFEREE, CardView, Counter, View, ZoneView
from rules.core.wording import Text
from rules.hero_rush.engine import labels
from rules.hero_rush.engine.flags import ATTACKED
from rules.hero_rush.engine.printed import STAND_INS
from rules.hero_rush.engine.records import CHARACTER, FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, HAND, NAMES, RUSH, SEATS, TIMELINE, zone_of

SCORE: Final = Text("Rush Points", "冲击卡")
SUMMONS_LEFT: Final = Text("Summons left", "剩余号召")
ATTACKER: Final = Text("Attacking", "攻击中")
TARGET: Final = Text("Target", "攻击目标")
HAS_ATTACKED: Final = Text("Has attacked", "已攻击")
WOUNDED: Final = Text("Wounded", "受伤")
ON_LOAN: Final = Text("The other player’s card", "对方拥有的卡")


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
        phase_label=labels.PHASES[state.phase],
        to_act=state.to_act,
        zones=[_zone(state, seat, zone + side) for side in SEATS for zone in NAMES],
        counters=counters,
        outcome=state.outcome,
    )


def known_as(state: State, seat: int, card: int) -> int:
    return card if seat == REFEREE else state.handle(seat, card)


def is_laid_out(seat: int, place: int) -> bool:
    """Whether a seat's view has the cards of a place, and not only their number."""
    zone = zone_of(place)
    return seat == REFEREE or (place & 1 == seat if zone == HAND else zone not in (DECK, RUSH))


def card_view(state: State, seat: int, card: int, is_shown: bool = False) -> CardView:
    """A card that the seat is entitled to read, or a face-down one, unless that `is_shown`."""
    shown = CardView(known_as(state, seat, card), face_down=state.form[card] == FACE_DOWN)
    if shown.face_down and seat not in (REFEREE, state.where[card] & 1) and not is_shown:
        return shown
    key = state.keys[card]
    if key in STAND_INS:
        shown.marks[key] = STAND_INS[key]
    if key not in STAND_INS or seat == REFEREE:
        shown.code = key
    if state.printed[card].is_character and not shown.face_down:
        shown.stats = {stat: getattr(state, stat)[card] for stat in labels.STATS}
        shown.marks |= _marks(state, card)
        shown.attached = [card_view(state, seat, other) for other in state.attached.get(card, ())]
    return shown


def _zone(state: State, seat: int, place: int) -> ZoneView:
    zone, cards = zone_of(place), state.zones[place]
    shown = ZoneView(NAMES[zone], labels.ZONES[zone], place & 1, len(cards))
    if is_laid_out(seat, place):
        order = cards[::-1] if zone in (DECK, RUSH) else cards
        shown.cards = [card_view(state, seat, card) for card in order]
    return shown


def _marks(state: State, card: int) -> dict[str, Text]:
    flags = state.flags[card]
    marks = (
        {key: name for key, (flag, name) in labels.FLAGS.items() if flags & flag} if flags else {}
    )
    if state.where[card] >= HAND:
        return marks
    for modifier in state.clauses:
        if modifier.card == card and modifier.how in labels.CLAUSES:
            marks[modifier.how] = labels.CLAUSES[modifier.how]
    if card == state.attacker:
        marks["attacker"] = ATTACKER
    elif state.history[card] & ATTACKED:
        marks["attacked"] = HAS_ATTACKED
    if card == state.target:
        marks["target"] = TARGET
    if state.form[card] == CHARACTER and state.is_wounded(card):
        marks["wounded"] = WOUNDED
    if state.owner[card] != state.where[card] & 1:
        marks["on_loan"] = ON_LOAN
    return marks
