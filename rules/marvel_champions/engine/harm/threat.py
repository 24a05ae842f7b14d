"""Placing and removing threat."""

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import forbidden, icons, icons_on, stat
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    enforces,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.harm import goldfish
from rules.marvel_champions.engine.harm.aiming import aim
from rules.marvel_champions.engine.harm.amounts import out_of, waits_for_amount
from rules.marvel_champions.engine.harm.looking_back import deliver, delivers
from rules.marvel_champions.engine.harm.obstacles import (
    deed_of,
    gain,
    gained,
    in_crisis,
    is_scheme,
    is_shielded,
    keep_only,
)
from rules.marvel_champions.engine.harm.toll import bonus
from rules.marvel_champions.engine.occurrences.harm import (
    Defeat,
    Ignoring,
    ThreatPlacing,
    ThreatRemoval,
    Thwarting,
)
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.effects import PlaceThreat, RemoveThreat
from rules.marvel_champions.tree.harm.rules import KeepsThreat

THREAT_ADDED = Text("{n} threat is placed on {card}.", "在{card}上放置{n}点威胁。")
THREAT_REMOVED = Text("{n} threat is removed from {card}.", "从{card}上移除{n}点威胁。")


@can_happen(ThreatPlacing)
def can_be_placed(board: Board, it: ThreatPlacing) -> bool:
    in_play = it.target != NOBODY and board.is_in_play(board.pieces[it.target])
    return it.amount > 0 and in_play and not forbidden(board, it)


@happens(ThreatPlacing)
def be_placed(board: Board, it: ThreatPlacing) -> None:
    scheme = board.pieces[it.target]
    scheme.threat += it.amount
    board.say(THREAT_ADDED, card=scheme, n=it.amount)
    if scheme.zone == "main_scheme" and 0 < stat(board, scheme, "threat") <= scheme.threat:
        board.cause(Completion(seat=board.state.first, target=scheme.id))


@affects(PlaceThreat)
def may_gain_threat(scene: Scene, effect: object, piece: Piece) -> bool:
    return can_be_placed(scene.board, ThreatPlacing(target=piece.id, amount=1, card=scene.card.id))


@carries_out(PlaceThreat)
def place_threat(scene: Scene, effect: PlaceThreat) -> None:
    if waits_for_amount(scene, effect):
        return
    for piece in scene.cards(effect.target):
        if n := scene.number(effect.amount):
            scene.cause(ThreatPlacing(target=piece.id, amount=n))


def _is_by_player(board: Board, it: ThreatRemoval) -> bool:
    if it.card == NOBODY or it.thwart != NOBODY:
        return it.thwart != NOBODY
    card = board.pieces[it.card]
    return card.owner != NOBODY or not board.printed(card).is_encounter


@can_happen(ThreatRemoval)
@enforces(KeepsThreat)
def can_be_removed(board: Board, it: ThreatRemoval) -> bool:
    scheme = board.pieces[it.target]
    if it.amount <= 0 or not scheme.threat:
        return False
    if _is_by_player(board, it) and in_crisis(board, scheme, it.source, it.ignores):
        return False
    for scene, rule in in_force(board, KeepsThreat):
        is_so = (it.thwart != NOBODY or not rule.thwart) and scene.fits(rule.by, it.source)
        if is_so != rule.otherwise and scene.fits(rule.target, it.target):
            return False
    return not forbidden(board, it)


@happens(ThreatRemoval)
def be_removed(board: Board, it: ThreatRemoval) -> None:
    scheme = board.pieces[it.target]
    it.short, it.amount = it.amount > scheme.threat, min(it.amount, scheme.threat)
    scheme.threat -= it.amount
    it.cleared = not scheme.threat
    board.say(THREAT_REMOVED, card=scheme, n=it.amount)
    if scheme.zone == "main_scheme" and icons(board, "crisis") and _is_by_player(board, it):
        for other in board.in_play():
            if icons_on(board, other, "crisis"):
                board.cause(
                    Ignoring(seat=it.seat, source=it.source, target=other.id, obstacle="crisis")
                )
    if it.cleared and scheme.zone == "side_schemes":
        board.cause(Defeat(seat=it.seat, source=it.source, target=it.target, blow=it.id))


def removal(scene: Scene, piece: Piece, n: int, ignores: tuple[str, ...] = ()) -> ThreatRemoval:
    it = ThreatRemoval(seat=scene.actor, source=scene.doer.id, target=piece.id, amount=n)
    it.card, it.ignores = scene.card.id, (*ignores, *gained(scene))
    if thwart := deed_of(scene, Thwarting):
        it.thwart, it.ignores = thwart.id, (*it.ignores, *thwart.keywords)
    return it


@affects(RemoveThreat)
def may_lose_threat(scene: Scene, effect: object, piece: Piece) -> bool:
    ignores = effect.ignores if isinstance(effect, RemoveThreat) else ()
    can = can_be_removed(scene.board, removal(scene, piece, 1, ignores))
    return can and not is_shielded(scene, piece, ignores)


@is_possible(RemoveThreat)
def is_enough(scene: Scene, effect: RemoveThreat, in_full: bool) -> bool:
    pieces = scene.cards(effect.target) if in_full else ()
    return not in_full or any(p.threat >= out_of(scene, effect.amount, p.threat) for p in pieces)


@carries_out(RemoveThreat)
def remove_threat(scene: Scene, effect: RemoveThreat) -> None:
    before = gained(scene)
    if effect.ignores:
        gain(scene, effect.ignores)
    for card, held in [(p.id, p.threat) for p in scene.cards(effect.target)] or [(NOBODY, 0)]:
        deliver(scene, RemoveThreat, card, out_of(scene, effect.amount, held), effect.additional)
    if effect.ignores:
        scene.board.then(StopIgnoring(scene.actor, scene.use.id, before))


class StopIgnoring(SeatTask, frozen=True):
    """What one sentence ignores, the next does not."""

    use: int
    gained: tuple[str, ...]

    def run(self, board: Board) -> None:
        keep_only(scene_for(board, self), self.gained)


@delivers(RemoveThreat)
def take_off(scene: Scene, card: int, n: int, additional: bool) -> None:
    board, thwart = scene.board, deed_of(scene, Thwarting)
    if thwart and card != NOBODY and is_scheme(board.pieces[card]):
        aim(board, thwart, board.pieces[card])
    board.then(TakeThreatOff(scene.actor, scene.use.id, card, n, additional))


class TakeThreatOff(SeatTask, frozen=True):
    """Planned apart, since aiming a thwart may add to it."""

    use: int
    card: int
    amount: int
    additional: bool

    def run(self, board: Board) -> None:
        scene, n = scene_for(board, self), self.amount
        if not self.additional and (self.card == NOBODY or is_scheme(board.pieces[self.card])):
            n += bonus(scene, Thwarting, "threat")
        if self.card == NOBODY:
            goldfish.score(board, self.seat, "remove_threat", n)
            return
        it = scene.cause(removal(scene, board.pieces[self.card], n))
        if thwart := deed_of(scene, Thwarting):
            thwart.hits += (it.id,)
