"""Delayed effects. Each waits as a forced ability that belongs to the game."""

from copy import copy
from typing import Final

from rules.marvel_champions.engine.handlers import carries_out, matches
from rules.marvel_champions.engine.occurrences.enemies import (
    Activation,
    Defending,
    EnemyAttack,
    Scheming,
)
from rules.marvel_champions.engine.occurrences.harm import Attack, Deed, Recovery, Thwarting
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.records import Lasting, Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect, Event, Itself
from rules.marvel_champions.tree.constants.spans import (
    During,
    IsOver,
    Lapse,
    Later,
    Until,
    Whenever,
)
from rules.marvel_champions.tree.enemies.activations import Activate
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.logic.flow import By, If, Instead
from rules.marvel_champions.tree.nouns.players import Seats
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.playing.time import Ends
from rules.marvel_champions.tree.script import Ability, Grants, Trigger

KINDS: Final[dict[str, type[Occurrence]]] = {
    "attack": Attack,
    "thwart": Thwarting,
    "defense": EnemyAttack,
    "activation": Activation,
    "use": Deed,
}


def occurrence_meant(scene: Scene, span: During) -> Occurrence | None:
    """The ability's own attack, or that which set it off, or else the innermost. It is not over."""
    board, trigger = scene.board, scene.trigger
    if isinstance(trigger, Defending):
        trigger = board.occurrences.get(trigger.attack)
    under_way = [board.occurrences[number] for number in reversed(board.under_way)]
    kind = KINDS[span.kind]
    found = [it for it in under_way if isinstance(it, kind)]
    own = [it for it in found if it.use == scene.use.id != NOBODY]
    # Its own may have yet to begin, if it waits behind another activation.
    caused = map(board.occurrences.get, scene.use.caused)
    own += (it for it in caused if isinstance(it, kind) and not (it.stage or it.cancelled))
    return next(iter(own or [it for it in found if it is trigger] or found), None)


def await_event(
    scene: Scene,
    effect: Effect,
    *events: Event,
    once: bool = True,
    until: str = "",
    tied_to: tuple[int, ...] = (),
) -> None:
    if scene.actor != scene.seat:
        effect = By(Seats((scene.actor,)), effect)
    interrupts = events[0].would or nodes_in(effect, Instead)
    ability = Ability(
        timing="interrupt" if interrupts else "response",
        trigger=Trigger("when" if interrupts else "after", events),
        effect=effect,
        forced=True,
    )
    use, rule = copy(scene.use), Grants(ability)
    scene.board.make_lasting(
        Lasting(rule=rule, use=use, actor=scene.actor, once=once, until=until, tied_to=tied_to)
    )


@carries_out(Later)
def put_off(scene: Scene, effect: Later) -> None:
    span, tied_to = effect.span, _only_card(scene, effect.effect)
    if isinstance(span, Until):
        await_event(scene, effect.effect, Ends(period=span.period), tied_to=tied_to)
    elif not (it := occurrence_meant(scene, span)) or it.stage == "after":  # it is over already
        scene.do(effect.effect)
    elif isinstance(it, Activation) and isinstance(effect.effect, Activate):
        scene.do(effect.effect)  # one activation waits for another anyway, and for its responses
    else:
        await_event(scene, effect.effect, IsOver(it.id), until="phase", tied_to=tied_to)


@carries_out(Whenever)
def await_each_time(scene: Scene, effect: Whenever) -> None:
    until = effect.until.period if effect.until else ""
    await_event(scene, effect.effect, *effect.events, once=effect.next, until=until)


def _only_card(scene: Scene, effect: Effect) -> tuple[int, ...]:
    """The card in play that is all that an effect acts on. If it leaves, nothing is left to do."""
    if isinstance(effect, If) and not effect.otherwise:
        effect = effect.effect
    target = getattr(effect, "target", None)
    found = scene.cards(target) if isinstance(target, Itself | Pronoun) else ()
    return tuple(piece.id for piece in found if scene.board.is_in_play(piece))


@matches(IsOver, Attack, EnemyAttack, Thwarting, Recovery, Scheming)
def is_over(scene: Scene, event: IsOver, it: Occurrence) -> bool:
    return it.id == event.occurrence


@carries_out(Lapse)
def lapse(scene: Scene, effect: Lapse) -> None:
    if scene.board.state.began.get("turn", 0) >= effect.after:
        ended = {*effect.effects, max(effect.effects) + 1}  # with the effect that waited for this
        scene.board.end_lasting(lambda each: each.id in ended)
        scene.board.then(CheckLimits())
