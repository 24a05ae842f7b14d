"""Discarding cards, from anywhere."""

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.occurrences.piles import Discarding, Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.leaving import can_leave
from rules.marvel_champions.engine.piles.searching import found_nothing
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.nouns.cards import EndOfPile
from rules.marvel_champions.tree.piles.decks import DiscardUntil, DiscardUpTo
from rules.marvel_champions.tree.piles.moves import Discard

HOW_MANY = Text("{card}: how many cards do you discard?", "{card}：你要弃置几张牌？")
SO_MANY = Text("Discard {n}", "弃置{n}张")


def _leaving(it: Discarding) -> Leaving:
    return Leaving(seat=it.seat, source=it.source, target=it.target, card=it.card)


@can_happen(Discarding)
def can_be_discarded(board: Board, it: Discarding) -> bool:
    piece = board.pieces[it.target]
    it.origin = it.origin or piece.zone
    it.from_play = moving.is_live(board, piece)
    if piece.zone != it.origin or piece.zone in (piece.home, "removed") or forbidden(board, it):
        return False
    return not it.from_play or can_leave(board, _leaving(it))


@happens(Discarding)
def be_discarded(board: Board, it: Discarding) -> None:
    piece = board.pieces[it.target]
    if it.from_play:
        board.say(moving.DISCARDED, card=piece)
        board.cause(_leaving(it))
    else:
        moving.discard(board, piece)


@affects(Discard)
def may_discard(scene: Scene, effect: Discard, piece: Piece) -> bool:
    it = Discarding(seat=scene.actor, target=piece.id, card=scene.card.id)
    return can_be_discarded(scene.board, it)


@carries_out(Discard)
def discard(scene: Scene, effect: Discard) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Discarding(target=piece.id, origin=piece.zone))


def _most(scene: Scene, effect: DiscardUpTo) -> int:
    return len(scene.cards(EndOfPile("top", effect.deck, effect.most)))


@is_possible(DiscardUpTo)
def may_discard_up_to(scene: Scene, effect: DiscardUpTo, in_full: bool) -> bool:
    return _most(scene, effect) > 0


@carries_out(DiscardUpTo)
def discard_up_to(scene: Scene, effect: DiscardUpTo) -> None:
    scene.board.then(ChooseHowMany(scene.actor, scene.use.id, effect))


class ChooseHowMany(Decision, frozen=True):
    use: int
    effect: DiscardUpTo

    def ask(self, board: Board) -> Ask | None:
        scene, deck = scene_for(board, self), self.effect.deck
        options = [
            option(
                ("option", n),
                SO_MANY.format(n=n),
                scene.doing(Discard(EndOfPile("top", deck, Number(n)))),
            )
            for n in range(1, _most(scene, self.effect) + 1)
        ]
        text = board.words(HOW_MANY, card=scene.card)
        return Ask(text, options, scene.card.id, cancellable=True)


@carries_out(DiscardUntil)
def discard_until(scene: Scene, effect: DiscardUntil) -> None:
    for deck in scene.piles(effect.deck):
        scene.board.then(DiscardNext(scene.actor, scene.use.id, effect, deck))


class DiscardNext(SeatTask, frozen=True):
    """The discarding ends with the deck: it does not go on into the reshuffled one."""

    use: int
    effect: DiscardUntil
    deck: str
    is_spent: bool = False

    def run(self, board: Board) -> None:
        scene, sought = scene_for(board, self), self.effect.sought
        if self.is_spent or not (piece := moving.top(board, self.deck)):
            found_nothing(scene, sought)
            return
        scene.cause(Discarding(target=piece.id, origin=self.deck))
        if not scene.fits(sought, piece.id):
            board.then(replace(self, is_spent=len(board.state.zones[self.deck]) == 1))
