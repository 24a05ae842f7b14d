"""One seat's view of a match."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.core.effects import phrases
from rules.core.effects.board import ATTACHED, FACE_DOWN, HAND, TURNED
from rules.core.effects.hidden import knows
from rules.core.views import REFEREE, CardView, View, ZoneView
from rules.core.wording import Text, listed, mention

if TYPE_CHECKING:
    from rules.core.effects.machine import EffectMatch


def view(match: "EffectMatch", seat: int) -> View:
    board = match.board
    asked = match.to_act is not None and seat in (match.to_act, REFEREE)
    return View(
        seat,
        match.turn,
        board.active,
        board.phase,
        match.PHASES[board.phase],
        match.to_act,
        _zones(match, seat),
        [counter for each in range(match.seats) for counter in match.counters_shown(each)],
        match.question.prompt(match, match.moves) if asked else None,
        match.outcome,
    )


def _zones(match: "EffectMatch", viewer: int) -> list[ZoneView]:
    board = match.board
    zones: dict[tuple[str, int | None], ZoneView] = {}
    for name, zone in match.ZONES.items():
        if name == ATTACHED:
            continue
        for owner in (None,) if zone.shared else range(match.seats):
            zones[name, owner] = ZoneView(name, zone.label, owner, 0)
    for (name, owner), home in zones.items():
        pile, sight = board.pile(name, owner or 0), match.ZONES[name].sight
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
    return CardView(card, match.board.codes[card])


def _card(match: "EffectMatch", viewer: int, card: int) -> CardView:
    board = match.board
    known = knows(match, viewer, card)
    shown = face(match, card) if known else CardView(card)
    shown.face_down = bool(board.flags[card] & FACE_DOWN)
    shown.turned = bool(board.flags[card] & TURNED)
    if known:
        shown.marks = match.marks(card)
    in_play = match.is_in_play(card)
    if known and match.has_values(card) and (in_play or board.place[card] == HAND):
        shown.stats = {stat: match.value(card, stat) for stat in match.STATS}
    if not in_play:
        return shown
    if damage := board.damage.get(card):
        shown.counters = {"damage": damage}
    if card == board.attacker:
        shown.marks["attacker"] = phrases.ATTACKER
    elif card == board.defender:
        shown.marks["defender"] = phrases.DEFENDER
    shown.attached = [_card(match, viewer, item) for item in board.attached_to(card)]
    return shown


def names(match: "EffectMatch", cards: Iterable[int]) -> Text:
    return listed(mention(match.board.codes[card]) for card in cards)
