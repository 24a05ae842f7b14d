"""Free moves on decks, hands and the activation under way."""

from rules.core.agenda import SeatTask, Task
from rules.core.free_moves import choice, need
from rules.core.match import IllegalMove
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.free_moves.registry import AMOUNT, by_hand, free
from rules.marvel_champions.engine.occurrences.enemies import (
    Accelerating,
    Activation,
    Dealing,
    Revealing,
)
from rules.marvel_champions.engine.occurrences.piles import Discarding, Drawing
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.engine.views import COUNTER_LABELS
from rules.marvel_champions.engine.wording import DONE
from rules.marvel_champions.tree.base import Number, You
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.nouns.filters import OfKind
from rules.marvel_champions.tree.playing.plays import ChangeNextCost, PlayedBy

NO_ACTIVATION = Text("No enemy is attacking or scheming.", "当前没有敌人在攻击或密谋。")
NO_VILLAIN = Text("A goldfish game has no encounter deck.", "单人测试没有遭遇牌库。")
HAS_VILLAIN = Text("Only a goldfish game keeps a score.", "只有单人测试才计分。")
BROWSE = Text("{pile}: take a card, or use its menu.", "{pile}：选取一张牌，或使用其菜单。")
TAKE = Text("Take into hand", "加入手牌")
REVEAL = Text("Reveal", "揭示")
DECKS = {
    name: zones.label_of(name if name in zones.SHARED_ZONES else f"p1.{name}")
    for name in ("deck", "encounter", "special", "side_deck", "second_deck")
}
DECK = choice("deck", Text("Deck", "牌库"), DECKS)
SCORES = {name: COUNTER_LABELS[name] for name in ("damage", "remove_threat")}
SCORE = choice("score", Text("What", "项目"), SCORES)


@free("Draw", "抽牌", AMOUNT)
def draw(board: Board, seat: int, n: int) -> None:
    board.cause(Drawing(seat=seat, amount=n))


@free("Search a deck", "搜寻牌库", DECK)
def search(board: Board, seat: int, deck: str) -> None:
    cards = board.state.zones.get(zones.key_for(seat, deck), [])
    board.then(Browse(seat, zones.key_for(seat, deck), tuple(sorted(cards)), searched=True))


@free("Look at the top of a deck", "查看牌库顶", DECK, AMOUNT)
def look(board: Board, seat: int, deck: str, n: int) -> None:
    cards = board.state.zones.get(zones.key_for(seat, deck), [])[::-1][: max(0, n)]
    board.then(Browse(seat, zones.key_for(seat, deck), tuple(cards)))


@free("Discard from the top of a deck", "弃置牌库顶的牌", DECK, AMOUNT)
def mill(board: Board, seat: int, deck: str, n: int) -> None:
    for card in board.state.zones.get(zones.key_for(seat, deck), [])[::-1][: max(0, n)]:
        board.cause(Discarding(seat=seat, target=card))


@free("Shuffle a deck", "洗牌", DECK)
def shuffle(board: Board, seat: int, deck: str) -> None:
    board.shuffle(zones.key_for(seat, deck))


@free("Discard at random", "随机弃牌", AMOUNT)
def discard_random(board: Board, seat: int, n: int) -> None:
    hand = board.cards("hand", seat)
    for _ in range(min(n, len(hand))):
        hand.remove(piece := board.at_random(hand))
        board.cause(Discarding(seat=seat, target=piece.id))


@free("Make my next card cheaper", "降低下一张牌的费用", AMOUNT)
def discount(board: Board, seat: int, n: int) -> None:
    yours = Described(OfKind("card"), qualifiers=(PlayedBy(You()),))
    change = ChangeNextCost("reduce" if n > 0 else "increase", yours, Number(abs(n)), "phase")
    by_hand(board, seat).do(change)


@free("Deal me an encounter card", "给我发一张遭遇牌")
def deal(board: Board, seat: int) -> None:
    need(board.state.scenario, NO_VILLAIN)
    board.cause(Dealing(seat=seat))


@free("Reveal the top encounter card", "揭示遭遇牌库顶的牌")
def reveal_top(board: Board, seat: int) -> None:
    need(board.state.scenario, NO_VILLAIN)
    if piece := moving.top(board, "encounter"):
        board.cause(Revealing(seat=seat, target=piece.id))


@free("Raise or lower this attack or scheme", "增减本次攻击或密谋", AMOUNT)
def adjust(board: Board, seat: int, n: int) -> None:
    if not (activation := board.innermost(Activation)):
        raise IllegalMove(NO_ACTIVATION)
    activation.amount += n


@free("Add or remove acceleration tokens", "增减加速标记", AMOUNT)
def accelerate(board: Board, seat: int, n: int) -> None:
    board.state.acceleration = max(0, board.state.acceleration + min(n, 0))
    for _ in range(n):
        board.cause(Accelerating())


@free("Add to the goldfish score", "计入单人测试得分", SCORE, AMOUNT)
def score(board: Board, seat: int, name: str, n: int) -> None:
    need(not board.state.scenario, HAS_VILLAIN)
    board.state.tally[name] = max(0, board.state.tally.get(name, 0) + n)


class Browse(Decision, frozen=True):
    """Show cards of a deck, which is shuffled afterwards if it was searched."""

    deck: str
    cards: tuple[int, ...]
    searched: bool = False

    def ask(self, board: Board) -> Ask | None:
        pieces = [board.pieces[card] for card in self.cards if board.pieces[card].zone == self.deck]
        pieces = list({piece.code: piece for piece in pieces}.values()) if self.searched else pieces
        close = [ShuffleBrowsed(self.deck)] if self.searched else []
        options = [
            on_card("choose", p.id, REVEAL, *close, RevealBrowsed(self.seat, p.id))
            if p.owner == NOBODY
            else on_card("choose", p.id, TAKE, TakeBrowsed(self.seat, p.id), *close)
            for p in pieces
        ]
        text = BROWSE.format(pile=zones.label_of(self.deck))
        return Ask(text, [*options, ending("done", DONE, *close)], shown=[p.id for p in pieces])


class ShuffleBrowsed(Task, frozen=True):
    deck: str

    def run(self, board: Board) -> None:
        board.shuffle(self.deck)


class TakeBrowsed(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        moving.to_hand(board, board.pieces[self.card], self.seat)


class RevealBrowsed(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        board.cause(Revealing(seat=self.seat, target=self.card))
