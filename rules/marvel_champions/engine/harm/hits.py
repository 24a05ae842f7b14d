"""One lot of an attack's damage, with its bonuses, piercing and overkill."""

from typing import Final

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm.statuses import use_up
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.rules import AttacksHave, AttacksLose

PIERCED = Text("Piercing strips {card}'s tough status.", "穿透移除了{card}的坚韧状态。")

ATTACK_KEYWORDS: Final = ("overkill", "piercing", "ranged")


def deed_numbered(board: Board, number: int) -> Deed:
    deed = board.occurrences[number]
    assert isinstance(deed, Deed)
    return deed


@enforces(AttacksHave, AttacksLose)
def traits_of(board: Board, attack: Deed, target: int) -> tuple[set[str], int]:
    """The attack's keywords, and what lasting text adds to its damage."""
    bearers = {attack.source, attack.card if attack.effect else attack.source}
    words, extra = set(attack.keywords), 0
    for card in bearers:
        words.update(word for word in ATTACK_KEYWORDS if keyword(board, board.pieces[card], word))
    for scene, rule in in_force(board, AttacksHave):
        fits = any(scene.fits(rule.target, card) for card in bearers)
        fits = fits and (not rule.yours or attack.source == board.identity(scene.seat).id)
        if fits and scene.fits(rule.against, target) and (attack.basic or not rule.basic):
            words.update(rule.keywords, ("indirect",) * rule.indirect)
            extra += scene.number(rule.amount) if rule.amount else 0
    for scene, loss in in_force(board, AttacksLose):
        if scene.fits(loss.against, target):
            words.difference_update(loss.keywords)
    return words, extra


def hit(board: Board, attack: Deed, it: Damage, with_bonus: bool = True) -> None:
    """Plan damage as part of an attack. It is worked out when its turn comes."""
    it.seat, it.source, it.card = attack.seat, attack.source, attack.card
    it.attack = attack.id
    board.occurrences[board.numbered(it).id] = it
    attack.hits += (it.id,)
    if attack.effect and (use := board.uses.get(attack.use)):
        it.use, use.caused = use.id, (*use.caused, it.id)
    board.then(Hit(it.id, with_bonus))


class Hit(Task, frozen=True):
    damage: int
    with_bonus: bool

    def run(self, board: Board) -> None:
        it = board.occurrences[self.damage]
        assert isinstance(it, Damage)
        attack = deed_numbered(board, it.attack)
        if attack.diverted != NOBODY and type(attack) is Attack:
            it.target, attack.reached = attack.diverted, (attack.diverted,)
        piece = board.pieces[it.target]
        words, extra = traits_of(board, attack, piece.id)
        if not it.additional:
            it.amount += extra + attack.amount * self.with_bonus
            it.amount += sum(n for card, n in attack.extras if card == piece.id)
        it.prevented = min(attack.prevented, max(0, it.amount))
        attack.prevented -= it.prevented
        it.keywords = tuple(sorted(words))
        it.ignores_tough |= "tough" in words
        if it.amount > 0 and "piercing" in words and "tough" in piece.statuses:
            board.say(PIERCED, card=piece)
            use_up(board, piece, "tough", piece.statuses["tough"])
        board.then(Proceed(it.id))
        if "overkill" in words and (behind := _behind(board, piece)):
            board.then(Overkill(it.id, behind.id))


def _behind(board: Board, piece: Piece) -> Piece | None:
    """Who takes what is left over from a character."""
    if board.kind(piece) == terms.ALLY and piece.seat != NOBODY:
        return board.identity(piece.seat)
    if board.kind(piece) != terms.MINION:
        return None
    return next(iter(board.active_among(board.cards("villain"))), None)


class Overkill(Task, frozen=True):
    """What spills over is the attack's damage, though its taker has not been attacked."""

    damage: int
    onto: int

    def run(self, board: Board) -> None:
        first = board.occurrences[self.damage]
        if isinstance(first, Damage) and first.defeated and first.excess > 0:
            it = Damage(seat=first.seat, source=first.source, card=first.card, attack=first.attack)
            it.target, it.amount, it.overkill = self.onto, first.excess, True
            it.keywords = first.keywords
            deed_numbered(board, first.attack).hits += (board.cause(it).id,)
