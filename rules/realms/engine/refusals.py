"""Why a move is not open, in the words of the rule that closes it."""

from typing import Any

from rules.core.effects.match import EffectMatch
from rules.core.effects.state import HAND, TURNED
from rules.core.effects.views import knows
from rules.core.effects.wording import ANSWER_FIRST, NO_TARGET, NOT_YOURS
from rules.core.match import NOT_OFFERED
from rules.core.wording import Text
from rules.realms.engine import mana, wording
from rules.realms.engine.definitions import Price
from rules.realms.engine.zones import HEROES
from rules.realms.terms import MANA, SPELL, price_text


def why_not(match: EffectMatch, seat: int, move: Any) -> Text:
    state = match.state
    if seat != match.to_act or len(move) < 2:
        return NOT_OFFERED
    verb, card = move[:2]
    verbs = {offered[0] for offered in match.moves}
    if "target" in verbs:
        return wording.DEFENDERS_FIRST
    if card not in range(len(state.codes)):
        return NOT_OFFERED
    if not verbs & {"end", "next", "submit"}:
        return ANSWER_FIRST
    if not knows(match, seat, card) or state.owner[card] != seat:
        return NOT_YOURS
    zone, definition = state.place[card], match.definitions[card]
    if zone == MANA and state.flags[card] & TURNED:
        return wording.ALREADY_TAPPED
    if zone not in (HAND, HEROES, MANA) and not definition.abilities:
        return wording.BY_ITSELF
    if not state.counters[seat]["moves"]:
        return wording.NO_MOVES
    if zone == HAND:
        return _against_playing(match, seat, card)
    if definition.abilities and (verb == "ability" or zone != HEROES):
        return _unpaid(match, seat, definition.abilities[0][1]) or NO_TARGET
    if verb == "attack" or (verb == "card" and zone == HEROES):
        return _against_attacking(match, card)
    return wording.MAIN_ONLY


def _unpaid(match: EffectMatch, seat: int, price: Price) -> Text | None:
    if mana.affords(mana.purse(match, seat), price):
        return None
    return wording.CANNOT_PAY.format(price=price_text(price))


def _against_playing(match: EffectMatch, seat: int, card: int) -> Text:
    definition, phase = match.definitions[card], match.state.phase
    if not phase.startswith("main") and not (phase == "combat" and definition.kind == SPELL):
        return wording.MAIN_ONLY
    lacking = wording.NO_BEARER if definition.attaches else NO_TARGET
    return _unpaid(match, seat, definition.price) or lacking


def _against_attacking(match: EffectMatch, hero: int) -> Text:
    if match.turn == 1:
        return wording.FIRST_TURN
    if match.state.phase != "combat":
        return wording.COMBAT_ONLY
    return wording.NOT_ATTACKING if match.state.flags[hero] & TURNED else wording.ATTACKED_ALREADY
