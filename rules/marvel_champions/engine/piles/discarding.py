"""Discarding cards, from anywhere."""

from msgspec.structs import replace

from rules.core.agenda import SeatTask
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.decisions import Ask, Decision, on_card, option
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.occurrences.piles import Discarding, Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.leaving import can_leave, take_out
from rules.marvel_champions.engine.piles.searching import found_nothing
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.wording import DISCARD
from rules.marvel_champions.engine.zones import TUCKED
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.nouns.cards import EndOfPile
from rules.marvel_champions.tree.piles.decks import DiscardUntil, DiscardUpTo
from rules.marvel_champions.tree.piles.moves import Discard, DiscardResources

HOW_MANY = Text("{card}: how many cards do you discard?", "{card}：你要弃置几张牌？")
WHICH_RESOURCES = Text(
    "{card}: discard {n} resources from your hand.", "{card}：从手牌弃置{n}个资源。"
)
SO_MANY = Text("Discard {n}", "弃置{n}张")


def _leaving(it: Discarding) -> Leaving:
    return Leaving(seat=it.seat, source=it.source, target=it.target, card=it.card)


@can_happen(Discarding)
def can_be_discarded(board: Board, it: Discarding) -> bool:
    piece = board.pieces[it.target]
    it.origin = it.origin or piece.zone
    it.from_play = moving.is_live(board, piece)
    it.host = piece.host if piece.zone == TUCKED else NOBODY
    if piece.zone != it.origin or piece.zone in (piece.home, "removed") or forbidden(board, it):
        return False
    return not it.from_play or can_leave(board, _leaving(it))


@happens(Discarding)
def be_discarded(board: Board, it: Discarding) -> None:
    piece = board.pieces[it.target]
    if it.from_play:
        it.acted_as = piece.acts_as
        board.say(moving.DISCARDED, card=piece)
        take_out(board, _leaving(it))
    else:
        moving.discard(board, piece)


@affects(Discard)
def may_discard(scene: Scene, effect: Discard, piece: Piece) -> bool:
    it = Discarding(seat=scene.actor, target=piece.id, card=scene.card.id)
    return can_be_discarded(scene.board, it)


@carries_out(Discard)
def discard(scene: Scene, effect: Discard) -> None:
    # The encounter deck goes first: a player deck that runs out is dealt its top card.
    for piece in sorted(scene.cards(effect.target), key=lambda each: each.zone != "encounter"):
        scene.cause(Discarding(target=piece.id, origin=piece.zone))


def _worth(board: Board, pieces: list[Piece]) -> int:
    return sum(len(board.definition(piece).resources) for piece in pieces)


def _resource_cards(scene: Scene) -> list[Piece]:
    hand = scene.board.cards("hand", scene.actor)
    return [piece for piece in hand if piece is not scene.card and _worth(scene.board, [piece])]


@is_possible(DiscardResources)
def has_resources(scene: Scene, effect: DiscardResources, in_full: bool) -> bool:
    worth = _worth(scene.board, _resource_cards(scene))
    return worth >= (scene.number(effect.amount) if in_full else 1)


@carries_out(DiscardResources)
def discard_resources(scene: Scene, effect: DiscardResources) -> None:
    scene.board.then(ChooseResources(scene.actor, scene.use.id, scene.number(effect.amount)))


class ChooseResources(Decision, frozen=True):
    use: int
    wanted: int
    picked: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        scene = scene_for(board, self)
        hand, picked = _resource_cards(scene), [board.pieces[card] for card in self.picked]
        held = _worth(board, hand)
        if held > self.wanted > _worth(board, picked):
            options = [
                on_card("discard", p.id, DISCARD, replace(self, picked=(*self.picked, p.id)))
                for p in hand
                if p not in picked
            ]
            text = board.words(WHICH_RESOURCES, card=scene.card, n=self.wanted)
            return Ask(text, options, scene.card.id, picked=self.picked, cancellable=True)
        for piece in picked if held > self.wanted else hand:
            scene.cause(Discarding(target=piece.id))
        if held < self.wanted:
            scene.fall_short()
        return None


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
                ("option", str(n)),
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
