"""What lasting text does to an amount of damage, before any status or interrupt."""

from collections.abc import Iterator

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm.obstacles import deed_of
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack
from rules.marvel_champions.engine.occurrences.harm import Damage, Deed
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.harm.events import Means
from rules.marvel_champions.tree.harm.rules import (
    DamageRule,
    EventBonus,
    TakesAtMost,
    TakesLess,
    TakesMore,
    TakesTimes,
)


def comes_by(scene: Scene, means: Means | None, it: Damage | None) -> bool:
    if means is None or it is None:
        return means is None or means.other
    attack = scene.board.occurrences.get(it.attack)
    return means.other != (
        (not means.attack or it.attack != NOBODY)
        and (not means.enemy or isinstance(attack, EnemyAttack))
        and (not means.basic or (isinstance(attack, Deed) and attack.basic))
        and (not means.consequential or it.consequential)
        and (not means.indirect or it.indirect)
        and (scene.fits(means.by, it.source) or scene.fits(means.by, it.card))
    )


def hits_of(board: Board, deed: Deed) -> list[Damage]:
    """The damage that an attack has dealt so far."""
    found = (board.occurrences.get(number) for number in deed.hits)
    return [each for each in found if isinstance(each, Damage) and each.happened]


@enforces(EventBonus)
def event_bonus(board: Board, card: int, what: str) -> int:
    bonuses = (rule for _, rule in in_force(board, EventBonus))
    return sum(rule.amount for rule in bonuses if (rule.card, rule.what) == (card, what))


def bonus(scene: Scene, kind: type[Deed], what: str) -> int:
    """What other cards have added to this ability's attack or thwart."""
    deed = deed_of(scene, kind)
    return event_bonus(scene.board, scene.card.id, what) + (deed.amount if deed else 0)


def _amounts(board: Board, kind: type[DamageRule], it: Damage) -> Iterator[int]:
    for scene, rule in in_force(board, kind):
        if scene.fits(rule.target, it.target) and comes_by(scene, rule.means, it):
            yield scene.number(rule.amount)


@enforces(TakesMore, TakesTimes)
def increase(board: Board, it: Damage) -> None:
    if not it.additional:
        it.amount += sum(_amounts(board, TakesMore, it))
    for factor in _amounts(board, TakesTimes, it):
        it.amount *= factor


@enforces(TakesLess, TakesAtMost)
def reduce(board: Board, it: Damage) -> None:
    it.prevented += sum(_amounts(board, TakesLess, it))
    for most in _amounts(board, TakesAtMost, it):
        attack = board.occurrences.get(it.attack)
        earlier = hits_of(board, attack) if isinstance(attack, Deed) else []
        left = most - sum(hit.taken for hit in earlier if hit.target == it.target)
        it.prevented = max(it.prevented, it.amount - left)
