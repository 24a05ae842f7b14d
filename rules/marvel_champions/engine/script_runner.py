"""Runs a card's steps one at a time, so that the match can be saved between any two.

A `run` task is a frame: the card whose text it is, who "you" are, the steps still to come, and
what "it" and "this way" refer to.
"""

from msgspec.structs import replace

from rules.core.wording import Text, listed
from rules.marvel_champions.engine import abilities, payment
from rules.marvel_champions.engine.board import Ask, Board, ending, handles, option
from rules.marvel_champions.engine.effects import AIMED_EFFECTS
from rules.marvel_champions.engine.pile_effects import FRAME_EFFECTS, onward
from rules.marvel_champions.engine.queries import count, holds, select
from rules.marvel_champions.engine.state import NOBODY, Task
from rules.marvel_champions.engine.targets import candidates, is_possible
from rules.marvel_champions.engine.wording import describe
from rules.marvel_champions.text import PARTS
from rules.marvel_champions.text.script import Amount, Step

BY_HAND = Text(
    "By hand: carry out {card}'s {part} with free moves, then go on.",
    "手动执行：请用自由操作执行{card}的{part}，然后继续。",
)
WAS_BY_HAND = Text("carried out {card}'s {part} by hand.", "手动执行了{card}的{part}。")
DONE = Text("Done", "完成")
CHOOSE = Text("{card}: choose one.", "{card}：选择一项。")
CHOOSE_TARGET = Text("{card}: {what}. Choose a card.", "{card}：{what}。请选择一张牌。")
CHOOSE_PLAYER = Text("{card}: choose a player.", "{card}：选择一位玩家。")
THIS_PLAYER = Text("This player", "这位玩家")
NUMBERED = Text("{n}. {what}", "{n}. {what}")
TALLIED = {
    "damage": Text("deals {n} damage.", "造成{n}点伤害。"),
    "remove_threat": Text("removes {n} threat.", "移除{n}点威胁。"),
}


def _as(seat: int) -> Step:
    return Step("as", amount=Amount(seat))


@handles
def run(board: Board, frame: Task) -> Ask | None:
    if not frame.steps:
        return None
    step = frame.steps[0]
    if step.op == "as":
        return onward(board, frame, seat=step.amount.n, did=True)
    if board.state.players[frame.seat].eliminated:
        return onward(board, frame)
    if step.op in AIMED_EFFECTS:
        return _aimed(board, frame, step)
    return (CONTROL.get(step.op) or FRAME_EFFECTS[step.op])(board, frame, step)


def _aimed(board: Board, frame: Task, step: Step) -> Ask | None:
    """`frame.words` holds the answer, once a target has been chosen."""
    assert step.target
    found = candidates(board, step, frame)
    if frame.words:
        found = [piece for piece in found if str(piece.id) in frame.words]
    elif len(found) > 1 and not step.target.each:
        what = describe(step, count(board, step.amount, frame))
        options = [
            option(("choose", p.id), what, replace(frame, words=(str(p.id),)), card=p.id)
            for p in found
        ]
        text = board.words(CHOOSE_TARGET, card=board.pieces[frame.card], what=what)
        return Ask(text, options, frame.card, cancellable=True)
    if not found and not board.state.scenario and step.op in TALLIED:
        _tally(board, frame, step)
    results = [AIMED_EFFECTS[step.op](board, frame, step, piece) for piece in found]
    if not found and (step.target.who or step.target.name):
        found = select(board, step.target, frame)  # unaffected, but still what "it" means next
    return onward(board, frame, did=any(results), it=found[-1].id if found else NOBODY)


def _tally(board: Board, frame: Task, step: Step) -> None:
    """A goldfish has nothing to hit or thwart, so the table keeps the score instead."""
    n = count(board, step.amount, frame)
    board.state.tally[step.op] = board.state.tally.get(step.op, 0) + n
    board.say(TALLIED[step.op], frame.seat, n=n)


def _if(board: Board, frame: Task, step: Step) -> Ask | None:
    assert step.test
    subject = None if step.test.op == "counters" else step.test.target  # that is only a place
    spoken_of = select(board, subject, frame) if subject else []
    branch = step.steps if holds(board, step.test, frame) else step.otherwise
    return onward(board, frame, *branch, it=spoken_of[0].id if spoken_of else frame.it)


def _repeat(board: Board, frame: Task, step: Step) -> Ask | None:
    return onward(board, frame, *step.steps * count(board, step.amount, frame))


def _choose(board: Board, frame: Task, step: Step) -> Ask | None:
    """An option whose first step is impossible is not offered, unless that is true of all."""
    numbered = list(enumerate(step.steps, 1))
    open_ones = [(n, o) for n, o in numbered if is_possible(board, o.steps[0], frame)]
    options = [
        option(
            ("option", str(n)),
            NUMBERED.format(
                n=n, what=listed(describe(s, count(board, s.amount, frame)) for s in chosen.steps)
            ),
            replace(frame, steps=chosen.steps + frame.steps[1:]),
        )
        for n, chosen in open_ones or numbered[-1:]
    ]
    return Ask(board.words(CHOOSE, card=board.pieces[frame.card]), options, frame.card)


def _players(board: Board, frame: Task, step: Step) -> Ask | None:
    def each(seats: list[int]) -> Task:
        steps = [inner for seat in seats for inner in (_as(seat), *step.steps)]
        return replace(frame, steps=(*steps, _as(frame.seat), *frame.steps[1:]))

    seats = board.seats()
    match step.words:
        case ("chosen",):
            identities = [(seat, board.identity(seat).id) for seat in seats]
            options = [option(("choose", i), THIS_PLAYER, each([s]), card=i) for s, i in identities]
            text = board.words(CHOOSE_PLAYER, card=board.pieces[frame.card])
            return Ask(text, options, frame.card, cancellable=True)
        case ("named", name):
            seats = [seat for seat in seats if name in board.names_of(seat)]
        case ("heroes",):
            seats = list(filter(board.is_hero, seats))
        case ("first",):
            seats = seats[:1]
        case ("you" | "defeater",):
            seats = [frame.seat]
    board.then(each(seats))
    return None


def _attempt(board: Board, frame: Task, step: Step) -> Ask | None:
    return onward(board, frame) if abilities.attempt(board, frame) else None


def _finish(board: Board, frame: Task, step: Step) -> Ask | None:
    abilities.finish(board, frame)
    return None


def _spend(board: Board, frame: Task, step: Step) -> Ask | None:
    rest = replace(frame, steps=frame.steps[1:])
    piece = board.pieces[frame.card]
    board.then(payment.bill(frame.seat, piece, step.amount.n, step.words, rest, for_card=False))
    return None


def _manual(board: Board, frame: Task, step: Step) -> Ask | None:
    piece = board.pieces[frame.card]
    part = PARTS[frame.ability.timing if frame.ability else "constant"]
    if frame.words:
        board.say(WAS_BY_HAND, frame.seat, "manual", card=piece, part=part)
        return onward(board, frame)

    done = ending("done", DONE, replace(frame, words=("done",)))
    text = board.words(BY_HAND, card=piece, part=part)
    return Ask(text, [done], piece.id, pauses=True)


CONTROL = {
    "if": _if,
    "repeat": _repeat,
    "choose": _choose,
    "players": _players,
    "attempt": _attempt,
    "finish": _finish,
    "spend": _spend,
    "manual": _manual,
}
