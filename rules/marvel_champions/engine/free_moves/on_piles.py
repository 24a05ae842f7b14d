"""Free moves on decks, hands and the activation under way."""

from rules.core.agenda import SeatTask, Task
from rules.core.free_moves import choice, need
from rules.core.wording import Text
from rules.marvel_champions.engine import piles, revealing, script_runner, zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.free_moves.registry import AMOUNT, free
from rules.marvel_champions.engine.pile_effects import one_of_each
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.engine.views import COUNTER_LABELS
from rules.marvel_champions.engine.wording import DONE
from rules.marvel_champions.text.script import Amount, Step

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
    piles.draw(board, seat, n)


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
    _run(board, seat, Step("mill", amount=Amount(n), words=(deck,)))


@free("Shuffle a deck", "洗牌", DECK)
def shuffle(board: Board, seat: int, deck: str) -> None:
    board.shuffle(zones.key_for(seat, deck))


@free("Discard at random", "随机弃牌", AMOUNT)
def discard_random(board: Board, seat: int, n: int) -> None:
    _run(board, seat, Step("discard_random", amount=Amount(n)))


@free("Make my next card cheaper", "降低下一张牌的费用", AMOUNT)
def discount(board: Board, seat: int, n: int) -> None:
    board.state.players[seat].discounts.append(Step("discount", amount=Amount(n)))


@free("Deal me an encounter card", "给我发一张遭遇牌")
def deal(board: Board, seat: int) -> None:
    need(board.state.scenario, NO_VILLAIN)
    piles.deal(board, seat)


@free("Reveal the top encounter card", "揭示遭遇牌库顶的牌")
def reveal_top(board: Board, seat: int) -> None:
    need(board.state.scenario, NO_VILLAIN)
    _run(board, seat, Step("reveal_top", words=("encounter",)))


@free("Raise or lower this attack or scheme", "增减本次攻击或密谋", AMOUNT)
def adjust(board: Board, seat: int, n: int) -> None:
    need(board.state.activations, NO_ACTIVATION)
    board.state.activations[-1].bonus += n


@free("Add or remove acceleration tokens", "增减加速标记", AMOUNT)
def accelerate(board: Board, seat: int, n: int) -> None:
    board.state.acceleration = max(0, board.state.acceleration + n)


@free("Add to the goldfish score", "计入单人测试得分", SCORE, AMOUNT)
def score(board: Board, seat: int, name: str, n: int) -> None:
    need(not board.state.scenario, HAS_VILLAIN)
    board.state.tally[name] = max(0, board.state.tally.get(name, 0) + n)


def _run(board: Board, seat: int, step: Step) -> None:
    board.then(script_runner.Run(seat, board.identity(seat).id, steps=(step,)))


class Browse(Decision, frozen=True):
    """Show cards of a deck, which is shuffled afterwards if it was searched."""

    deck: str
    cards: tuple[int, ...]
    searched: bool = False

    def ask(self, board: Board) -> Ask | None:
        pieces = [board.pieces[card] for card in self.cards if board.pieces[card].zone == self.deck]
        pieces = one_of_each(pieces) if self.searched else pieces
        close = [Shuffle(self.deck)] if self.searched else []
        options = [
            on_card("choose", p.id, REVEAL, *close, revealing.Reveal(self.seat, p.id))
            if p.owner == NOBODY
            else on_card("choose", p.id, TAKE, Take(self.seat, p.id), *close)
            for p in pieces
        ]
        text = BROWSE.format(pile=zones.label_of(self.deck))
        return Ask(text, [*options, ending("done", DONE, *close)], shown=[p.id for p in pieces])


class Shuffle(Task, frozen=True):
    deck: str

    def run(self, board: Board) -> None:
        board.shuffle(self.deck)


class Take(SeatTask, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        piles.to_hand(board, board.pieces[self.card], self.seat)
