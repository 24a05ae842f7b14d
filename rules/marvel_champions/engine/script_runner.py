"""Runs a card's steps one at a time, so that the match can be saved between any two."""

from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.wording import Text, listed
from rules.marvel_champions.engine import abilities, effects, harm, payment, targets, triggers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, ending, on_card, option
from rules.marvel_champions.engine.frames import FRAME_EFFECTS, Frame, effect, onward
from rules.marvel_champions.engine.queries import count, holds, select
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.engine.wording import DONE, ON_A_CARD, describe
from rules.marvel_champions.text import PARTS
from rules.marvel_champions.text.script import Amount, Step

BY_HAND = Text(
    "By hand: carry out {card}'s {part} with free moves, then go on.",
    "手动执行：请用自由操作执行{card}的{part}，然后继续。",
)
WAS_BY_HAND = Text("carried out {card}'s {part} by hand.", "手动执行了{card}的{part}。")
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


class Run(Frame, frozen=True):
    def ask(self, board: Board) -> Ask | None:
        if not self.steps:
            return None
        step = self.steps[0]
        if step.op == "as":
            return onward(board, self, seat=step.amount.n, did=True)
        if step.op in effects.AIMED_EFFECTS:
            return _aimed(board, self, step)
        return FRAME_EFFECTS[step.op](board, self, step)

    def forfeit(self, board: Board) -> None:
        """The steps may go on to other players."""
        if self.steps and self.steps[0].op == "as":
            self.ask(board)
        elif self.steps:
            onward(board, self)


def _aimed(board: Board, frame: Frame, step: Step) -> Ask | None:
    assert step.target
    found = targets.candidates(board, step, frame)
    if frame.chosen:
        found = [piece for piece in found if piece.id in frame.chosen]
    elif len(found) > 1 and not step.target.each:
        what = describe(step, count(board, step.amount, frame))
        options = [on_card("choose", p.id, what, replace(frame, chosen=(p.id,))) for p in found]
        text = board.words(CHOOSE_TARGET, card=board.pieces[frame.card], what=what)
        return Ask(text, options, frame.card, cancellable=True)
    if not found and not board.state.scenario and step.op in TALLIED:
        _tally(board, frame, step)
    results = [effects.AIMED_EFFECTS[step.op](board, frame, step, piece) for piece in found]
    if not found and (step.target.who or step.target.name):
        found = select(board, step.target, frame)  # unaffected, but still what "it" means next
    return onward(board, frame, did=any(results), it=found[-1].id if found else NOBODY)


def _tally(board: Board, frame: Frame, step: Step) -> None:
    """A goldfish has nothing to hit or thwart, so the table keeps the score instead."""
    n = count(board, step.amount, frame)
    board.state.tally[step.op] = board.state.tally.get(step.op, 0) + n
    board.say(TALLIED[step.op], frame.seat, n=n)


@effect
def if_(board: Board, frame: Frame, step: Step) -> Ask | None:
    assert step.test
    subject = None if step.test.op == "counters" else step.test.target  # that is only a place
    spoken_of = select(board, subject, frame) if subject else []
    branch = step.steps if holds(board, step.test, frame) else step.otherwise
    return onward(board, frame, *branch, it=spoken_of[0].id if spoken_of else frame.it)


@effect
def repeat(board: Board, frame: Frame, step: Step) -> Ask | None:
    return onward(board, frame, *step.steps * count(board, step.amount, frame))


@effect
def choose(board: Board, frame: Frame, step: Step) -> Ask | None:
    """An option whose first step is impossible is not offered, unless that is true of all."""
    numbered = list(enumerate(step.steps, 1))
    open_ones = [(n, o) for n, o in numbered if targets.is_possible(board, o.steps[0], frame)]
    options = [
        option(
            ("option", str(n)),
            NUMBERED.format(n=n, what=listed(_in_words(board, frame, s) for s in chosen.steps)),
            replace(frame, steps=chosen.steps + frame.steps[1:]),
        )
        for n, chosen in open_ones or numbered[-1:]
    ]
    return Ask(board.words(CHOOSE, card=board.pieces[frame.card]), options, frame.card)


def _in_words(board: Board, frame: Frame, step: Step) -> Text:
    """Names the card that a step is about, where that is already certain."""
    n, target = count(board, step.amount, frame), step.target
    if step.op in ON_A_CARD and target and target.who not in ("it", "you"):
        found = select(board, target, frame)
        if len(found) == 1:
            return board.words(ON_A_CARD[step.op], card=found[0], n=n)
    return describe(step, n)


@effect
def players(board: Board, frame: Frame, step: Step) -> Ask | None:
    def each(seats: list[int]) -> Task:
        steps = [inner for seat in seats for inner in (_as(seat), *step.steps)]
        return replace(frame, steps=(*steps, _as(frame.seat), *frame.steps[1:]))

    seats = board.seats()
    match step.words:
        case ("chosen",):
            identities = [(seat, board.identity(seat).id) for seat in seats]
            options = [on_card("choose", i, THIS_PLAYER, each([s])) for s, i in identities]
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


@effect
def attempt(board: Board, frame: Frame, step: Step) -> Ask | None:
    """Begin a labelled ability. A status may replace it; a defense counts as defending."""
    assert frame.ability
    who, labels = abilities.actor(board, board.pieces[frame.card], frame.seat), frame.ability.labels
    if "defense" in labels and board.state.activations:
        board.state.activations[-1].defended = True
    stopped = [harm.is_stopped(board, who, label) for label in labels if label != "defense"]
    return None if any(stopped) else onward(board, frame)


@effect
def finish(board: Board, frame: Frame, step: Step) -> Ask | None:
    """However many cards it reached, a labelled ability was one attack or one thwart."""
    assert frame.ability
    if events := tuple(f"{label}ed" for label in frame.ability.labels if label != "defense"):
        who = abilities.actor(board, board.pieces[frame.card], frame.seat)
        triggers.fire(board, events, who, frame.seat)
    return None


@effect
def spend(board: Board, frame: Run, step: Step) -> Ask | None:
    rest = replace(frame, steps=frame.steps[1:])
    board.then(payment.Pay(frame.seat, frame.card, step.amount.n, step.words, rest))
    return None


@effect
def manual(board: Board, frame: Frame, step: Step) -> Ask | None:
    piece = board.pieces[frame.card]
    part = PARTS[frame.ability.timing if frame.ability else "constant"]
    if frame.chosen:
        board.say(WAS_BY_HAND, frame.seat, "manual", card=piece, part=part)
        return onward(board, frame)

    done = ending("done", DONE, replace(frame, chosen=(piece.id,)))
    text = board.words(BY_HAND, card=piece, part=part)
    return Ask(text, [done], piece.id, pauses=True)
