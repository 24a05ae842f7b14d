"""Steps that act on the scenario's own cards, and on the activation under way."""

from rules.core.wording import Text
from rules.marvel_champions.engine import effects, piles, revealing
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask
from rules.marvel_champions.engine.frames import Frame, effect, onward
from rules.marvel_champions.engine.queries import count, fits
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MINION, SIDE_SCHEME
from rules.marvel_champions.text.phrases import plain_name
from rules.marvel_champions.text.script import BY_HAND, Step

SURGES = Text("{card} surges.", "{card}触发涌现。")
CANCELLED = Text("{card}'s When Revealed text is cancelled.", "{card}的揭示时效果被取消。")
PREVENTED = Text("Damage from this attack is prevented.", "本次攻击的伤害被防止。")


@effect
def surge(board: Board, frame: Frame, step: Step) -> Ask | None:
    board.say(SURGES, card=board.pieces[frame.card])
    piles.surge(board, frame.seat)
    return onward(board, frame)


@effect
def deal(board: Board, frame: Frame, step: Step) -> Ask | None:
    for _ in range(count(board, step.amount, frame)):
        piles.deal(board, frame.seat)
    return onward(board, frame)


@effect
def reveal_top(board: Board, frame: Frame, step: Step) -> Ask | None:
    if step.words == ("special",) and not board.state.special_deck:
        return onward(board, frame, BY_HAND)  # a deck that the players built themselves
    if piece := piles.top(board, step.words[0]):
        board.then(revealing.Reveal(frame.seat, piece.id))
    return onward(board, frame)


@effect
def build_deck(board: Board, frame: Frame, step: Step) -> Ask | None:
    """A scenario's own deck: one set, or every card of one kind with a discard pile of its own."""

    def belongs(piece: Piece) -> bool:
        if step.target:
            return fits(board, piece, step.target, frame)
        return (
            plain_name(library(board.pool).group_name(board.definition(piece).group).en)
            in step.words
        )

    if not (members := list(filter(belongs, board.cards("encounter")))):
        return onward(board, frame, BY_HAND)
    piles.shuffle_into(board, "special", members)
    first = board.definition(members[0])
    board.state.special_deck = first.kind if step.target else first.group
    if step.target:
        for piece in board.pieces:
            if piece.owner == NOBODY and fits(board, piece, step.target, frame):
                piece.home = "special_discard"
    return onward(board, frame)


@effect
def recycle(board: Board, frame: Frame, step: Step) -> Ask | None:
    piles.shuffle_into(board, "encounter", board.cards("encounter_discard"))
    return onward(board, frame)


@effect
def tuck_random(board: Board, frame: Frame, step: Step) -> Ask | None:
    waiting = [
        p for p in board.cards("aside") if step.target and fits(board, p, step.target, frame)
    ]
    if waiting:
        effects.tuck(board, frame, step, board.at_random(waiting))
    return onward(board, frame)


@effect
def nemesis(board: Board, frame: Frame, step: Step) -> Ask | None:
    """Reveal the nemesis minion and its scheme; the rest of the set joins the encounter deck."""
    waiting = board.cards("nemesis", frame.seat)
    minions = [piece for piece in waiting if board.kind(piece) == MINION]
    minion = max(minions, key=lambda piece: _is_nemesis(board, piece), default=None)
    scheme = next((piece for piece in waiting if board.kind(piece) == SIDE_SCHEME), None)
    enemies = {board.definition(piece).name for piece in board.in_play() if piece.owner == NOBODY}
    comes = minion is not None and board.definition(minion).name not in enemies
    rest = [piece for piece in waiting if piece is not minion and piece is not scheme]
    piles.shuffle_into(board, "encounter", rest)
    for piece in (minion if comes else None, scheme):
        if piece:
            board.then(revealing.Reveal(frame.seat, piece.id))
    return onward(board, frame) if comes else onward(board, frame, Step("surge"))


def _is_nemesis(board: Board, piece: Piece) -> tuple[bool, int]:
    definition = board.definition(piece)
    return definition.title is not None, definition.number("health")


@effect
def cancel(board: Board, frame: Frame, step: Step) -> Ask | None:
    board.pieces[frame.it].cancelled = True
    board.say(CANCELLED, card=board.pieces[frame.it])
    return onward(board, frame)


@effect
def attack_gains(board: Board, frame: Frame, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        under_way.keywords.extend(step.words)
    return onward(board, frame)


@effect
def attack_bonus(board: Board, frame: Frame, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        if under_way.kind in step.words:
            under_way.bonus += count(board, step.amount, frame)
    return onward(board, frame)


@effect
def prevent(board: Board, frame: Frame, step: Step) -> Ask | None:
    for under_way in board.state.activations[-1:]:
        under_way.prevented += step.amount.n
        board.say(PREVENTED)
    return onward(board, frame)
