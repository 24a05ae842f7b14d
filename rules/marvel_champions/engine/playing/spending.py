"""Text that spends or generates resources, or asks what was paid."""

from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.occurrences.playing import Payment
from rules.marvel_champions.engine.playing import sources
from rules.marvel_champions.engine.playing.payment import contribute
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.playing.resources import Generate, Spend


def _bill(scene: Scene, effect: Spend) -> Payment:
    icons = effect.icons.resources if effect.icons else ()
    bill = Payment(seat=scene.actor, card=scene.card.id, types=effect.types)
    if not effect.amount:
        bill.amount, bill.needs = len(icons), icons
        return bill
    bill.only, bill.amount = next(iter(icons), ""), scene.number(effect.amount)
    if effect.up_to:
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


@carries_out(Generate)
def generate(scene: Scene, effect: Generate) -> None:
    if payment := scene.board.innermost(Payment):
        contribute(payment, scene.card.id, sources.generated(scene, effect, payment))
