"""Which cards a step may be aimed at, and whether it can be carried out at all."""

from rules.core.wording import Text
from rules.marvel_champions.engine import payment, zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import (
    count,
    counter_meant,
    fits,
    icons,
    is_permanent,
    keyword,
    select,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.text.script import Step

GUARDED = Text(
    "A minion with Guard is engaged with you, so you cannot attack the villain.",
    "有具备守卫的从者与你交战，你不能攻击反派。",
)
PATROLLED = Text(
    "A minion with Patrol is engaged with you, so you cannot thwart the main scheme.",
    "有具备巡逻的从者与你交战，你不能化解主线密谋。",
)
CRISIS = Text(
    "A crisis icon is in play, so no threat can be taken off the main scheme.",
    "场上有危机图标，不能从主线密谋上移除威胁。",
)
# Steps that fetch a card they name from wherever it is.
FETCHING = ("put", "reveal", "set_aside")
LEAVING = ("discard", "remove", "to_hand", "to_deck")


def shield(board: Board, piece: Piece, seat: int, labels: tuple[str, ...]) -> Text | None:
    """The keyword that keeps this player's attack or thwart away from a card."""

    def engaged_with(word: str) -> bool:
        return any(keyword(board, minion, word) for minion in board.cards("minions", seat))

    if piece.zone == "villain" and "attack" in labels and engaged_with("guard"):
        return GUARDED
    if piece.zone == "main_scheme" and "thwart" in labels and engaged_with("patrol"):
        return PATROLLED
    return None


def candidates(board: Board, step: Step, frame: Frame) -> list[Piece]:
    pick = step.target
    if pick is None:
        return []
    if step.op in FETCHING and not pick.who:
        return _out_of_play(board, step, frame)
    found = [piece for piece in select(board, pick, frame) if _open_to(board, piece, step, frame)]
    if pick.name and not pick.each:  # of several with one name, a player means their own
        return [piece for piece in found if piece.seat == frame.seat][:1] or found
    return found


def _out_of_play(board: Board, step: Step, frame: Frame) -> list[Piece]:
    places = [("aside", None), ("encounter", None), ("encounter_discard", None)]
    own: list[tuple[str, int | None]] = [
        (name, frame.seat) for name in ("aside", "deck", "hand", "discard", "play")
    ]
    own.append((zones.ATTACHED, None))
    pick = step.target
    found = [
        piece
        for place in (places if board.pieces[frame.card].owner == NOBODY else own)
        for piece in board.cards(*place)
        if pick and fits(board, piece, pick, frame)
    ]
    return found if pick and pick.each else found[:1]


def _open_to(board: Board, piece: Piece, step: Step, frame: Frame) -> bool:
    source = board.pieces[frame.card]
    if shield(board, piece, frame.seat, frame.ability.labels if frame.ability else ()):
        return False
    match step.op:
        case "exhaust":
            return not piece.exhausted
        case "ready":
            return piece.exhausted
        case "heal":
            return piece.damage > 0
        case "remove_counter":
            is_cost = frame.ability and step in frame.ability.costs  # an effect takes what it can
            held = piece.counters.get(counter_meant(board, piece, step.words[0]), 0)
            return held >= (count(board, step.amount, frame) if is_cost else 1)
        case "remove_threat":
            in_crisis = piece.zone == "main_scheme" and icons(board, "crisis")
            exempt = source.owner == NOBODY or "despite_crisis" in step.words
            return piece.threat > 0 and (exempt or not in_crisis)
    if step.op in LEAVING:
        fixed = zones.name_of(piece.zone) in ("identity", "villain", "main_scheme")
        own_set = board.definition(piece).group == board.definition(source).group
        return not fixed and (own_set or not is_permanent(board, piece))
    return True


def is_possible(board: Board, step: Step, frame: Frame) -> bool:
    """Whether a cost can be paid, or an option taken."""
    match step.op:
        case "spend":
            return payment.can_pay(board, frame.seat, step.amount.n, step.words)
        case "discard_hand" | "discard_random":
            others = [card for card in board.pile("hand", frame.seat) if card != frame.card]
            return len(others) >= step.amount.n
        case "choose":
            return any(is_possible(board, option.steps[0], frame) for option in step.steps)
        case "search" | "dig" | "generate" | "build_deck" | "tuck_random":
            return True
    if step.target is None or (step.target.who == "it" and frame.it == NOBODY):
        return True
    practice = not board.state.scenario and step.op in ("damage", "remove_threat", "status", "aim")
    return practice or bool(candidates(board, step, frame))
