"""Paying: the player taps cards in hand and resource abilities until the cost is met."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, ending, on_card
from rules.marvel_champions.engine.handlers import happens
from rules.marvel_champions.engine.occurrences.playing import Payment, Spending
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.playing.sources import Source, counted, covers, payers, sources
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.terms import X
from rules.marvel_champions.tree.playing.resources import RESOURCE_NAMES
from rules.marvel_champions.tree.saying import said

PAY = Text(
    "Pay for {card}: {paid} of {cost}{needs}.", "为{card}支付费用：已付 {paid}/{cost}{needs}。"
)
NEEDS = Text(", including {icons}", "，须包含{icons}")
ONLY = Text(", all {icons}", "，须全为{icons}")
TYPES = Text(", {types}", "，须为{types}资源")
PAY_WITH = Text("Pay {icons}", "支付{icons}")
ENOUGH = Text("That is all", "支付完毕")
ASK_NEXT = Text("Ask the next hero to help", "请下一位英雄协助支付")
GIVE_UP = Text("Do not pay", "放弃支付")
PAYS = Text("pays with {cards}.", "用{cards}支付。")


@happens(Payment)
def collect(board: Board, it: Payment) -> None:
    board.then(Pay(it.seat, it.id))


def payment_of(board: Board, number: int) -> Payment:
    payment = board.occurrences[number]
    assert isinstance(payment, Payment)
    return payment


def contribute(payment: Payment, card: int, icons: tuple[str, ...]) -> None:
    payment.icons += icons
    payment.sources += (card,) * len(icons)


class Pay(Decision, frozen=True):
    """Nothing is spent until the sum is complete."""

    payment: int
    tapped: tuple[int, ...] = ()
    settled: bool = False  # the player, who might have paid more, has said that it is enough

    def ask(self, board: Board) -> Ask | None:
        it = payment_of(board, self.payment)
        seats = payers(board, it)
        available = {seat: sources(board, seat, it) for seat in seats}
        by_card = {each.piece.id: each for seat in seats for each in available[seat]}
        chosen = [by_card[card] for card in self.tapped if card in by_card]
        icons = [*it.icons, *(icon for source in chosen for icon in source.icons)]
        covered, paid = covers(it, icons), counted(it, icons)
        if covered and (self.settled or paid >= it.most):
            _spend(board, it, chosen)
            return None
        options = self._taps(available.get(self.seat, []), it, icons)
        if covered:
            options.append(ending("done", ENOUGH, replace(self, settled=True)))
        elif self.seat in seats[:-1]:
            helper = seats[seats.index(self.seat) + 1]
            options.append(ending("ask", ASK_NEXT, replace(self, seat=helper)))
        elif seats[1:] or not options:
            options.append(ending("decline", GIVE_UP, GiveUp(it.id)))
        card = board.pieces[it.card]
        text = board.words(PAY, card=card, paid=paid, cost=_sum(it), needs=_terms(it))
        own = [each for each in self.tapped if board.pieces[each].seat == self.seat]
        helps = self.seat != it.seat  # to skip a helper would show that they hold no resources
        return Ask(text, options, card.id, picked=own, cancellable=not helps, pauses=helps)

    def _taps(self, available: list[Source], it: Payment, icons: list[str]) -> list[Option]:
        return [
            on_card(
                "pay",
                source.piece.id,
                PAY_WITH.format(icons=_named(source.icons)),
                replace(self, tapped=(*self.tapped, source.piece.id)),
            )
            for source in available
            if source.piece.id not in self.tapped and (not it.only or counted(it, source.icons))
        ]


def _sum(it: Payment) -> int | str:
    return X if it.variable else it.amount


def _terms(it: Payment) -> Text | str:
    if it.needs:
        return NEEDS.format(icons=_named(it.needs))
    if it.only:
        return ONLY.format(icons=_named([it.only]))
    return TYPES.format(types=said(it.types)) if it.types else ""


def _named(icons: Sequence[str]) -> Text:
    return listed(RESOURCE_NAMES.get(icon, icon) for icon in icons)


def _spend(board: Board, it: Payment, chosen: list[Source]) -> None:
    """Abilities go first, since they were weighed with the spent cards still in hand."""
    if chosen:
        names = listed(mention(board.shown_code(source.piece)) for source in chosen)
        board.say(PAYS, it.seat, "play", cards=names)
    board.then(*(source.use for source in chosen if source.use))
    for piece, icons, use in chosen:
        if not use:
            contribute(it, piece.id, icons)
            board.cause(Spending(seat=piece.seat, target=piece.id, payment=it.id))
    board.then(Settle(it.seat, it.id))


@happens(Spending)
def be_spent(board: Board, it: Spending) -> None:
    moving.discard(board, board.pieces[it.target], quietly=True)


class Settle(SeatTask, frozen=True):
    """An ability may have given less than it promised. Then the rest is still owed."""

    payment: int

    def run(self, board: Board) -> None:
        it = payment_of(board, self.payment)
        if not covers(it, it.icons):
            board.then(Pay(self.seat, it.id))
            return
        if it.variable:
            it.amount = min(counted(it, it.icons), it.most)
        if it.use != NOBODY:
            use = board.uses[it.use]
            use.paid += it.icons
            if it.variable:
                use.noted = {**use.noted, X: it.amount}


class GiveUp(Task, frozen=True):
    payment: int

    def run(self, board: Board) -> None:
        board.occurrences[self.payment].cancelled = True
