"""Text that spends or generates resources, or asks what was paid."""

from rules.marvel_champions.engine.handlers import (
    affects,
    carries_out,
    counts,
    is_possible,
    matches,
    tests,
)
from rules.marvel_champions.engine.harm.obstacles import gained
from rules.marvel_champions.engine.nouns.filters import gathers
from rules.marvel_champions.engine.occurrences.playing import Generating, Payment, Spending
from rules.marvel_champions.engine.playing import prices, sources
from rules.marvel_champions.engine.playing.payment import contribute, payment_of
from rules.marvel_champions.engine.playing.permissions import NO_END
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.logic.values import Variable
from rules.marvel_champions.tree.playing.resources import (
    Generate,
    Generates,
    Paid,
    PaidWith,
    PayCostOf,
    Spend,
    Spends,
    UsedToPay,
)


def _bill(scene: Scene, effect: Spend) -> Payment:
    icons = effect.icons.resources if effect.icons else ()
    bill = Payment(seat=scene.actor, card=scene.card.id, types=effect.types)
    bill.from_hand, bill.printed = effect.from_hand or effect.printed, effect.printed
    if effect.otherwise:
        other = _bill(scene, effect.otherwise)
        bill.otherwise = other.amount, other.needs
    if not effect.amount:
        bill.amount, bill.needs = len(icons), icons
        return bill
    bill.only, bill.amount = next(iter(icons), ""), scene.number(effect.amount)
    if isinstance(effect.amount, Variable) and effect.amount.name not in scene.use.noted:
        bill.amount, bill.most, bill.variable = 1, NO_END, True
    elif effect.up_to:
        bill.amount, bill.most, bill.variable = 1, bill.amount, True
    return bill


@is_possible(Spend)
def may_spend(scene: Scene, effect: Spend, in_full: bool) -> bool:
    return sources.can_pay(scene.board, _bill(scene, effect))


@carries_out(Spend)
def spend(scene: Scene, effect: Spend) -> None:
    if sources.can_pay(scene.board, bill := _bill(scene, effect)):
        scene.cause(bill)
    else:
        scene.fall_short()


def _cost_of(scene: Scene, piece: Piece) -> Payment:
    amount = prices.printed_cost(scene.board, piece)
    return Payment(seat=scene.actor, card=scene.card.id, target=piece.id, amount=amount)


@affects(PayCostOf)
def may_pay_for(scene: Scene, effect: PayCostOf, piece: Piece) -> bool:
    has_cost = "cost" in scene.board.printed(piece).stats
    return has_cost and sources.can_pay(scene.board, _cost_of(scene, piece))


@carries_out(PayCostOf)
def pay_for(scene: Scene, effect: PayCostOf) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(_cost_of(scene, piece))


@carries_out(Generate)
def generate(scene: Scene, effect: Generate) -> None:
    if payment := scene.board.innermost(Payment):
        contribute(payment, scene.card.id, sources.generated(scene, effect, payment))
        payment.keywords += gained(scene)


@matches(Spends, Spending)
def is_spent(scene: Scene, event: Spends, it: Spending) -> bool:
    payment = payment_of(scene.board, it.payment)
    return (
        scene.fits(event.target, it.target)
        and scene.fits_player(event.player, it.seat)
        and scene.fits_player(event.payer, payment.seat)
        and scene.fits(event.bought, payment.target)
        and (payment.use == NOBODY or not event.to_play)
    )


@matches(Generates, Generating)
def has_generated(scene: Scene, event: Generates, it: Generating) -> bool:
    return scene.fits(event.who, scene.board.identity(it.seat).id)


def payment_for(scene: Scene, paid: Paid | UsedToPay) -> Payment | None:
    """The latest, since a card can be played again."""
    bought = [piece.id for piece in scene.cards(paid.bought)] if paid.bought else []
    for it in reversed(scene.board.occurrences.values()):
        if isinstance(it, Payment) and (it.target in bought if bought else it.use == scene.use.id):
            return it
    return None


@counts(Paid)
def paid(scene: Scene, value: Paid) -> int:
    """The player says which resources were the surplus, and what type each wild one was."""
    if not (payment := payment_for(scene, value)):
        return 0
    pairs = zip(payment.icons, payment.sources, strict=True)
    icons = [icon for icon, source in pairs if scene.fits(value.source, source)]
    only = value.icons.resources[0] if value.icons else ""
    found = sources.counted(Payment(only=only, types="different" if value.types else ""), icons)
    return min(found, len(payment.icons) - payment.amount if value.overpaid else payment.amount)


@tests(PaidWith)
def was_paid_with(scene: Scene, condition: PaidWith) -> bool:
    payment, n = payment_for(scene, condition.paid), paid(scene, condition.paid)
    return bool(payment and n >= max(condition.n, payment.amount * condition.only))


@gathers(UsedToPay)
def used_to_pay(scene: Scene, word: UsedToPay) -> list[Piece]:
    payment, board = payment_for(scene, word), scene.board
    used = (board.pieces[card] for card in dict.fromkeys(payment.sources if payment else ()))
    return [piece for piece in used if piece.zone == piece.home]
