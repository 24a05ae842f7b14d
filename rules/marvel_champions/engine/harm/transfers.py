"""Moving damage and threat from one card to another."""

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.amounts import out_of
from rules.marvel_champions.engine.harm.dealing import may_be_dealt
from rules.marvel_champions.engine.harm.healing import may_heal
from rules.marvel_champions.engine.harm.looking_back import deliver
from rules.marvel_champions.engine.harm.threat import may_gain_threat, may_lose_threat, removal
from rules.marvel_champions.engine.nouns.choosing import pick
from rules.marvel_champions.engine.nouns.prompting import is_open
from rules.marvel_champions.engine.occurrences.harm import Healing, ThreatPlacing, ThreatRemoval
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.harm.effects import DealDamage, MoveTokens
from rules.marvel_champions.tree.nouns.cards import is_chosen


def _origins(scene: Scene, effect: MoveTokens) -> list[Piece]:
    can_give = may_heal if effect.what == "damage" else may_lose_threat
    return [piece for piece in scene.candidates(effect.origin) if can_give(scene, effect, piece)]


def _destinations(scene: Scene, effect: MoveTokens) -> list[Piece]:
    can_take = may_be_dealt if effect.what == "damage" else may_gain_threat
    return [piece for piece in scene.candidates(effect.target) if can_take(scene, effect, piece)]


@is_possible(MoveTokens)
def can_move(scene: Scene, effect: MoveTokens, in_full: bool) -> bool:
    """Either end may be a card that the ability's cost has yet to settle."""
    has_origin = is_open(scene, effect.origin) or _origins(scene, effect)
    return bool(has_origin and (is_open(scene, effect.target) or _destinations(scene, effect)))


@carries_out(MoveTokens)
def move_tokens(scene: Scene, effect: MoveTokens) -> None:
    if not can_move(scene, effect, in_full=False):
        scene.fall_short()
        return
    if is_chosen(effect.origin):
        pick(scene, effect.origin, _origins(scene, effect), effect)
    scene.board.then(ChooseDestination(scene.actor, scene.use.id, effect))


class ChooseDestination(SeatTask, frozen=True):
    use: int
    effect: MoveTokens

    def run(self, board: Board) -> None:
        scene, effect = scene_for(board, self), self.effect
        origins = scene.cards(effect.origin)
        others = [piece for piece in _destinations(scene, effect) if piece not in origins]
        if is_chosen(effect.target):
            pick(scene, effect.target, others, effect)
        board.then(*(Lift(self.seat, self.use, effect, piece.id) for piece in origins))


class Lift(SeatTask, frozen=True):
    use: int
    effect: MoveTokens
    card: int

    def run(self, board: Board) -> None:
        scene, piece, effect = scene_for(board, self), board.pieces[self.card], self.effect
        if not scene.cards(effect.target):
            scene.fall_short()
            return
        it: Healing | ThreatRemoval
        if effect.what == "damage":
            it = Healing(target=piece.id, amount=out_of(scene, effect.amount, piece.damage))
        else:
            it = removal(scene, piece, out_of(scene, effect.amount, piece.threat))
        board.then(SetDown(self.seat, self.use, effect, scene.cause(it).id))


class SetDown(SeatTask, frozen=True):
    """Only what came off is put on. Moved damage counts as dealt."""

    use: int
    effect: MoveTokens
    lifted: int

    def run(self, board: Board) -> None:
        scene, lifted = scene_for(board, self), board.occurrences[self.lifted]
        for piece in scene.cards(self.effect.target)[:1] if lifted.happened else ():
            if self.effect.what == "damage":
                deliver(scene, DealDamage, piece.id, lifted.amount)
            else:
                scene.cause(ThreatPlacing(target=piece.id, amount=lifted.amount))
