"""An ability is read as a whole: "additional" and "this attack gains" alter earlier sentences.

The earlier instruction chooses its targets at once, and its damage or its removal of threat is
withheld until the last sentence that alters it is done.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.volleys import land_at_once
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.tree.base import Effect, Node
from rules.marvel_champions.tree.harm import effects as e
from rules.marvel_champions.tree.harm.changes import Alteration, IgnoreObstacles
from rules.marvel_champions.tree.logic.flow import Both, Following, Sentences

Delivery = Callable[[Scene, int, int, bool], None]  # to a card, an amount, which is additional

WITHHELD: Final = "withheld"  # among a use's bindings: five numbers for each delivery
KINDS: Final = (e.DealDamage, e.TakeDamage, e.TakeIndirectDamage, e.RemoveThreat)
_deliveries: dict[type, Delivery] = {}


def delivers(kind: type) -> Callable[[Delivery], Delivery]:
    return lambda function: _deliveries.setdefault(kind, function)


def deliver(scene: Scene, kind: type, card: int, n: int, additional: bool = False) -> None:
    """Now, or together with what later sentences add."""
    if WITHHELD not in scene.use.bound:
        _deliveries[kind](scene, card, n, additional)
        return
    entries, key = _entries(scene), [KINDS.index(kind), scene.actor, card]
    earlier = next((each for each in reversed(entries) if each[:3] == key), None)
    if additional and earlier:
        earlier[3] += n
    else:
        entries.append([*key, n, additional])
    scene.bind(WITHHELD, *(int(number) for entry in entries for number in entry))


def _entries(scene: Scene) -> list[list[int]]:
    flat = scene.use.bound.get(WITHHELD, ())
    return [list(flat[at : at + 5]) for at in range(0, len(flat), 5)]


@lru_cache(maxsize=4096)
def is_altered(effect: Node) -> bool:
    parts = effect.walk()
    return any(
        isinstance(p, e.MoveTokens) or (isinstance(p, KINDS) and not p.additional) for p in parts
    )


@lru_cache(maxsize=4096)
def alters(effect: Node) -> bool:
    parts = effect.walk()
    return any(isinstance(p, Alteration) or (isinstance(p, KINDS) and p.additional) for p in parts)


def clears_the_way(effect: Node) -> bool:
    """Whether it widens the choice of targets, and so has to come before that."""
    return any(isinstance(p, IgnoreObstacles) and p.deed != "damage" for p in effect.walk())


@lru_cache(maxsize=4096)
def as_a_whole(effect: Any) -> Any:
    if not isinstance(effect, Effect) or not (is_altered(effect) and alters(effect)):
        return effect
    if isinstance(effect, Following) and is_altered(effect.first) and alters(effect.second):
        return e.Withholding(effect)
    if not isinstance(effect, Sentences | Both):
        return effect.mapped(as_a_whole)
    early = [each for each in effect.effects if clears_the_way(each) and not is_altered(each)]
    parts = [each for each in effect.effects if each not in early]
    first = next(at for at, each in enumerate(parts) if is_altered(each))
    last = max((at for at, each in enumerate(parts) if alters(each)), default=first)
    if last > first:
        parts[first : last + 1] = [e.Withholding(Sentences(tuple(parts[first : last + 1])))]
    else:
        parts = list(map(as_a_whole, parts))
    return Sentences((*early, *parts))


@is_possible(e.Withholding)
def can_withhold(scene: Scene, effect: e.Withholding, in_full: bool) -> bool:
    return can_do(scene, effect.effect, in_full)


@carries_out(e.Withholding)
def withhold(scene: Scene, effect: e.Withholding) -> None:
    scene.bind(WITHHELD)
    scene.board.then(scene.doing(effect.effect), Release(scene.actor, scene.use.id))


class Release(SeatTask, frozen=True):
    use: int

    def run(self, board: Board) -> None:
        scene = scene_for(board, self)
        entries = _entries(scene)
        scene.use.bound = {name: each for name, each in scene.use.bound.items() if name != WITHHELD}
        earlier = len(board.planned)
        for kind, seat, card, n, additional in entries:
            deliver(scene.acted_by(seat), KINDS[kind], card, n, bool(additional))
        if len({card for _, _, card, *_ in entries}) == len(entries):
            land_at_once(board, earlier)
