"""Finding the abilities that an event sets off."""

from collections.abc import Iterator

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.queries import fits
from rules.marvel_champions.engine.state import NOBODY, Piece, Task
from rules.marvel_champions.terms import EVENT, OBLIGATION
from rules.marvel_champions.text.script import Ability


def in_form(board: Board, ability: Ability, seat: int) -> bool:
    return not ability.form or board.is_hero(seat) == (ability.form == "hero")


def resolve(board: Board, piece: Piece, timing: str, seat: int) -> None:
    """Plan a card's own When Revealed, When Defeated, Boost or Setup text."""
    for ability in board.spec(piece).script.abilities:
        if ability.timing == timing and in_form(board, ability, seat):
            board.then(Task("use", seat, piece.id, piece.id, ability=ability))


def controller(board: Board, piece: Piece) -> int:
    """The one player to whom a card's "you" can refer, if there is only one."""
    is_theirs = piece.owner != NOBODY or board.spec(piece).kind == OBLIGATION
    return piece.seat if is_theirs else NOBODY


def set_off(
    board: Board, pieces: list[Piece], events: tuple[str, ...], subject: int, seat: int
) -> Iterator[tuple[Piece, int, Ability]]:
    for piece in pieces:
        for index, ability in board.spec(piece).triggered:
            trigger, holder = ability.trigger, controller(board, piece)
            if not trigger or not any(event in trigger.events for event in events):
                continue
            if trigger.yours and holder not in (NOBODY, seat):
                continue
            frame = Task("", seat if holder == NOBODY else holder, piece.id)
            if not trigger.subject or (
                subject != NOBODY and fits(board, board.pieces[subject], trigger.subject, frame)
            ):
                yield piece, index, ability


def events_in_hand(board: Board, seat: int) -> list[Piece]:
    return [piece for piece in board.cards("hand", seat) if board.spec(piece).kind == EVENT]


def fire(
    board: Board,
    events: tuple[str, ...],
    subject: Piece | None = None,
    seat: int = NOBODY,
    asked: int = NOBODY,
) -> None:
    """Plan the forced abilities that these events set off, then offer the optional ones.

    `seat` is whom the event concerns. `asked` is about to get a prompt of their own that
    includes their optional abilities.
    """
    it = subject.id if subject else NOBODY
    seat = board.state.first if seat == NOBODY else seat
    offered: dict[int, list[int]] = {}
    hands = [piece for player in board.seats() for piece in events_in_hand(board, player)]
    for piece, index, ability in set_off(board, board.in_play() + hands, events, it, seat):
        holder = controller(board, piece)
        user = seat if holder == NOBODY else holder
        if not ability.forced:
            offered.setdefault(user, []).extend((piece.id, index))
        elif board.is_in_play(piece) and in_form(board, ability, user):
            board.then(Task("use", user, piece.id, it, index, ability=ability))
    for user in board.seats(seat):
        if user in offered and user != asked:
            board.then(Task("offer", user, it=it, ids=(*offered[user],)))
