"""Running effects one after another, on a condition, or for each of several."""

from typing import Any

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.results import put_off
from rules.marvel_champions.engine.logic.counters import note_own_counters
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.occurrences.enemies import Revealing
from rules.marvel_champions.engine.playing.reserves import can_exhaust_and_spend
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.tree.base import Condition, Effect, Node, Number, Value
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.logic import flow as f
from rules.marvel_champions.tree.logic.counters import CountersOn
from rules.marvel_champions.tree.logic.values import Variable
from rules.marvel_champions.tree.nouns.cards import Choose, is_chosen
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.playing.resources import PaidWith

MOST_REPEATS = 100


@carries_out(f.Sentences, f.Both)
def in_turn(scene: Scene, effect: f.Sentences | f.Both) -> None:
    scene.do(*effect.effects)


@is_possible(f.Sentences, f.Both)
def can_do_some(scene: Scene, effect: f.Sentences | f.Both, in_full: bool) -> bool:
    if in_full:
        is_each_possible = all(can_do(scene, each, in_full) for each in effect.effects)
        return is_each_possible and can_exhaust_and_spend(scene, effect.effects)
    # What is done to "it" was weighed with the choice of it, and a choice alone changes nothing.
    first, *rest = effect.effects
    if can_do(scene, first):
        return True
    return not isinstance(first, Choose) and any(
        _stands_alone(scene, each) and can_do(scene, each) for each in rest
    )


def _stands_alone(scene: Scene, effect: Effect) -> bool:
    return not is_open(scene, effect) and not getattr(effect, "ORDERLESS", False)


@carries_out(f.Following)
def following(scene: Scene, effect: f.Following) -> None:
    if effect.link == "otherwise" and _comes_to_nothing(scene, effect.first):
        scene.do(effect.second)
    else:
        _watch(scene, effect.first, effect.link, effect.second)


def _comes_to_nothing(scene: Scene, effect: Effect) -> bool:
    """As "1 threat for each minion" does with no minion, although it does not fall short."""
    amount = getattr(effect, "amount", None)
    return isinstance(amount, Value) and not is_open(scene, amount) and not scene.number(amount)


@is_possible(f.Following)
def can_follow(scene: Scene, effect: f.Following, in_full: bool) -> bool:
    if effect.link in ("then", "did"):
        return can_do(scene, effect.first, in_full)
    return can_do(scene, effect.first, in_full) or can_do(scene, effect.second, in_full)


@carries_out(f.Paying)
def paying(scene: Scene, effect: f.Paying) -> None:
    if can_do(scene, effect.cost, in_full=True):
        for node in nodes_in(effect.effect, CountersOn):
            note_own_counters(scene, node)  # they may have changed since the ability began
        _watch(scene, effect.cost, "did", f.IfAble(effect.effect))
    else:
        scene.fall_short()


@is_possible(f.Paying)
def can_pay(scene: Scene, effect: f.Paying, in_full: bool) -> bool:
    return can_do(scene, effect.cost, in_full=True) and can_do(scene, effect.effect)


@carries_out(f.IfAble)
def if_able(scene: Scene, effect: f.IfAble) -> None:
    _watch(scene, effect.effect, "", f.Nothing())


@is_possible(f.IfAble, f.May)
def can_do_inner(scene: Scene, effect: f.IfAble | f.May, in_full: bool) -> bool:
    return in_full or can_do(scene, effect.effect)


def _watch(scene: Scene, first: Effect, link: str, second: Effect) -> None:
    use = scene.use
    scene.do(first)
    scene.board.then(GoOn(scene.actor, use.id, use.done, use.missed, link, second))


class GoOn(SeatTask, frozen=True):
    """Do the effect or not, by what the use has done and missed since it stood at these counts."""

    use: int
    done: int
    missed: int
    link: str
    effect: Effect

    def run(self, board: Board) -> None:
        scene = scene_for(board, self)
        use = scene.use
        if self.link in ("then", "did"):
            if use.missed == self.missed:
                scene.do(self.effect)
            return
        goes_on = use.done == self.done if self.link == "otherwise" else use.missed > self.missed
        use.missed = self.missed  # the text has provided for that
        if goes_on and self.link:
            scene.do(self.effect)


def _branch(scene: Scene, effect: f.If | f.Provided | f.Unless) -> Effect | None:
    if isinstance(effect, f.Unless):
        return effect.other if scene.holds(effect.condition) else effect.usual
    return effect.effect if scene.holds(effect.condition) else effect.otherwise


@carries_out(f.If, f.Provided, f.Unless)
def on_condition(scene: Scene, effect: f.If | f.Provided | f.Unless) -> None:
    if put_off(scene, effect.condition, effect):
        return
    if branch := _branch(scene, effect):
        scene.do(branch)
    else:
        scene.fall_short()


@is_possible(f.If, f.Provided, f.Unless)
def can_branch(scene: Scene, effect: f.If | f.Provided | f.Unless, in_full: bool) -> bool:
    if _is_undecided(scene, effect.condition):
        branches = (part for part in effect.parts() if isinstance(part, Effect))
        return any(can_do(scene, branch, in_full) for branch in branches)
    branch = _branch(scene, effect)
    return branch is not None and can_do(scene, branch, in_full)


def _is_undecided(scene: Scene, condition: Condition) -> bool:
    """What was paid is not known while an ability is only being weighed."""
    if is_open(scene, condition):
        return True
    is_weighed = scene.use.id not in scene.board.uses
    return is_weighed and bool(nodes_in(condition, PaidWith))


@carries_out(f.By)
def by_players(scene: Scene, effect: f.By) -> None:
    for seat in scene.players(effect.players):
        scene.board.then(TakeTurn(seat, scene.use.id, effect.effect, len(scene.use.caused)))


class TakeTurn(SeatTask, frozen=True):
    """One player's share. In it, "this way" leaves out the other players' shares."""

    use: int
    effect: Effect
    shared: int = 0  # how many occurrences the use had caused before the first share

    def run(self, board: Board) -> None:
        scene = scene_for(board, self)
        earlier = scene.use.caused
        scene.use.caused = earlier[: self.shared]
        scene.do(self.effect)
        board.then(Recall(self.seat, self.use, earlier))


class Recall(SeatTask, frozen=True):
    use: int
    earlier: tuple[int, ...]

    def run(self, board: Board) -> None:
        use = board.uses[self.use]
        use.caused = tuple(dict.fromkeys((*self.earlier, *use.caused)))


@is_possible(f.By)
def can_be_done_by(scene: Scene, effect: f.By, in_full: bool) -> bool:
    if is_open(scene, effect.players):
        return True
    seats = scene.players(effect.players)
    some = all if in_full and not is_chosen(effect.players) else any
    return some(can_do(scene.acted_by(seat), effect.effect, in_full) for seat in seats)


@carries_out(f.Repeat)
def repeat(scene: Scene, effect: f.Repeat) -> None:
    if not put_off(scene, effect.times, effect):
        scene.do(*[effect.effect] * min(scene.number(effect.times), MOST_REPEATS))


@is_possible(f.Repeat)
def can_repeat(scene: Scene, effect: f.Repeat, in_full: bool) -> bool:
    return can_do(scene, effect.effect, in_full)


@carries_out(f.ForEachCard)
def for_each_card(scene: Scene, effect: f.ForEachCard) -> None:
    for piece in scene.candidates(effect.cards):
        focus = Focus(scene.actor, scene.use.id, effect.cards.binding, piece.id)
        scene.board.then(focus, scene.doing(effect.effect))


class Focus(SeatTask, frozen=True):
    use: int
    binding: str
    card: int

    def run(self, board: Board) -> None:
        if self.binding:
            scene_for(board, self).bind(self.binding, self.card)


def _with_value(scene: Scene, effect: f.Where) -> Effect:
    """A value that speaks of a card yet to be chosen is worked out only when it is needed."""
    value = effect.value
    chosen_within = {getattr(node, "binding", "") for node in nodes_in(effect.effect, Node)}
    pronouns = nodes_in(value, Pronoun, PlayerPronoun)
    if not is_open(scene, value) and not any(each.refers_to in chosen_within for each in pronouns):
        value = Number(scene.number(value))

    def put(node: Any) -> Any:
        return value if node == Variable(effect.name) else node.mapped(put)

    filled: Effect = put(effect.effect)
    return filled


@carries_out(f.Where)
def where(scene: Scene, effect: f.Where) -> None:
    scene.do(_with_value(scene, effect))


@is_possible(f.Where)
def can_do_where(scene: Scene, effect: f.Where, in_full: bool) -> bool:
    return can_do(scene, _with_value(scene, effect), in_full)


@carries_out(f.Instead)
def instead(scene: Scene, effect: f.Instead) -> None:
    """A card that is being revealed stays revealed: only what it does is replaced."""
    replaced = scene.trigger
    if replaced and not (isinstance(replaced, Revealing) and replaced.stage != "would"):
        replaced.cancelled = True
    scene.do(effect.effect)


@is_possible(f.Instead)
def can_take_its_place(scene: Scene, effect: f.Instead, in_full: bool) -> bool:
    return can_do(scene, effect.effect, in_full)


@carries_out(f.UseAgain)
def use_again(scene: Scene, effect: f.UseAgain) -> None:
    for ability in scene.board.printed(scene.card).script.abilities:
        if effect in ability.walk():
            scene.board.then(UseAbility(scene.actor, scene.card.id, ability, scene.use.trigger))


@carries_out(f.Nothing)
def nothing(scene: Scene, effect: f.Nothing) -> None:
    """It counts as done."""
