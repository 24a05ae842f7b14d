"""Basic attacks, thwarts and recoveries."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Final

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import (
    forbidden,
    has_stat,
    keyword,
    stat,
    strength_of,
)
from rules.marvel_champions.engine.decisions import Ask, Decision, Option, on_card, worded_later
from rules.marvel_champions.engine.handlers import (
    carries_out,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.harm import goldfish
from rules.marvel_champions.engine.harm.characters import ENEMIES, is_enemy, present_stage
from rules.marvel_champions.engine.harm.damage import can_take
from rules.marvel_champions.engine.harm.healing import can_heal
from rules.marvel_champions.engine.harm.hits import traits_of
from rules.marvel_champions.engine.harm.obstacles import (
    BASIC,
    CRISIS,
    FORBIDDEN,
    in_crisis,
    in_the_way,
)
from rules.marvel_champions.engine.harm.spreading import apply_power, division, removal_by, spread
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status, stopped_by_status
from rules.marvel_champions.engine.harm.threat import can_be_removed
from rules.marvel_champions.engine.occurrences.harm import (
    CONSIDERED,
    Attack,
    Damage,
    Deed,
    Healing,
    Recovery,
    Thwarting,
)
from rules.marvel_champions.engine.occurrences.piles import Exhausting
from rules.marvel_champions.engine.scenarios.areas import can_meet
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import worded
from rules.marvel_champions.tree.harm.effects import MakeBasic

POWERS: Final[dict[str, type[Deed]]] = {"attack": Attack, "thwart": Thwarting, "recover": Recovery}
POWER_LABELS: Final = {
    "attack": Text("Attack for {n}", "攻击（{n}）"),
    "thwart": Text("Thwart for {n}", "化解（{n}）"),
    "recover": Text("Recover {n}", "恢复（{n}）"),
}
CHOOSE: Final = {
    "attack": Text("Choose an enemy for {card} to attack.", "请选择{card}要攻击的敌人。"),
    "thwart": Text("Choose a scheme for {card} to thwart.", "请选择{card}要化解的密谋。"),
}
WHICH_POWER = Text("Choose a character and its basic power.", "请选择一名角色及其基础能力。")
NO_SUCH_POWER = Text("This card has no such power.", "这张牌没有这项能力。")
IS_EXHAUSTED = Text("This character is exhausted.", "该角色已横置。")
UNHURT = Text("There is no damage to heal.", "没有可以治疗的伤害。")
NO_TARGET = Text("There is no valid target.", "没有有效的目标。")


def options(
    board: Board, seat: int, powers: Collection[str] = POWERS, bonus: int = 0
) -> Iterator[Option]:
    for piece in (board.identity(seat), *board.cards("allies", seat)):
        for power in () if piece.exhausted else POWERS:
            if power in powers and not why_not(board, piece, power):
                label = partial(_label, board, piece, power, bonus)
                use = BasicPower(seat, piece.id, power, bonus)
                yield worded_later((power, piece.id), label, use, card=piece.id)


def _label(board: Board, piece: Piece, power: str, bonus: int) -> Text:
    return worded(POWER_LABELS[power], n=stat(board, piece, power, bonus))


@is_possible(MakeBasic)
def can_make_basic(scene: Scene, effect: MakeBasic, in_full: bool) -> bool:
    return any(options(scene.board, scene.actor, effect.powers))


@carries_out(MakeBasic)
def make_basic(scene: Scene, effect: MakeBasic) -> None:
    scene.board.then(ChoosePower(scene.actor, effect))


class ChoosePower(Decision, frozen=True):
    effect: MakeBasic

    def ask(self, board: Board) -> Ask | None:
        choices = list(options(board, self.seat, self.effect.powers, self.effect.bonus))
        return Ask(WHICH_POWER, choices) if choices else None


def powers_of(board: Board, piece: Piece) -> list[str]:
    return [power for power in POWERS if has_stat(board, piece, power)]


def why_not(board: Board, piece: Piece, power: str) -> Text | None:
    if power not in POWERS or not has_stat(board, piece, power):
        return NO_SUCH_POWER
    if piece.exhausted:
        return IS_EXHAUSTED
    if forbidden(board, _deed(piece, power)) or forbidden(board, Exhausting(target=piece.id)):
        return FORBIDDEN
    if power == "recover":
        can = can_heal(board, Healing(source=piece.id, target=piece.id, amount=1))
        return None if can else FORBIDDEN if piece.damage else UNHURT
    if not board.state.scenario or has_status(board, piece, STOPPED_BY[power]):
        return None
    first = None
    for target in _in_reach(board, power):
        if not (why := _why_not_at(board, piece, power, target)):
            return None
        first = first or why
    return first or NO_TARGET


def _deed(piece: Piece, power: str, target: int = NOBODY) -> Deed:
    return POWERS[power](
        seat=piece.seat,
        source=piece.id,
        target=target,
        card=piece.id,
        basic=True,
        keywords=(BASIC,),
    )


def _in_reach(board: Board, power: str) -> list[Piece]:
    if power == "thwart":
        return board.cards("main_scheme") + board.cards("side_schemes")
    return board.of_kinds(board.in_play(), ENEMIES)


def targets_of(board: Board, piece: Piece, power: str) -> list[Piece]:
    return [each for each in _in_reach(board, power) if not _why_not_at(board, piece, power, each)]


def _has_immune_enemy(board: Board, piece: Piece) -> bool:
    enemies = _in_reach(board, "attack")
    return any(_why_not_at(board, piece, "attack", each) is FORBIDDEN for each in enemies)


def _why_not_at(board: Board, piece: Piece, power: str, target: Piece) -> Text | None:
    if not can_meet(board, piece, target):
        return NO_TARGET
    deed = _deed(piece, power, target.id)
    if why := in_the_way(board, deed):
        return why
    if power == "attack":
        it = Damage(seat=piece.seat, source=piece.id, target=target.id, amount=1, card=piece.id)
        it.attack = CONSIDERED
        if can_take(board, it):
            return None
        it.keywords = tuple(traits_of(board, deed, target.id)[0])
        return None if can_take(board, it) else FORBIDDEN
    if can_be_removed(board, removal_by(deed, target, 1)):
        return None
    return CRISIS if in_crisis(board, target, piece.id) else NO_TARGET


class BasicPower(Decision, frozen=True):
    card: int
    power: str
    bonus: int = 0

    def ask(self, board: Board) -> Ask | None:
        piece, power = board.pieces[self.card], self.power
        aimless = power == "recover" or has_status(board, piece, STOPPED_BY[power])
        aimless = aimless or division(board, _deed(piece, power)) is not None
        targets = [] if aimless else targets_of(board, piece, power)
        use = UsePower(self.seat, piece.id, power, targets[0].id if targets else NOBODY, self.bonus)
        # One who is out of harm's way may well be whom the player meant to attack.
        confirms = power == "attack" and len(targets) == 1 and _has_immune_enemy(board, piece)
        if len(targets) < 2 and not confirms:
            board.then(use)
            return None
        choices = [
            on_card(
                "choose",
                each.id,
                worded(POWER_LABELS[power], n=stat(board, piece, stat_used(board, each))),
                replace(use, target=each.id),
            )
            for each in targets
        ]
        return Ask(
            board.wording(CHOOSE[power], card=piece),
            choices,
            piece.id,
            cancellable=True,
            pauses=confirms,
        )


class UsePower(SeatTask, frozen=True):
    card: int
    power: str
    target: int
    bonus: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        board.cause(Exhausting(seat=self.seat, source=piece.id, target=piece.id))
        if self.power == "recover" or not stopped_by_status(board, piece, self.power):
            board.cause(_deed(piece, self.power, self.target)).amount = self.bonus


def stat_used(board: Board, target: Piece) -> str:
    """By a basic attack or thwart."""
    return "attack" if is_enemy(board, target) or keyword(board, target, "assault") else "thwart"


def power_used(board: Board, it: Deed) -> str:
    if it.power:
        return it.power
    if isinstance(it, Thwarting) and it.target != NOBODY:
        return stat_used(board, board.pieces[it.target])
    return next(power for power, kind in POWERS.items() if isinstance(it, kind))


def use_basic(board: Board, it: Deed) -> None:
    """A basic attack or thwart takes effect."""
    piece = board.pieces[it.source]
    it.power = power_used(board, it)
    n, attacks = strength_of(board, it, it.power), isinstance(it, Attack)
    rule = division(board, it)
    if rule and (among := targets_of(board, piece, rule.power)):
        board.then(spread(it, tuple(each.id for each in among), n, rule.evenly))
    elif it.target != NOBODY:
        for card in (it.target, *it.others):
            apply_power(board, it, present_stage(board, board.pieces[card]), n)
    elif not board.state.scenario:
        goldfish.score(board, it.seat, "damage" if attacks else "remove_threat", n)


@happens(Recovery)
def recover(board: Board, it: Recovery) -> None:
    n = strength_of(board, it, "recover")
    board.cause(Healing(seat=it.seat, source=it.source, target=it.source, amount=n))
