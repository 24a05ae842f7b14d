"""Rules of thumb for bots: what an ability is worth, judged by its tree.

Nothing here looks at a card that the deciding seat cannot see. Worth is in rough units, of
which a card in hand is two.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from math import tanh
from typing import Any, Final, Generic, TypeVar

from rules.core.bots.coach import Coach, Option
from rules.core.effects import selection, tree, wording
from rules.core.effects.definitions import Script
from rules.core.effects.match import EffectMatch
from rules.core.effects.questions import (
    DONE,
    ChooseCards,
    ChooseOption,
    ChoosePlayer,
    Decide,
    DiscardCards,
)
from rules.core.effects.running import Run
from rules.core.effects.state import HAND, NOBODY
from rules.core.effects.views import knows
from rules.core.views import seat_named
from rules.core.wording import Text, mention

M = TypeVar("M", bound=EffectMatch)
Rating = tuple[float, Text]

CARD: Final = 2.0
UNKNOWN_CARD: Final = 3.0
COUNTER_WORTH: Final = {
    "life": 0.6,
    "moves": 0.8,
    "mana": 0.0,
    "attacks": 1.0,
    tree.NEXT_ATTACK: 0.4,
}

BEST_TARGET = Text(
    "The effect does the most for you on that player.", "对这位玩家使用该效果收益最大。"
)
BEST_CARD = Text("The effect does the most for you on {card}.", "对{card}使用该效果收益最大。")
BEST_OPTION = Text("Of the two effects, this one gains more now.", "两个效果中，这个现在收益更大。")
LEAST_NEEDED = Text("{card} is the card that you need least.", "{card}是你最不需要的一张牌。")
WORTH_IT = Text(
    "As things stand, the effect of {card} gains more than it costs.",
    "就目前的局面而言，{card}的效果收益高于代价。",
)
NOTHING_BETTER = Text("No other move gains more than it costs now.", "目前其余的操作都得不偿失。")


class Adviser(ABC, Generic[M]):
    """Rates the moves of the seat that must act. It lives for one decision."""

    def __init__(self, match: M) -> None:
        self.match = match
        self.state = match.state
        self.seat = match.question.seat

    @abstractmethod
    def rate(self, move: Any) -> Rating:
        """A move at one of the game's own questions. Doing nothing rates 0."""

    @abstractmethod
    def known_worth(self, card: int) -> float: ...

    @abstractmethod
    def benefit(self, step: tree.Act | tree.Change, card: int, run: Run) -> float:
        """What a step that only this game has does for the card's own player."""

    @abstractmethod
    def assets(self, seat: int) -> float:
        """All that a seat has, hidden cards included. A lead of 1 is a clear one."""

    def options(self) -> list[Option]:
        rated = ((move, *self._rate(move)) for move in self.match.legal_moves())
        return [(worth, move, reason) for move, worth, reason in rated]

    def _rate(self, move: Any) -> Rating:
        match question := self.match.question:
            case DiscardCards():
                return -self.worth(move[1]), LEAST_NEEDED
            case ChooseCards() if move != DONE:
                step = question.effect.current(self.match)
                return self._worth_on(step, move[1], question.effect), BEST_CARD
            case ChoosePlayer():
                step, seat = question.effect.current(self.match), seat_named(move[1])
                return self._worth_to(step, seat, question.effect), BEST_TARGET
            case ChooseOption():
                first, second = question.effect.options(self.match)
                return self.run_worth(first if move == ("yes",) else second), BEST_OPTION
            case Decide() if move == ("yes",):
                return 0.1 + self.run_worth(question.effect), WORTH_IT
            case ChooseCards() | Decide():
                return 0, NOTHING_BETTER
        return self.rate(move)

    def worth(self, card: int) -> float:
        return self.known_worth(card) if knows(self.match, self.seat, card) else UNKNOWN_CARD

    def script_worth(self, card: int, script: Script) -> float:
        return self.run_worth(Run.of(self.match, card, script))

    def run_worth(self, run: Run) -> float:
        total = 0.0
        for step in self.likely_steps(run):
            if isinstance(step, tree.Act | tree.Change):
                total += self._worth_on_cards(step, run)
            elif isinstance(step, tree.Draw | tree.Discard | tree.Mill | tree.Gain):
                seats = selection.players(self.match, step.who, run.scope)
                each = [self._worth_to(step, seat, run) for seat in seats]
                total += max(each, default=0) if step.who in ("opponent", "anyone") else sum(each)
        return total

    def likely_steps(self, run: Run) -> Iterator[tree.Step]:
        """The rest of an ability, without what hangs on a condition that does not hold now."""
        resume_at = run.step
        for index, (step, inner) in enumerate(run.steps(self.match)):
            if index < resume_at:
                continue
            if isinstance(step, tree.If) and not self._may_hold(step.condition, run):
                resume_at = index + 1 + inner
            yield step

    def _may_hold(self, condition: tree.Condition, run: Run) -> bool:
        if condition.test in ("did", "otherwise"):
            return condition.test == "did"
        secret = condition.cards.zone in ("hand", "deck") and condition.cards.words
        return bool(secret) or selection.is_met(self.match, condition, run.scope)

    def _worth_on_cards(self, step: tree.Act | tree.Change, run: Run) -> float:
        if step.cards.zone == "deck":
            return CARD + 0.5
        each = [self._worth_on(step, card, run) for card in run.candidates(self.match, step)]
        if step.cards.pick == "all":
            return sum(each)
        best = sorted(each, reverse=True)[: step.cards.count]
        return sum(worth for worth in best if worth > 0 or not step.cards.up_to)

    def _worth_on(self, step: tree.Act | tree.Change, card: int, run: Run) -> float:
        verb = step.verb if isinstance(step, tree.Act) else ""
        if verb == "search":
            return self.known_worth(card)
        if verb == "peek":
            return 0 if knows(self.match, self.seat, card) else 0.7
        if verb == "destroy":
            benefit = -self.worth(card) - 1
        elif verb == "return":
            benefit = self.worth(card) * (-0.7 if self.match.is_in_play(card) else 0.7)
        elif verb == "revive":
            benefit = self.worth(card) + 1
        else:
            benefit = self.benefit(step, card, run)
        return benefit if self.state.owner[card] in (self.seat, NOBODY) else -benefit

    def _worth_to(self, step: Any, seat: int, run: Run) -> float:
        count = step.amount.number
        if step.amount.each and step.amount.each.zone not in ("hand", "deck"):
            count = selection.amount_of(self.match, step.amount, run.scope)
        if isinstance(step, tree.Gain):
            fatal = step.counter == "life" and self.state.counters[seat]["life"] + count <= 0
            benefit = -100 if fatal else COUNTER_WORTH[step.counter] * count
        elif isinstance(step, tree.Draw):
            benefit = self.draw_worth(seat, count)
        elif isinstance(step, tree.Discard):
            benefit = -0.75 * CARD * min(count, len(self.state.zones[HAND][seat]))
        else:
            benefit = -0.1 * count
        return benefit if seat == self.seat else -benefit

    def draw_worth(self, seat: int, count: int) -> float:
        room = self.match.hand_limit(seat) + 1 - len(self.state.zones[HAND][seat])
        return CARD * max(0.3, min(count, room))


@dataclass(eq=False)
class AdvisingCoach(Coach[M]):
    adviser: type[Adviser[M]]
    rollouts: int
    doubt: float

    def options(self, match: M) -> list[Option]:
        return self.adviser(match).options()

    def prospects(self, match: M, seat: int) -> float:
        if seat in match.state.out:
            return -1
        assets = self.adviser(match).assets
        return tanh(assets(seat) - max(map(assets, match.seats_from(seat)[1:])))

    def explain(self, match: M, option: Option) -> Text:
        (_, move, reason), question = option, match.question
        cards = [part for part in move[1:] if isinstance(part, int)]
        if isinstance(question, Decide):
            cards = [question.effect.scope.source]
        if cards and (knows(match, question.seat, cards[0]) or cards[0] in question.reveals(match)):
            return reason.format(card=mention(match.state.codes[cards[0]]))
        return reason.format(card=wording.HIDDEN_CARD)
