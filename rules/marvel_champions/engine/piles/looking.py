"""Looking at hidden cards, and putting cards on a deck in an order."""

from msgspec.structs import replace

from rules.core.views import zone_key
from rules.core.wording import Text, listed, mention
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import carries_out, finds_cards, finds_piles, happens
from rules.marvel_champions.engine.occurrences.piles import Looking, Moving
from rules.marvel_champions.engine.piles.sending import own_pile
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.piles.decks import (
    AnyDeck,
    DrawThese,
    InChosenDeck,
    LookAt,
    TheRest,
)
from rules.marvel_champions.tree.piles.moves import PutOnDeck

LOOKS = Text("looks at {n} hidden cards.", "查看了{n}张暗牌。")
SEES = Text("looks at {cards}.", "查看了{cards}。")
ARRANGE = Text(
    "{card}: put the cards back, starting with the one that is to lie highest.",
    "{card}：放回这些牌，从位置最靠上的一张开始。",
)
WHICH_DECK = Text("{card}: choose a deck.", "{card}：请选择一个牌库。")
WHOSE_DECK = Text("The deck of {hero}", "{hero}的牌库")
ON_TOP = Text("On top", "放在顶部")
AT_BOTTOM = Text("On the bottom", "放在底部")

CHOSEN_DECK = "deck"


@finds_piles(AnyDeck)
def any_deck(scene: Scene, place: AnyDeck) -> list[str]:
    if chosen := scene.use.noted.get(CHOSEN_DECK):
        return [str(chosen)]
    decks = [*(zone_key(seat, "deck") for seat in scene.board.seats(scene.actor)), "encounter"]
    return [deck for deck in decks if scene.board.state.zones.get(deck)]


@carries_out(InChosenDeck)
def in_chosen_deck(scene: Scene, effect: InChosenDeck) -> None:
    scene.note(CHOSEN_DECK, "")
    scene.board.then(ChooseDeck(scene.actor, scene.use.id), scene.doing(effect.effect))


class ChooseDeck(Decision, frozen=True):
    use: int
    deck: str = ""

    def ask(self, board: Board) -> Ask | None:
        scene = scene_for(board, self)
        if self.deck:
            scene.note(CHOSEN_DECK, self.deck)
            return None
        options = []
        for n, deck in enumerate(any_deck(scene, AnyDeck()), 1):
            seat, label = zones.seat_of(deck), zones.label_of(deck)
            if seat is not None:
                label = board.words(WHOSE_DECK, hero=board.identity(seat))
            options.append(option(("option", str(n)), label, replace(self, deck=deck)))
        return Ask(
            board.words(WHICH_DECK, card=scene.card), options, scene.card.id, cancellable=True
        )


@carries_out(LookAt)
def look_at(scene: Scene, effect: LookAt) -> None:
    scene.cause(Looking(cards=tuple(piece.id for piece in scene.cards(effect.target))))


@happens(Looking)
def look(board: Board, it: Looking) -> None:
    board.state.nothing_revealed = False
    names = listed([mention(board.pieces[card].code) for card in it.cards])
    board.whisper(LOOKS, SEES, it.seat, n=len(it.cards), cards=names)


@finds_cards(TheRest)
def the_rest(scene: Scene, phrase: TheRest) -> list[Piece]:
    caused = (scene.board.occurrences.get(number) for number in scene.use.caused)
    dealt_with = {each.target for each in caused if each}
    seen = (card for it in scene.this_way(Looking)[-1:] for card in it.cards)
    return [scene.board.pieces[card] for card in seen if card not in dealt_with]


@carries_out(DrawThese)
def draw_these(scene: Scene, effect: DrawThese) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(
            Moving(target=piece.id, zone=own_pile(piece, zones.key_for(scene.actor, "hand")))
        )


@carries_out(PutOnDeck)
def put_on_deck(scene: Scene, effect: PutOnDeck) -> None:
    cards = tuple(piece.id for piece in scene.cards(effect.target))
    scene.board.then(Arrange(scene.actor, scene.use.id, effect, cards))


class Arrange(Decision, frozen=True):
    """Each tuple has the highest card first."""

    use: int
    effect: PutOnDeck
    left: tuple[int, ...]
    top: tuple[int, ...] = ()
    bottom: tuple[int, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        scene, end = scene_for(board, self), self.effect.end
        if not self.left:
            for card in (*reversed(self.top), *self.bottom):
                piece, place = board.pieces[card], self.effect.place
                deck = own_pile(piece, scene.piles(place)[0]) if place else piece.zone
                scene.cause(Moving(target=card, zone=deck, bottom=card in self.bottom))
            return None
        options = []
        for card in self.left[:1] if self.effect.order == "in the same order" else self.left:
            rest = replace(self, left=tuple(each for each in self.left if each != card))
            ways = [
                *([(ON_TOP, replace(rest, top=(*self.top, card)))] * ("top" in end)),
                *([(AT_BOTTOM, replace(rest, bottom=(*self.bottom, card)))] * ("bottom" in end)),
            ]
            for n, (label, then) in enumerate(ways, 1):
                move = ("choose", card, str(n)) if len(ways) > 1 else ("choose", card)
                options.append(option(move, label, then, card=card))
        return Ask(board.words(ARRANGE, card=scene.card), options, scene.card.id, self.left)
