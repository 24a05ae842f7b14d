"""Finding the abilities that an event sets off."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine import abilities
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.queries import fits
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT, OBLIGATION
from rules.marvel_champions.text.passages import changes_activation
from rules.marvel_champions.text.script import Ability

WHICH_FIRST = Text(
    "Several forced abilities apply at once. Which goes first?",
    "多个强制能力同时触发，先结算哪一个？",
)
GOES_FIRST = Text("{card} first", "先结算{card}")


def in_form(board: Board, ability: Ability, seat: int) -> bool:
    return not ability.form or board.is_hero(seat) == (ability.form == "hero")


def resolve(board: Board, piece: Piece, timing: str, seat: int) -> None:
    """Plan a card's own When Revealed, When Defeated, Boost or Setup text."""
    for ability in board.script(piece).abilities:
        if ability.timing == timing and in_form(board, ability, seat):
            board.then(abilities.Use(seat, piece.id, ability, it=piece.id))


def controller(board: Board, piece: Piece) -> int:
    """The one player to whom a card's "you" can refer, if there is only one."""
    host = piece if piece.host == NOBODY else board.pieces[piece.host]
    if piece.owner != NOBODY or board.kind(piece) == OBLIGATION:
        return piece.seat
    return NOBODY if host.owner == NOBODY else host.seat


def set_off(
    board: Board, pieces: list[Piece], events: tuple[str, ...], subject: int, seat: int
) -> Iterator[tuple[Piece, int, Ability]]:
    for piece in pieces:
        for index, ability in board.definition(piece).triggered:
            trigger, holder = ability.trigger, controller(board, piece)
            if not trigger or not any(event in trigger.events for event in events):
                continue
            if trigger.yours and holder not in (NOBODY, seat):
                continue
            frame = Frame(seat if holder == NOBODY else holder, piece.id)
            if not trigger.subject or (
                subject != NOBODY and fits(board, board.pieces[subject], trigger.subject, frame)
            ):
                yield piece, index, ability


def events_in_hand(board: Board, seat: int) -> list[Piece]:
    return [piece for piece in board.cards("hand", seat) if board.kind(piece) == EVENT]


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
    forced: list[abilities.Use] = []
    offered: dict[int, list[tuple[int, int]]] = {}
    hands = [piece for player in board.seats() for piece in events_in_hand(board, player)]
    for piece, index, ability in set_off(board, board.in_play() + hands, events, it, seat):
        holder = controller(board, piece)
        user = seat if holder == NOBODY else holder
        if not ability.forced:
            offered.setdefault(user, []).append((piece.id, index))
        elif board.is_in_play(piece) and in_form(board, ability, user):
            forced.append(abilities.Use(user, piece.id, ability, index, it))
    for timing in ("interrupt", "response"):
        _plan_forced(board, [use for use in forced if use.ability.timing == timing])
    for user in board.seats(seat):
        if user in offered and user != asked:
            board.then(abilities.OfferAbilities(user, it, tuple(offered[user])))


def _plan_forced(board: Board, uses: "list[abilities.Use]") -> None:
    """Those that only change an attack's numbers do the same in any order."""
    telling = [use for use in uses if not all(map(changes_activation, use.ability.effects))]
    board.then(*(use for use in uses if use not in telling))
    if len({board.pieces[use.card].code for use in telling}) > 1:
        board.then(PutInOrder(board.state.first, tuple(telling)))
    else:
        board.then(*telling)


class PutInOrder(Decision, frozen=True):
    """The first player decides which of several forced abilities goes next."""

    uses: "tuple[abilities.Use, ...]"

    def ask(self, board: Board) -> Ask:
        options = [
            option(
                ("choose", use.card, str(use.index + 1)),
                board.words(GOES_FIRST, card=board.pieces[use.card]),
                use,
                replace(self, uses=tuple(other for other in self.uses if other is not use)),
            )
            for use in self.uses
        ]
        return Ask(WHICH_FIRST, options)


class Announce(SeatTask, frozen=True):
    """Fire events once all that was planned before them is over."""

    events: tuple[str, ...]
    card: int = NOBODY

    def run(self, board: Board) -> None:
        subject = None if self.card == NOBODY else board.pieces[self.card]
        fire(board, self.events, subject, self.seat)
