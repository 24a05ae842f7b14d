"""Whether an ability can be used, and using it: limits, then the cost in full, then the effect."""

from functools import lru_cache
from typing import Final

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.enemies.defending import defend_by_ability, defense
from rules.marvel_champions.engine.harm import labels
from rules.marvel_champions.engine.harm.obstacles import gain
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack, Revealing
from rules.marvel_champions.engine.occurrences.playing import AbilityUse
from rules.marvel_champions.engine.playing.limits import Allowance, allowances
from rules.marvel_champions.engine.records import Use
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.base import Node
from rules.marvel_champions.tree.harm.changes import GiveAttack
from rules.marvel_champions.tree.playing.calls import Resolves
from rules.marvel_champions.tree.playing.plays import Play
from rules.marvel_champions.tree.playing.resources import Generate
from rules.marvel_champions.tree.script import TIMINGS, Ability

USES = Text("uses {card}.", "使用{card}。")
APPLIES = Text("{card}: {part}.", "{card}：{part}。")
UNPAID = Text(
    "The cost of {card} was not paid in full, so it has no effect.",
    "{card}的费用未能完全支付，因此没有效果。",
)

WRONG_FORM: Final = {
    "hero": Text("That needs hero form.", "需要处于英雄形态。"),
    "alter_ego": Text("That needs alter-ego form.", "需要处于化身形态。"),
}
ALREADY_USED = Text(
    "That has been used as often as it may be for now.", "该能力暂时已达使用次数上限。"
)
CONDITION_UNMET = Text("The condition for using it is not met.", "未满足使用它的条件。")
FORBIDDEN = Text("A card in play forbids that.", "场上有牌禁止这样做。")
COST_UNPAYABLE = Text("You cannot pay that ability's cost.", "你无法支付该能力的费用。")
NO_TARGET = Text("There is nothing that it could affect.", "没有可以作用的目标。")

CHOSEN_TIMINGS: Final = ("action", "interrupt", "response")  # those that a player may start


class UseLasting(UseAbility, frozen=True):
    """An ability that an effect left behind. Its words mean what they meant then."""

    lasting: int = NOBODY


def scene_of(board: Board, task: UseAbility) -> Scene:
    """For weighing a use before it begins. Its trigger is not yet matched."""
    ability = task.ability
    use = Use(
        seat=task.seat,
        card=task.card,
        timing=ability.timing,
        labels=ability.labels,
        trigger=task.trigger,
    )
    if type(task) is UseLasting:
        for each in board.lasting:
            if each.id == task.lasting:
                use.bound, use.noted, use.caused = each.use.bound, each.use.noted, each.use.caused
    return Scene(board, use)


def is_set_off(scene: Scene, ability: Ability) -> bool:
    """Matching also gives the pronouns their meaning."""
    if ability.trigger is None:
        return True
    occurrence = scene.trigger
    for event in ability.trigger.events:
        if occurrence is not None and scene.matches(event, occurrence):
            return True
    return False


def why_barred(scene: Scene, ability: Ability) -> Text | None:
    """All that stands in an ability's way, but for the want of a target."""
    board = scene.board
    if ability.form and not in_form(board, ability, scene.seat):
        return WRONG_FORM[ability.form]
    if ability.limits and any(map(Allowance.is_spent, allowances(scene, ability))):
        return ALREADY_USED
    if ability.condition and not scene.holds(ability.condition):
        return CONDITION_UNMET
    if forbidden(board, AbilityUse(seat=scene.seat, target=scene.card.id, ability=ability)):
        return FORBIDDEN
    if "defense" in ability.labels and not _may_defend(board, scene.seat):
        return FORBIDDEN
    if ability.cost and not can_do(scene, ability.cost, in_full=True):
        return COST_UNPAYABLE
    return None


def why_unusable(scene: Scene, ability: Ability) -> Text | None:
    return why_barred(scene, ability) or (None if _has_target(scene, ability) else NO_TARGET)


def _has_target(scene: Scene, ability: Ability) -> bool:
    """A card that is yet to be revealed is a secret, so it counts as one whatever it is."""
    if isinstance(scene.trigger, Revealing) and scene.trigger.stage == "would":
        return True
    return ability.by_hand or labels.can_perform(scene, ability.labels, ability.effect)


def can_start(scene: Scene, ability: Ability) -> bool:
    """A forced ability with nothing to affect costs nothing. With no cost it may as well try."""
    check = why_unusable if ability.forced and ability.cost else why_barred
    return not check(scene, ability)


def _may_defend(board: Board, seat: int) -> bool:
    """Once one player defends against an attack, no other can use a defense ability."""
    attack = board.innermost(EnemyAttack)
    if not attack:
        return True
    if attack.defender != NOBODY:
        return attack.seat == seat
    return not forbidden(board, defense(attack, board.identity(seat), basic=False))


@lru_cache(maxsize=4096)
def _to_prepare(ability: Ability) -> list[Node]:
    parts = (part for part in (ability.cost, ability.effect) if part)
    return [node for part in parts for node in part.walk() if type(node) in handlers.prepares]


@lru_cache(maxsize=4096)
def _keywords_passed_on(ability: Ability) -> tuple[str, ...]:
    """What "that attack gains" gives to a card that is played or paid for, known in advance."""
    parts = list(ability.effect.parts())
    if not any(isinstance(part, Play | Generate) for part in parts):
        return ()
    return tuple(word for part in parts if isinstance(part, GiveAttack) for word in part.keywords)


@handlers.runs(UseAbility)
def use_ability(board: Board, task: UseAbility) -> None:
    scene, ability = scene_of(board, task), task.ability
    is_set_off(scene, ability)
    if isinstance(task, UseLasting):
        board.end_lasting(lambda each: each.id == task.lasting and each.once)
    if can_start(scene, ability):
        begin(scene, ability)


def begin(scene: Scene, ability: Ability, caller: int = NOBODY) -> None:
    """Start an ability that is known to be usable. `caller` is the use that resolves it, if any."""
    board, use = scene.board, scene.board.begin(scene.use)
    for allowance in allowances(scene, ability) if ability.limits else ():
        allowance.take()
    if board.log is not None:
        _announce(board, scene.card, ability, scene.seat)
    for node in _to_prepare(ability):
        handlers.prepares[type(node)](scene, node)
    if keywords := _keywords_passed_on(ability):
        gain(scene, keywords)
    if ability.cost:
        scene.do(ability.cost)
    board.then(TakeEffect(use.seat, use.id, ability, caller))


def _announce(board: Board, piece: Piece, ability: Ability, seat: int) -> None:
    if piece.down:
        return
    if ability.forced or ability.timing in ("boost", "defeated", "setup", "special"):
        board.say(APPLIES, card=piece, part=TIMINGS[ability.timing])
    elif ability.timing in CHOSEN_TIMINGS and board.kind(piece) != EVENT:
        board.say(USES, seat, "play", card=piece)


class TakeEffect(SeatTask, frozen=True):
    use: int
    ability: Ability
    caller: int = NOBODY

    def run(self, board: Board) -> None:
        scene, ability = scene_for(board, self), self.ability
        if scene.use.missed:
            board.say(UNPAID, card=scene.card)
            return
        if "defense" in ability.labels and not _is_stopped(scene, ability):
            defend_by_ability(board, self.seat)
        labels.perform(scene, ability.labels, ability.effect)
        if self.caller != NOBODY or Resolves in board.census.kinds:
            board.then(HaveResolved(self.seat, self.use, ability, self.caller))


def _is_stopped(scene: Scene, ability: Ability) -> bool:
    statuses = (STOPPED_BY.get(label, "") for label in ability.labels)
    return any(has_status(scene.board, scene.doer, status) for status in statuses)


class HaveResolved(SeatTask, frozen=True):
    use: int
    ability: Ability
    caller: int = NOBODY

    def run(self, board: Board) -> None:
        use = board.uses[self.use]
        it = AbilityUse(seat=self.seat, target=use.card, card=use.card, ability=self.ability)
        it.use, it.caused = self.caller, use.caused
        board.cause(it)
        if caller := board.uses.get(self.caller):
            caller.caused += (*use.caused, it.id)
