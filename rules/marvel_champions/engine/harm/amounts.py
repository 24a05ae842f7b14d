"""Amounts that depend on what there is, or on what has just happened."""

from typing import Final

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import counts
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
    Healing,
    ThreatPlacing,
    ThreatRemoval,
)
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.base import Value
from rules.marvel_champions.tree.constants.spans import During, Later
from rules.marvel_champions.tree.harm.effects import AllOfIt, DealDamage, PlaceThreat
from rules.marvel_champions.tree.harm.results import ThatDamage, ThatMuch

ANY_AMOUNT: Final = 999  # more than a game ever holds
MEASURABLE: Final = (Damage, Healing, ThreatPlacing, ThreatRemoval)


@counts(AllOfIt)
def all_of_it(scene: Scene, value: AllOfIt) -> int:
    return ANY_AMOUNT


def out_of(scene: Scene, value: Value, held: int) -> int:
    """How much of what is held an amount asks for."""
    return max(0, held - value.but) if isinstance(value, AllOfIt) else scene.number(value)


def prevented(scene: Scene) -> int:
    """By this ability, so far."""
    return int(scene.use.noted.get("prevented", 0))


@counts(ThatMuch, ThatDamage)
def that_much(scene: Scene, value: ThatMuch) -> int:
    it = scene.trigger
    if "prevented" in scene.use.noted:
        return prevented(scene)
    if isinstance(it, MEASURABLE):
        return _size(scene.board, it)
    if done := [each for each in scene.this_way(Occurrence) if isinstance(each, MEASURABLE)]:
        return _size(scene.board, max(done, key=lambda each: each.id))
    if isinstance(it, Deed):
        hits = (scene.board.occurrences.get(number) for number in it.hits)
        return sum(_size(scene.board, hit) for hit in hits if hit and hit.happened)
    return it.amount if it else 0


def _size(board: Board, it: Occurrence) -> int:
    if isinstance(it, Damage):
        return it.amount if it.stage == "would be dealt" else it.suffered or it.amount
    if isinstance(it, ThreatRemoval) and it.stage != "after":
        return min(it.amount, board.pieces[it.target].threat)
    return it.amount


def waits_for_amount(scene: Scene, effect: DealDamage | PlaceThreat) -> bool:
    """How much an attack or a thwart comes to is known only at its end, so it is done then."""
    deed = scene.trigger or scene.this(Deed)
    if not isinstance(effect.amount, ThatMuch) or not isinstance(deed, Deed):
        return False
    if waits := deed.stage in deed.WINDOWS:
        scene.do(Later(effect, During("attack" if isinstance(deed, Attack) else "thwart")))
    return waits
