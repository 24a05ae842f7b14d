"""What lasting text does to an amount of damage, before any status or interrupt."""

from collections.abc import Iterator
from typing import TypeVar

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
    EventsDeal,
    TakesAtMost,
    TakesLess,
    TakesMore,
    TakesTimes,
)

AnyRule = TypeVar("AnyRule", bound=DamageRule)


def comes_by(scene: Scene, means: Means | None, it: Damage | None) -> bool:
    if means is None or it is None:
        return means is None or means.other
    if means.unless and any(scene.fits(means.unless, card) for card in (it.source, it.card)):
        return False
    if means.unless_ranged and "ranged" in it.keywords:
        return False
    attack = scene.board.occurrences.get(it.attack)
    return means.other != (
        (not means.attack or it.attack != NOBODY)
        and (not means.enemy or isinstance(attack, EnemyAttack))
        and (not means.basic or (isinstance(attack, Deed) and attack.basic))
        and (not means.consequential or it.consequential)
        and (not means.keyword or means.keyword in it.keywords)
        and (not means.indirect or it.indirect)
        and (scene.fits(means.by, it.source) or scene.fits(means.by, it.card))
    )


def hits_of(board: Board, deed: Deed) -> list[Damage]:
    """The damage that an attack has dealt so far."""
    found = (board.occurrences.get(number) for number in deed.hits)
    return [each for each in found if isinstance(each, Damage) and each.happened]


@enforces(EventBonus, EventsDeal)
def event_bonus(board: Board, card: int, what: str) -> int:
    standing = sum(
        scene.number(rule.amount)
        for scene, rule in in_force(board, EventsDeal)
        if what == "damage" and scene.fits(rule.target, card)
    )
    bonuses = (rule for _, rule in in_force(board, EventBonus))
    return standing + sum(rule.amount for rule in bonuses if (rule.card, rule.what) == (card, what))


def bonus(scene: Scene, kind: type[Deed], what: str) -> int:
    """What other cards have added to this ability's attack or thwart."""
    deed = deed_of(scene, kind)
    return event_bonus(scene.board, scene.card.id, what) + (deed.amount if deed else 0)


def _applying(
    board: Board, kind: type[AnyRule], it: Damage
) -> Iterator[tuple[Scene, AnyRule, int]]:
    for scene, rule in in_force(board, kind):
        if scene.fits(rule.target, it.target) and comes_by(scene, rule.means, it):
            yield scene, rule, scene.number(rule.amount)


@enforces(TakesMore, TakesTimes)
def increase(board: Board, it: Damage) -> None:
    if not it.additional:
        it.amount += sum(n for _, _, n in _applying(board, TakesMore, it))
    for _, _, factor in _applying(board, TakesTimes, it):
        it.amount *= factor


@enforces(TakesLess, TakesAtMost)
def reduce(board: Board, it: Damage) -> None:
    for scene, _, n in _applying(board, TakesLess, it):
        it.prevented += n
        it.lessened_by += (scene.card.id,)
    for _, rule, most in _applying(board, TakesAtMost, it):
        attack = board.occurrences.get(it.attack)
        earlier = hits_of(board, attack) if rule.means and isinstance(attack, Deed) else []
        left = most - sum(hit.taken for hit in earlier if hit.target == it.target)
        it.prevented = max(it.prevented, it.amount - left)
