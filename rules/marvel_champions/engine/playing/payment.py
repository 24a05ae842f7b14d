"""Paying: the player taps cards in hand and resource abilities until the cost is met."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from rules.core.agenda import SeatTask, Task
from rules.core.wording import Text, listed, mention, same
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, ending, option
from rules.marvel_champions.engine.handlers import happens
from rules.marvel_champions.engine.harm.obstacles import gain
from rules.marvel_champions.engine.occurrences.playing import Generating, Payment, Playing, Spending
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.playing import reserves
from rules.marvel_champions.engine.playing.sources import (
    Source,
    counted,
    covers,
    icons_of_card,
    payers,
    sources,
)
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.terms import X
from rules.marvel_champions.tree.playing.resources import RESOURCE_NAMES, Generates
from rules.marvel_champions.tree.saying import said

PAY = Text(
    "Pay for {card}: {paid} of {cost}{needs}.", "为{card}支付费用：已付 {paid}/{cost}{needs}。"
)
NEEDS = Text(", including {icons}", "，须包含{icons}")
OR_ELSE = Text("{first}; or {n}{needs}", "{first}；或支付{n}{needs}")
ONLY = Text(", all {icons}", "，须全为{icons}")
TYPES = Text(", {types}", "，须为{types}资源")
PAY_WITH = Text("Pay {icons}", "支付{icons}")
PAY_WITH_THIS = Text("Pay with it", "用它支付")
ENOUGH = Text("That is all", "支付完毕")
ASK_NEXT = Text("Ask the next hero to help", "请下一位英雄协助支付")
GIVE_UP = Text("Do not pay", "放弃支付")
WHICH_X = Text("{card}: what is X? The rest is overpaid.", "{card}：X是多少？其余为超额支付。")
PAYS = Text("pays with {cards}.", "用{cards}支付。")


@happens(Payment)
def collect(board: Board, it: Payment) -> None:
    if it.amount or it.needs or it.most:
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
    tapped: tuple[tuple[int, int], ...] = ()  # each a card, and which of the things that it gives
    settled: bool = False  # the player, who might have paid more, has said that it is enough

    def ask(self, board: Board) -> Ask | None:
        it = payment_of(board, self.payment)
        seats = payers(board, it)
        keyed: dict[tuple[int, int], Source] = {}
        available, chosen, icons = {}, [], it.icons
        for seat in seats:
            available[seat] = _keyed(sources(board, seat, it))
            keyed |= available[seat]
        for key in self.tapped:
            if source := keyed.get(key):
                chosen.append(source)
                icons += source.icons
        covered, paid = covers(it, icons), counted(it, icons)
        if covered and (self.settled or paid >= it.most):
            _spend(board, it, chosen)
            board.then(Settle(it.seat, it.id))
            return None
        open_ = {
            key: s for key, s in available.get(self.seat, {}).items() if covered or not s.surplus
        }
        options = list(self._taps(board, open_, it))
        if covered:
            options.append(ending("done", ENOUGH, replace(self, settled=True)))
        elif self.seat in seats[:-1]:
            helper = seats[seats.index(self.seat) + 1]
            options.append(ending("ask", ASK_NEXT, replace(self, seat=helper)))
        elif seats[1:] or not options:
            options.append(ending("decline", GIVE_UP, Forgo(it.id)))
        text = partial(_question, board, it, paid)
        own = [card for card, _ in self.tapped if board.pieces[card].seat == self.seat]
        helps = self.seat != it.seat  # to skip a helper would show that they hold no resources
        return Ask(text, options, it.card, picked=own, cancellable=not helps, pauses=helps)

    def _taps(
        self, board: Board, available: dict[tuple[int, int], Source], it: Payment
    ) -> Iterator[Option]:
        tapped = {card for card, _ in self.tapped}
        playing = None if it.use != NOBODY else board.innermost(Playing)
        for (card, n), source in available.items():
            if card in tapped or (it.only and not counted(it, source.icons)):
                continue
            if playing and not reserves.leaves_enough(board, playing, {*tapped, card}):
                continue
            move = ("pay", card, str(n)) if (card, 2) in available else ("pay", card)
            if source.at_once:
                yield option(
                    move,
                    PAY_WITH_THIS,
                    PayAtOnce(it.seat, it.id, card, source.use),
                    self,
                    card=card,
                )
            else:
                label = _paying(source.icons)
                yield option(
                    move, label, replace(self, tapped=(*self.tapped, (card, n))), card=card
                )


def _keyed(found: list[Source]) -> dict[tuple[int, int], Source]:
    keyed = {}
    for source in found:
        card = source.piece.id
        n = 1
        while (card, n) in keyed:
            n += 1
        keyed[card, n] = source
    return keyed


@lru_cache(maxsize=256)
def _paying(icons: tuple[str, ...]) -> Text:
    return PAY_WITH.format(icons=_named(icons))


def _question(board: Board, it: Payment, paid: int) -> Text:
    return board.words(PAY, card=board.pieces[it.card], paid=paid, cost=_sum(it), needs=_terms(it))


def _sum(it: Payment) -> int | str:
    return X if it.variable else it.amount


def _terms(it: Payment) -> Text | str:
    if it.otherwise:
        amount, needs = it.otherwise
        first = _terms(replace(it, otherwise=None))
        return OR_ELSE.format(first=first, n=amount, needs=_terms(Payment(needs=needs)))
    if it.needs:
        return NEEDS.format(icons=_named(it.needs))
    if it.only:
        return ONLY.format(icons=_named([it.only]))
    return TYPES.format(types=said(it.types)) if it.types else ""


def _named(icons: Sequence[str]) -> Text:
    return listed(RESOURCE_NAMES.get(icon, icon) for icon in icons)


def _spend(board: Board, it: Payment, chosen: list[Source]) -> None:
    """Abilities go first, since they were weighed with the spent cards still in hand."""
    if chosen and board.log is not None:
        names = listed(mention(board.shown_code(source.piece)) for source in chosen)
        board.say(PAYS, it.seat, "play", cards=names)
    board.then(*(source.use for source in chosen if source.use))
    for source in chosen:
        if not source.use:
            piece = source.piece
            contribute(it, piece.id, source.icons)
            spender = piece.seat if zones.name_of(piece.zone) == "hand" else it.seat
            board.cause(Spending(seat=spender, target=piece.id, payment=it.id))


class PayAtOnce(SeatTask, frozen=True):
    payment: int
    card: int
    use: UseAbility | None

    def run(self, board: Board) -> None:
        it, piece = payment_of(board, self.payment), board.pieces[self.card]
        icons = () if self.use else icons_of_card(board, piece, self.seat, it)
        _spend(board, it, [Source(piece, icons, self.use)])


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
        if it.variable and it.rewards_surplus:
            board.then(NameX(self.seat, it.id))
        if it.use != NOBODY:
            credit(Scene(board, board.uses[it.use]), it, it.amount)
        if it.icons and Generates in board.census.kinds:
            board.cause(Generating(seat=it.seat, amount=len(it.icons)))


class NameX(Decision, frozen=True):
    """Where a surplus does something, the player says how much of a payment was X."""

    payment: int
    x: int = 0

    def ask(self, board: Board) -> Ask | None:
        it = payment_of(board, self.payment)
        if self.x:
            it.amount = self.x
            return None
        options = [
            option(("option", str(x)), same(f"X = {x}"), replace(self, x=x))
            for x in range(1, it.amount + 1)
        ]
        return Ask(board.words(WHICH_X, card=board.pieces[it.card]), options, it.card)


def credit(scene: Scene, payment: Payment, x: int) -> None:
    """Tell an ability what has been paid for it."""
    scene.use.paid += payment.icons
    if payment.variable:
        scene.note(X, x)
    if payment.keywords:
        gain(scene, payment.keywords)


class Forgo(Task, frozen=True):
    """What is not paid for does not happen."""

    occurrence: int

    def run(self, board: Board) -> None:
        board.occurrences[self.occurrence].cancelled = True
