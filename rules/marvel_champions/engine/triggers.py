"""Finding the abilities that an event sets off."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Ask, Board, handles, option
from rules.marvel_champions.engine.queries import fits
from rules.marvel_champions.engine.state import NOBODY, Piece, Task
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
    for ability in board.definition(piece).script.abilities:
        if ability.timing == timing and in_form(board, ability, seat):
            board.then(Task("use", seat, piece.id, piece.id, ability=ability))


def controller(board: Board, piece: Piece) -> int:
    """The one player to whom a card's "you" can refer, if there is only one."""
    host = piece if piece.host == NOBODY else board.pieces[piece.host]
    if piece.owner != NOBODY or board.definition(piece).kind == OBLIGATION:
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
            frame = Task("", seat if holder == NOBODY else holder, piece.id)
            if not trigger.subject or (
                subject != NOBODY and fits(board, board.pieces[subject], trigger.subject, frame)
            ):
                yield piece, index, ability


def events_in_hand(board: Board, seat: int) -> list[Piece]:
    return [piece for piece in board.cards("hand", seat) if board.definition(piece).kind == EVENT]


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
    forced: list[Task] = []
    offered: dict[int, list[int]] = {}
    hands = [piece for player in board.seats() for piece in events_in_hand(board, player)]
    for piece, index, ability in set_off(board, board.in_play() + hands, events, it, seat):
        holder = controller(board, piece)
        user = seat if holder == NOBODY else holder
        if not ability.forced:
            offered.setdefault(user, []).extend((piece.id, index))
        elif board.is_in_play(piece) and in_form(board, ability, user):
            forced.append(Task("use", user, piece.id, it, index, ability=ability))
    for timing in ("interrupt", "response"):
        _plan_forced(board, [use for use in forced if use.ability and use.ability.timing == timing])
    for user in board.seats(seat):
        if user in offered and user != asked:
            board.then(Task("offer", user, it=it, ids=(*offered[user],)))


def _plan_forced(board: Board, uses: list[Task]) -> None:
    """Those that only change an attack's numbers do the same in any order."""
    telling = [
        use for use in uses if use.ability and not all(map(changes_activation, use.ability.effects))
    ]
    board.then(*(use for use in uses if use not in telling))
    if len({board.pieces[use.card].code for use in telling}) > 1:
        board.then(Task("put_in_order", board.state.first, tasks=tuple(telling)))
    else:
        board.then(*telling)


@handles
def put_in_order(board: Board, task: Task) -> Ask:
    """The first player decides which of several forced abilities goes next."""
    options = [
        option(
            ("choose", use.card, str(use.n + 1)),
            board.words(GOES_FIRST, card=board.pieces[use.card]),
            use,
            replace(task, tasks=tuple(other for other in task.tasks if other is not use)),
        )
        for use in task.tasks
    ]
    return Ask(WHICH_FIRST, options)
