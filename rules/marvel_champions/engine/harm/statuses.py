"""Stunned, confused and tough."""

from sys import maxsize
from typing import Final

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import forbidden, keyword
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    enforces,
    follows,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.harm.aiming import aim
from rules.marvel_champions.engine.harm.characters import aimed_at, is_character, is_enemy
from rules.marvel_champions.engine.harm.looking_back import WITHHELD
from rules.marvel_champions.engine.harm.obstacles import deed_of, is_shielded
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.occurrences.harm import Attack, StatusGiving, StatusLoss
from rules.marvel_champions.engine.occurrences.piles import Attaching, Discarding, Entering
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import STATUS_NAMES
from rules.marvel_champions.tree.harm.effects import DiscardStatus, GiveChosenStatus, GiveStatus
from rules.marvel_champions.tree.harm.rules import HoldsStatuses, KeepsStatus
from rules.marvel_champions.tree.nouns.cards import TheVillain

GAINS_STATUS = Text("{card} gains a status: {status}.", "{card}获得状态：{status}。")
LOSES_STATUS = Text("{card} loses a status: {status}.", "{card}失去状态：{status}。")
SPENDS_STATUS = Text("{card} only loses a status: {status}.", "{card}仅移除状态：{status}。")
WHICH_TO_GIVE = Text("Which status does {card} gain?", "{card}获得哪种状态？")
WHICH_TO_DISCARD = Text("Which status does {card} lose?", "{card}失去哪种状态？")

STOPPED_BY: Final = {"attack": "stunned", "thwart": "confused", "scheme": "confused"}


def has_status(board: Board, piece: Piece, status: str) -> bool:
    cards = piece.statuses.get(status, 0)
    return cards > 0 and cards >= _cards_needed(board, piece, status)


def _cards_needed(board: Board, piece: Piece, status: str) -> int:
    return 2 if status != "tough" and keyword(board, piece, "steady") else 1


@enforces(HoldsStatuses)
def room_for(board: Board, piece: Piece, status: str) -> int:
    """How many more of these status cards a character can hold."""
    if status != "tough" and keyword(board, piece, "stalwart"):
        return 0
    return (
        _cards_needed(board, piece, status)
        - piece.statuses.get(status, 0)
        + sum(
            rule.extra or maxsize
            for scene, rule in in_force(board, HoldsStatuses)
            if rule.status == status and scene.fits(rule.target, piece.id)
        )
    )


def stopped_by_status(board: Board, piece: Piece, action: str) -> bool:
    """Whether a status replaces this attack, thwart or scheme. If so, it is used up."""
    status = STOPPED_BY[action]
    if stopped := has_status(board, piece, status):
        board.say(SPENDS_STATUS, card=piece, status=STATUS_NAMES[status])
        use_up(board, piece, status, piece.statuses[status])
    return stopped


def use_up(board: Board, piece: Piece, status: str, cards: int = 1) -> None:
    """The rules take these status cards. The caller tells the log why."""
    for _ in range(cards):
        board.cause(StatusLoss(seat=piece.seat, target=piece.id, status=status))


@can_happen(StatusGiving)
def can_gain(board: Board, it: StatusGiving) -> bool:
    piece = board.pieces[it.target]
    has_room = room_for(board, piece, it.status) > 0
    return has_room and is_character(board, piece) and not forbidden(board, it)


@happens(StatusGiving)
def gain(board: Board, it: StatusGiving) -> None:
    piece, it.amount = board.pieces[it.target], 1
    piece.statuses[it.status] = piece.statuses.get(it.status, 0) + 1
    board.say(GAINS_STATUS, card=piece, status=STATUS_NAMES[it.status])
    hindered = it.status != "tough" and has_status(board, piece, it.status)
    if hindered and keyword(board, piece, "vulnerable"):
        board.cause(Discarding(target=piece.id))


@can_happen(StatusLoss)
def can_lose(board: Board, it: StatusLoss) -> bool:
    return it.status in board.pieces[it.target].statuses


@happens(StatusLoss)
def lose(board: Board, it: StatusLoss) -> None:
    piece, it.amount = board.pieces[it.target], 1
    piece.statuses[it.status] -= 1
    if not piece.statuses[it.status]:
        del piece.statuses[it.status]
    if it.card != NOBODY:
        board.say(LOSES_STATUS, card=piece, status=STATUS_NAMES[it.status])


@follows(StatusLoss, Entering, Engaging, Attaching)
@enforces(KeepsStatus)
def give_lasting_statuses(board: Board, change: Occurrence) -> None:
    for scene, rule in in_force(board, KeepsStatus):
        for piece in scene.cards(rule.target):
            it = StatusGiving(target=piece.id, card=scene.card.id, status=rule.status)
            if can_gain(board, it):
                board.cause(it)


def _picks_the_target(scene: Scene, effect: GiveStatus | GiveChosenStatus) -> bool:
    """In "stun an enemy and deal 3 damage to it" it does. A side effect on the villain does not."""
    attack = deed_of(scene, Attack)
    has_one = attack and (attack.reached or scene.use.bound.get(WITHHELD))
    return effect.target is not None and not has_one and not isinstance(effect.target, TheVillain)


def _gainable(scene: Scene, effect: GiveStatus | GiveChosenStatus, piece: Piece) -> list[str]:
    if _picks_the_target(scene, effect) and is_shielded(scene, piece):
        return []
    named = effect.statuses if isinstance(effect, GiveStatus) else STATUS_NAMES
    ways = (StatusGiving(target=piece.id, card=scene.card.id, status=each) for each in named)
    return [it.status for it in ways if can_gain(scene.board, it)]


@affects(GiveStatus, GiveChosenStatus)
def may_gain(scene: Scene, effect: GiveStatus | GiveChosenStatus, piece: Piece) -> bool:
    return bool(_gainable(scene, effect, piece))


@is_possible(GiveStatus)
def can_give(scene: Scene, effect: GiveStatus, in_full: bool) -> bool:
    return effect.target is not None or may_gain(scene, effect, scene.board.identity(scene.actor))


@carries_out(GiveStatus)
def give(scene: Scene, effect: GiveStatus) -> None:
    attack = deed_of(scene, Attack) if _picks_the_target(scene, effect) else None
    for piece in aimed_at(scene, effect.target):
        if attack and is_enemy(scene.board, piece):
            aim(scene.board, attack, piece)
        for status in effect.statuses * scene.number(effect.amount):
            scene.cause(StatusGiving(target=piece.id, status=status))


@carries_out(GiveChosenStatus)
def give_chosen(scene: Scene, effect: GiveChosenStatus) -> None:
    for piece in scene.cards(effect.target):
        kinds = tuple(_gainable(scene, effect, piece))
        scene.board.then(ChooseStatus(scene.actor, scene.use.id, piece.id, kinds, gains=True))


def _held(effect: DiscardStatus, piece: Piece) -> tuple[str, ...]:
    return tuple(each for each in effect.statuses or STATUS_NAMES if each in piece.statuses)


@affects(DiscardStatus)
def may_lose(scene: Scene, effect: DiscardStatus, piece: Piece) -> bool:
    return bool(_held(effect, piece))


@carries_out(DiscardStatus)
def discard(scene: Scene, effect: DiscardStatus) -> None:
    for piece in scene.cards(effect.target):
        held = _held(effect, piece)
        if not effect.each:
            scene.board.then(ChooseStatus(scene.actor, scene.use.id, piece.id, held, gains=False))
            continue
        for status in held:
            for _ in range(piece.statuses[status]):
                scene.cause(StatusLoss(target=piece.id, status=status))


class ChooseStatus(Decision, frozen=True):
    use: int
    card: int
    among: tuple[str, ...]
    gains: bool

    def ask(self, board: Board) -> Ask | None:
        scene = scene_for(board, self)
        if len(self.among) < 2:
            for status in self.among:
                kind = StatusGiving if self.gains else StatusLoss
                scene.cause(kind(target=self.card, status=status))
            return None
        options = [
            option(("option", str(n)), STATUS_NAMES[status], replace(self, among=(status,)))
            for n, status in enumerate(self.among, 1)
        ]
        text = WHICH_TO_GIVE if self.gains else WHICH_TO_DISCARD
        return Ask(board.words(text, card=board.pieces[self.card]), options, scene.card.id)
