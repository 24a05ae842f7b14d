"""Why a move is not open, in the words of the rule that closes it."""

from typing import TYPE_CHECKING, Any

from rules.core.effects import phrases
from rules.core.effects.board import FACE_DOWN, HAND
from rules.core.effects.hidden import knows
from rules.core.wording import Text
from rules.supers.engine import wording
from rules.supers.terms import CHAMPION, SUPER

if TYPE_CHECKING:
    from rules.supers.engine.match import SupersMatch


def explain(match: "SupersMatch", seat: int, move: Any) -> Text | None:
    board = match.board
    if seat != match.to_act or len(move) < 2 or move[1] not in range(len(board.codes)):
        return None
    verb, card = move[:2]
    verbs = {offered[0] for offered in match.moves}
    if not (knows(match, seat, card) or match.is_in_play(card)):
        return phrases.NOT_YOURS
    if "target" in verbs:
        shielded = board.place[card] == CHAMPION and board.owner[card] != seat
        return wording.FIRST_LINE if shielded else wording.OWN_CARD
    if board.owner[card] != seat:
        return phrases.NOT_YOURS
    if not verbs & {"end", "pass"}:
        return phrases.ANSWER_FIRST
    if board.place[card] not in (HAND, CHAMPION):
        return wording.IN_DEFENSE
    if verb == "card":
        verb = _likeliest_use(match, card, "pass" in verbs)
    if "pass" in verbs and verb != "instant":
        return wording.ONLY_INSTANTS
    return _rule_against(match, seat, verb, card)


def _likeliest_use(match: "SupersMatch", card: int, in_window: bool) -> str:
    design = match.designs[card]
    if design.fast and (in_window or design.kind not in (SUPER, CHAMPION)):
        return "instant"
    return "attack" if design.kind == SUPER else "flip" if design.kind == CHAMPION else "use"


def _rule_against(match: "SupersMatch", seat: int, verb: str, card: int) -> Text:
    design, counters = match.designs[card], match.board.counters[seat]
    face_down = match.board.flags[card] & FACE_DOWN
    if verb == "attack":
        if design.kind not in (SUPER, CHAMPION):
            return wording.NOT_A_SUPER
        return wording.CHAMPION_HIDDEN if face_down else wording.ATTACK_SPENT
    if verb == "instant":
        if design.fast and design.kind == CHAMPION and not face_down:
            return wording.CHAMPION_SHOWING
        return phrases.NO_TARGET if design.fast else wording.NO_SUCH_SKILL
    if not counters["slow"]:
        return wording.SLOW_SPENT
    return phrases.NO_TARGET if design.slow else wording.NO_SUCH_SKILL
