"""Text that makes enemies activate, changes an activation, or waits for one."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.constants.queries import stat
from rules.marvel_champions.engine.enemies.activations import activation
from rules.marvel_champions.engine.enemies.under_way import is_of_kind, is_undefended, queue
from rules.marvel_champions.engine.handlers import (
    affects,
    carries_out,
    finds_cards,
    finds_players,
    is_possible,
    matches,
    tests,
)
from rules.marvel_champions.engine.harm.changes import this_deed
from rules.marvel_champions.engine.harm.characters import is_enemy, present_stage
from rules.marvel_champions.engine.harm.events import fitted
from rules.marvel_champions.engine.harm.obstacles import gained
from rules.marvel_champions.engine.harm.statuses import stopped_by_status
from rules.marvel_champions.engine.harm.striking import strike
from rules.marvel_champions.engine.nouns.choosing import does_without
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
from rules.marvel_champions.engine.occurrences.scenarios import Vacancy
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.enemies import activations as nodes
from rules.marvel_champions.tree.nouns.cards import TheVillain

TURNS_ON = Text("{card} attacks {target} instead.", "{card}改为攻击{target}。")
CANCELLED = Text("{card}'s activation is cancelled.", "{card}的行动被取消。")


def _aims(scene: Scene, effect: nodes.Activate, enemy: Piece) -> list[Piece]:
    """The characters against whom it activates, one after another."""
    board = scene.board
    if effect.against:
        return [piece for piece in scene.cards(effect.against) if piece.seat != NOBODY]
    seat = enemy.seat if effect.engaged else scene.actor
    if seat == NOBODY:
        return [] if effect.engaged else [board.identity(board.state.first)]
    return [board.identity(seat)] if effect.engaged != "hero" or board.is_hero(seat) else []


@affects(nodes.Activate)
def may_activate(scene: Scene, effect: nodes.Activate, piece: Piece) -> bool:
    board = scene.board
    if not (board.is_in_play(piece := present_stage(board, piece)) and is_enemy(board, piece)):
        return False
    return not effect.engaged or bool(_aims(scene, effect, piece))


@does_without(nodes.Activate)
def _awaits_villain(scene: Scene, effect: nodes.Activate) -> bool:
    """With no villain in play, the scenario may yet bring one in."""
    board = scene.board
    if board.pile("villain") or effect.asked_for or not board.state.scenario:
        return False
    return any(isinstance(node, TheVillain) for node in effect.target.walk())


@carries_out(nodes.Activate)
def make_activate(scene: Scene, effect: nodes.Activate) -> None:
    board = scene.board
    if _awaits_villain(scene, effect):
        board.cause(Vacancy(seat=scene.actor))
        scene.do(replace(effect, asked_for=True))
        return
    for enemy in (present_stage(board, piece) for piece in scene.cards(effect.target)):
        for aim in _aims(scene, effect, enemy):
            if effect.kind == "attack" and _turns_aside(scene, enemy, aim):
                scene.do(*effect.riders)
                continue
            kind = "" if effect.kind == "activation" else effect.kind
            it = activation(board, enemy, aim.seat, kind)
            it.amount = scene.number(effect.bonus) if effect.bonus else 0
            it.riders = effect.riders
            if isinstance(it, EnemyAttack):
                it.target, it.keywords = aim.id, gained(scene)
            queue(board, scene.cause(it))


def _turns_aside(scene: Scene, enemy: Piece, aim: Piece) -> bool:
    """In "when it attacks, it attacks an ally", there is one attack, with another target."""
    it = scene.trigger
    if not (isinstance(it, EnemyAttack) and it.source == enemy.id and it.stage in it.WINDOWS):
        return False
    if it.target != aim.id:
        scene.board.say(TURNS_ON, card=enemy, target=aim)
    it.seat, it.target, it.cancelled = aim.seat, aim.id, False
    return True


@carries_out(nodes.AttackAnotherEnemy)
def attack_another_enemy(scene: Scene, effect: nodes.AttackAnotherEnemy) -> None:
    board, attacker = scene.board, scene.cards(effect.attacker)[0]
    if not board.is_in_play(attacker) or stopped_by_status(board, attacker, "attack"):
        scene.fall_short()
        return
    target = scene.cards(effect.target)[0].id
    scene.cause(Attack(source=attacker.id, target=target, effect=nodes.StrikeWithAttack()))


@carries_out(nodes.StrikeWithAttack)
def strike_with_attack(scene: Scene, effect: nodes.StrikeWithAttack) -> None:
    board = scene.board
    if it := board.innermost(Attack):
        n = stat(board, board.pieces[it.source], "attack") + it.amount
        strike(board, it, board.pieces[it.target], n)


@carries_out(nodes.ExtendAttack)
def extend_attack(scene: Scene, effect: nodes.ExtendAttack) -> None:
    it = scene.this(EnemyAttack)
    for piece in scene.cards(effect.target):
        if it and piece.id != it.target:
            further = EnemyAttack(
                source=it.source, seat=piece.seat, target=piece.id, extension=True
            )
            queue(scene.board, scene.cause(further))


@is_possible(nodes.RedirectScheming, nodes.ReverseScheming)
def is_scheming(scene: Scene, effect: object, in_full: bool) -> bool:
    return scene.this(Scheming) is not None


@carries_out(nodes.RedirectScheming)
def redirect_scheming(scene: Scene, effect: nodes.RedirectScheming) -> None:
    if it := scene.this(Scheming):
        it.target = scene.cards(effect.target)[0].id


@carries_out(nodes.DivertThreat)
def divert_threat(scene: Scene, effect: nodes.DivertThreat) -> None:
    if it := scene.this(Scheming):
        it.diverted += (scene.cards(effect.target)[0].id,) * scene.number(effect.amount)


@carries_out(nodes.ReverseScheming)
def reverse_scheming(scene: Scene, effect: nodes.ReverseScheming) -> None:
    if it := scene.this(Scheming):
        it.removes = True


@carries_out(nodes.CancelActivation)
def cancel_activation(scene: Scene, effect: nodes.CancelActivation) -> None:
    if it := scene.this(Activation):
        it.cancelled = True
        scene.board.say(CANCELLED, card=scene.board.pieces[it.source])
    else:
        scene.fall_short()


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
    it = scene.this(Activation)
    if it is None or not is_of_kind(it, condition.kind):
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


@tests(nodes.DuringStep)
def during_step(scene: Scene, condition: nodes.DuringStep) -> bool:
    return _step_under_way(scene) == condition.number


def _step_under_way(scene: Scene) -> int:
    step = scene.board.innermost(VillainStep)
    return step.number if step else 0
