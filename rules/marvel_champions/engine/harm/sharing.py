"""A player divides an amount between cards, a point at a time."""

from collections import Counter

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, on_card
from rules.marvel_champions.engine.wording import DONE

ONE_MORE = Text("1 more here ({n} so far)", "再分配1点（已有{n}点）")


class Sharing(Decision, frozen=True, kw_only=True):
    left: int
    given: tuple[int, ...] = ()  # a card for each point

    def room(self, board: Board) -> dict[int, int]:
        """The most that each card can be given."""
        raise NotImplementedError

    def question(self, board: Board) -> Text:
        raise NotImplementedError

    def settle(self, board: Board, shares: Counter[int]) -> None:
        raise NotImplementedError

    def may_stop(self) -> bool:
        return False

    def ask(self, board: Board) -> Ask | None:
        shares = Counter(self.given)
        room = {card: n - shares[card] for card, n in self.room(board).items() if n > shares[card]}
        if self.left <= 0 or not room:
            self.settle(board, shares)
            return None
        if not self.may_stop() and (len(room) == 1 or sum(room.values()) <= self.left):
            self.settle(board, shares + Counter({c: min(n, self.left) for c, n in room.items()}))
            return None
        options = [
            on_card(
                "choose",
                card,
                ONE_MORE.format(n=shares[card]),
                replace(self, left=self.left - 1, given=(*self.given, card)),
            )
            for card in room
        ]
        if self.may_stop() and self.given:
            options.append(ending("done", DONE, replace(self, left=0)))
        return Ask(self.question(board), options, picked=list(shares), cancellable=True)
