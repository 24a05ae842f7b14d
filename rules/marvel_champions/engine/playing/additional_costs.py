"""Costs that one card adds to what a player does with another."""

from typing import Final

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import prohibits
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, option
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.occurrences.enemies import Defending
from rules.marvel_champions.engine.occurrences.harm import Attack, Damage, ThreatRemoval, Thwarting
from rules.marvel_champions.engine.occurrences.piles import Readying
from rules.marvel_champions.engine.occurrences.playing import FormChange
from rules.marvel_champions.engine.playing.forms_in_text import is_form
from rules.marvel_champions.engine.playing.payment import Forgo
from rules.marvel_champions.engine.records import Occurrence, Use
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.playing.plays import AdditionalCost

WILL_YOU_PAY = Text(
    "Because of {card}, {target} is readied only if you {cost}.",
    "由于{card}，你须{cost}才能重整{target}。",
)
PAY = Text("Pay", "支付")
LEAVE_EXHAUSTED = Text("Leave it exhausted", "保持横置")

DEEDS: Final[dict[type, str]] = {
    Attack: "attack",
    Thwarting: "thwart",
    Damage: "attack",
    ThreatRemoval: "thwart",
    Defending: "defend",
    Readying: "ready",
    FormChange: "change",
}


@enforces(AdditionalCost)
def _due(board: Board, it: Occurrence) -> list[tuple[Scene, Effect]]:
    """Each in a scene of its own, in which "you" is the player who must pay."""
    if type(it) not in DEEDS or AdditionalCost not in board.census.kinds:
        return []
    payer = board.pieces[it.target].seat if isinstance(it, Readying) else it.seat
    due = {
        (holder.card.id, rule.cost): None
        for holder, rule in in_force(board, AdditionalCost)
        if payer != NOBODY
        and _is_about(holder, rule, it)
        and holder.fits_player(rule.player, payer)
    }
    return [(Scene(board, Use(seat=payer, card=card)), cost) for card, cost in due]


def _is_about(scene: Scene, rule: AdditionalCost, it: Occurrence) -> bool:
    if DEEDS[type(it)] not in rule.deeds or (rule.basic and not getattr(it, "basic", False)):
        return False
    if isinstance(it, FormChange):
        state = scene.board.state
        is_turn = state.phase == "player" and state.active == it.seat == scene.seat
        piece = scene.board.pieces[it.target]
        return is_turn and rule.form is not None and is_form(scene, rule.form, piece, it.face)
    if isinstance(it, Damage | ThreatRemoval):
        if not (rule.target and _is_first_blow(scene.board, it)):
            return False
    elif isinstance(it, Attack | Thwarting) and rule.target:
        return False
    return scene.fits(rule.doer, it.source) and scene.fits(rule.target, it.target)


def _is_first_blow(board: Board, it: Damage | ThreatRemoval) -> bool:
    """Only here is it known which cards an ability attacks or thwarts."""

    def deed_of(blow: Occurrence) -> int:
        return getattr(blow, "attack" if isinstance(blow, Damage) else "thwart", NOBODY)

    return deed_of(it) != NOBODY and not any(
        each.happened and (deed_of(each), each.target) == (deed_of(it), it.target)
        for each in board.occurrences.values()
    )


@prohibits(AdditionalCost)
def is_unpayable(board: Board, it: Occurrence) -> bool:
    return not it.stage and not all(can_do(scene, cost, True) for scene, cost in _due(board, it))


def levy(board: Board, it: Occurrence) -> bool:
    """Plans the paying of whatever is due, and says whether anything is."""
    due = _due(board, it)
    for scene, cost in due:
        board.then(PayOrForgo(scene.seat, board.begin(scene.use).id, cost, it.id))
    return bool(due)


class PayOrForgo(Decision, frozen=True):
    """Only readying is asked about. The rest are things that the player has just chosen to do."""

    use: int
    cost: Effect
    occurrence: int

    def ask(self, board: Board) -> Ask | None:
        scene, it = scene_for(board, self), board.occurrences[self.occurrence]
        paying = scene.doing(self.cost), CheckPaid(self.seat, self.use, it.id)
        if not can_do(scene, self.cost, in_full=True):
            board.then(Forgo(it.id))
        elif isinstance(it, Readying):
            target = board.pieces[it.target]
            text = board.words(WILL_YOU_PAY, card=scene.card, target=target, cost=self.cost.say())
            no = ending("pass", LEAVE_EXHAUSTED, Forgo(it.id))
            return Ask(text, [option(("option", "1"), PAY, *paying), no], scene.card.id)
        else:
            board.then(*paying)
        return None


class CheckPaid(SeatTask, frozen=True):
    use: int
    occurrence: int

    def run(self, board: Board) -> None:
        if board.uses[self.use].missed:
            board.then(Forgo(self.occurrence))
