"""One seat's view of a match."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.core.effects import wording
from rules.core.effects.state import ATTACHED, FACE_DOWN, HAND, TURNED
from rules.core.views import REFEREE, CardView, Counter, View, ZoneView
from rules.core.wording import Text, listed, mention

if TYPE_CHECKING:
    from rules.core.effects.match import EffectMatch


def knows(match: "EffectMatch", seat: int, card: int) -> bool:
    if seat == REFEREE:
        return True
    state = match.state
    sight = match.ZONES[state.place[card]].sight
    if sight == "all" and not state.flags[card] & FACE_DOWN:
        return True
    if seat < 0 or sight == "none":
        return False
    return state.owner[card] == seat or bool(state.seen.get(card, 0) >> seat & 1)


def view(match: "EffectMatch", seat: int) -> View:
    state = match.state
    asked = match.to_act is not None and seat in (match.to_act, REFEREE)
    return View(
        seat,
        match.turn,
        state.active,
        state.phase,
        match.PHASES[state.phase],
        match.to_act,
        _zones(match, seat),
        [
            Counter(name, match.counter_label(name), each, counters[name])
            for each, counters in enumerate(state.counters)
            for name in match.counters_shown(each)
        ],
        match.question.prompt(match, match.moves) if asked else None,
        match.outcome,
    )


def _zones(match: "EffectMatch", viewer: int) -> list[ZoneView]:
    state = match.state
    zones: dict[tuple[str, int | None], ZoneView] = {}
    for name, zone in match.ZONES.items():
        if name == ATTACHED:
            continue
        for owner in (None,) if zone.shared else range(match.seats):
            zones[name, owner] = ZoneView(name, zone.label, owner, 0)
    for (name, owner), home in zones.items():
        pile, sight = state.pile(name, owner or 0), match.ZONES[name].sight
        if not (viewer == REFEREE or sight == "all" or (sight == "owner" and owner == viewer)):
            home.count = len(pile)
            continue
        for card in reversed(pile) if is_stack(match, name) else pile:
            shown = zones[match.shown_in(card), owner]
            shown.cards.append(_card(match, viewer, card))
            shown.count += 1
    return list(zones.values())


def is_stack(match: "EffectMatch | type[EffectMatch]", zone: str) -> bool:
    """Whether a zone is listed from its top card down."""
    return zone == match.DISCARD or match.ZONES[zone].sight == "none"


def face(match: "EffectMatch", card: int) -> CardView:
    return CardView(card, match.state.codes[card])


def _card(match: "EffectMatch", viewer: int, card: int) -> CardView:
    state = match.state
    known = knows(match, viewer, card)
    shown = face(match, card) if known else CardView(card)
    shown.face_down = bool(state.flags[card] & FACE_DOWN)
    shown.turned = bool(state.flags[card] & TURNED)
    if known:
        shown.marks = match.marks(card)
    in_play = match.is_in_play(card)
    if known and match.has_values(card) and (in_play or state.place[card] == HAND):
        shown.stats = {stat: match.value(card, stat) for stat in match.STATS}
    if not in_play:
        return shown
    if damage := state.damage.get(card):
        shown.counters = {"damage": damage}
    if card == state.attacker:
        shown.marks["attacker"] = wording.ATTACKER
    elif card == state.defender:
        shown.marks["defender"] = wording.DEFENDER
    shown.attached = [_card(match, viewer, item) for item in state.attached_to(card)]
    return shown


def names(match: "EffectMatch", cards: Iterable[int]) -> Text:
    return listed(mention(match.state.codes[card]) for card in cards)
