"""Conditions about what is under way, and moments that count only under a condition."""

from rules.marvel_champions.engine.handlers import matches, tests
from rules.marvel_champions.engine.harm.events import POWER_OF
from rules.marvel_champions.engine.occurrences.harm import Attack, Deed
from rules.marvel_champions.engine.occurrences.playing import FormChange
from rules.marvel_champions.engine.occurrences.scenarios import Flipping
from rules.marvel_champions.engine.playing.history import RECALLS
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.constants.compounds import Busy, IsFirstAttack, Meanwhile
from rules.marvel_champions.tree.constants.spans import NoneSince

RECALLS[IsFirstAttack] = (Attack,)


@tests(Busy)
def is_busy(scene: Scene, condition: Busy) -> bool:
    under_way = (scene.board.occurrences[number] for number in scene.board.under_way)
    return any(it.stage != "after" and scene.matches(condition.event, it) for it in under_way)


@tests(NoneSince)
def is_the_latest(scene: Scene, condition: NoneSince) -> bool:
    it = scene.board.occurrences.get(condition.occurrence)
    return it is not None and (it.stage != "after" or scene.board.innermost(Deed) is it)


@tests(IsFirstAttack)
def is_first_attack(scene: Scene, condition: IsFirstAttack) -> bool:
    attack, past = scene.this(Attack), scene.board.since(condition.period)
    return bool(attack and not any(isinstance(it, Attack) and it.id < attack.id for it in past))


@matches(Meanwhile, *POWER_OF)
def happens_meanwhile(scene: Scene, event: Meanwhile, it: Occurrence) -> bool:
    if not (scene.matches(event.event, it) and scene.holds(event.condition)):
        return False
    board = scene.board
    changes = (each for each in board.since("phase") if isinstance(each, FormChange | Flipping))
    uses = (board.uses.get(change.use) for change in changes)
    return not any(use and use.trigger == it.id and use.timing == "response" for use in uses)
