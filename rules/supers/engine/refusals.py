"""Why a move is not open, in the words of the rule that closes it."""

from typing import Any

from rules.core.effects.match import EffectMatch
from rules.core.effects.state import FACE_DOWN, HAND
from rules.core.effects.views import knows
from rules.core.effects.wording import ANSWER_FIRST, NO_TARGET, NOT_YOURS
from rules.core.match import NOT_OFFERED
from rules.core.wording import Text
from rules.supers.engine import wording
from rules.supers.terms import CHAMPION, SUPER


def why_not(match: EffectMatch, seat: int, move: Any) -> Text:
    state = match.state
    if seat != match.to_act or len(move) < 2 or move[1] not in range(len(state.codes)):
        return NOT_OFFERED
    verb, card = move[:2]
    verbs = {offered[0] for offered in match.moves}
    if not (knows(match, seat, card) or match.is_in_play(card)):
        return NOT_YOURS
    if "target" in verbs:
        shielded = state.place[card] == CHAMPION and state.owner[card] != seat
        return wording.FIRST_LINE if shielded else wording.OWN_CARD
    if state.owner[card] != seat:
        return NOT_YOURS
    if not verbs & {"end", "pass"}:
        return ANSWER_FIRST
    if state.place[card] not in (HAND, CHAMPION):
        return wording.IN_DEFENSE
    if verb == "card":
        verb = _likeliest_use(match, card, "pass" in verbs)
    if "pass" in verbs and verb != "instant":
        return wording.ONLY_INSTANTS
    return _rule_against(match, seat, verb, card)


def _likeliest_use(match: EffectMatch, card: int, in_window: bool) -> str:
    definition = match.definitions[card]
    if definition.fast and (in_window or definition.kind not in (SUPER, CHAMPION)):
        return "instant"
    return (
        "attack" if definition.kind == SUPER else "flip" if definition.kind == CHAMPION else "use"
    )


def _rule_against(match: EffectMatch, seat: int, verb: str, card: int) -> Text:
    definition, counters = match.definitions[card], match.state.counters[seat]
    face_down = match.state.flags[card] & FACE_DOWN
    if verb == "attack":
        if definition.kind not in (SUPER, CHAMPION):
            return wording.NOT_A_SUPER
        return wording.CHAMPION_HIDDEN if face_down else wording.ATTACK_SPENT
    if verb == "instant":
        if definition.fast and definition.kind == CHAMPION and not face_down:
            return wording.CHAMPION_SHOWING
        return NO_TARGET if definition.fast else wording.NO_SUCH_SKILL
    if not counters["slow"]:
        return wording.SLOW_SPENT
    return NO_TARGET if definition.slow else wording.NO_SUCH_SKILL
