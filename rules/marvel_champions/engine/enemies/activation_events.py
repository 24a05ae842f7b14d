"""Text that waits for an activation or a step of the villain phase, or asks about one."""

from rules.marvel_champions.engine.enemies.under_way import is_of_kind, is_undefended
from rules.marvel_champions.engine.handlers import (
    finds_cards,
    finds_players,
    matches,
    tests,
)
from rules.marvel_champions.engine.harm.changes import this_deed
from rules.marvel_champions.engine.harm.events import fitted
from rules.marvel_champions.engine.nouns.filters import gathers
from rules.marvel_champions.engine.occurrences.enemies import (
    Activation,
    Dealing,
    EnemyAttack,
    Engaging,
    Scheming,
    VillainStep,
)
from rules.marvel_champions.engine.occurrences.harm import Attack, ThreatPlacing
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.enemies import activations as nodes


@matches(nodes.Activates, EnemyAttack, Scheming)
def activates(scene: Scene, event: nodes.Activates, it: Activation) -> bool:
    board = scene.board
    if it.redecided and event.would and event.kind == "activation":
        return False
    return (
        is_of_kind(it, event.kind)
        and event.step in (0, _step_under_way(scene))
        and (not event.undefended or is_undefended(board, it))
        and fitted(scene, event.source, it.source)
        and scene.fits(event.against, board.identity(it.seat).id)
    )


@tests(nodes.IsActivating)
def is_activating(scene: Scene, condition: nodes.IsActivating) -> bool:
    """Whether it went undefended is also asked of an attack that the ability has just caused."""
    it = this_deed(scene, EnemyAttack) if condition.undefended else scene.this(Activation)
    if not (isinstance(it, Activation) and is_of_kind(it, condition.kind)):
        return False
    is_so = not condition.undefended or is_undefended(scene.board, it)
    return is_so and scene.fits(condition.enemy, it.source)


@tests(nodes.NoneActivated)
def none_activated(scene: Scene, condition: nodes.NoneActivated) -> bool:
    """One that is waiting its turn counts as made."""
    caused = (scene.board.occurrences.get(number) for number in scene.use.caused)
    return not any(
        is_of_kind(it, condition.kind) and fitted(scene, condition.enemy, it.source)
        for it in caused
        if isinstance(it, Activation) and not it.cancelled
    )


@tests(nodes.ActivationCancelled)
def was_cancelled(scene: Scene, condition: nodes.ActivationCancelled) -> bool:
    it = scene.this(Activation)
    return it is not None and it.cancelled and scene.fits(condition.enemy, it.source)


@finds_players(nodes.PlayersSpared)
def players_spared(scene: Scene, phrase: nodes.PlayersSpared) -> list[int]:
    """Looks at all since the ability began, which takes in the abilities that it called on."""
    board = scene.board
    kind = {"attacked": EnemyAttack, "engaged": Engaging, "dealt": Dealing}[phrase.what]
    since = (it for it in board.occurrences.values() if it.id > scene.use.id and it.happened)
    reached = {it.seat for it in since if isinstance(it, kind)}
    return [seat for seat in board.seats() if seat not in reached]


@finds_cards(nodes.ActivatingEnemy)
def activating_enemy(scene: Scene, phrase: nodes.ActivatingEnemy) -> list[Piece]:
    it = scene.this(Activation)
    return [scene.board.pieces[it.source]] if it else []


@finds_cards(nodes.Attacker)
@gathers(nodes.Attacking)
def attacker(scene: Scene, phrase: object) -> list[Piece]:
    """That of the attack which set the ability off, before any that the ability itself makes."""
    it = scene.trigger
    if not isinstance(it, Attack):
        it = scene.board.occurrences.get(getattr(it, "attack", NOBODY)) or this_deed(scene, Attack)
    return [scene.board.pieces[it.source]] if it else []


@matches(nodes.TakesStep, VillainStep)
def takes_step(scene: Scene, event: nodes.TakesStep, step: VillainStep) -> bool:
    return step.number == event.number


@matches(nodes.Escalates, ThreatPlacing)
def escalates(scene: Scene, event: nodes.Escalates, it: ThreatPlacing) -> bool:
    step = scene.board.occurrences.get(it.within)
    is_the_steps_own = isinstance(step, VillainStep) and step.stage == "under way"
    return is_the_steps_own and it.target == scene.card.id


def _step_under_way(scene: Scene) -> int:
    step = scene.board.innermost(VillainStep)
    return step.number if step else 0
