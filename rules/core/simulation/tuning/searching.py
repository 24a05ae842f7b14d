"""The work of a tuning before its check: appraising cards, trying them, and choosing."""

from collections import Counter
from collections.abc import Callable
from math import inf
from statistics import fmean
from time import process_time_ns
from typing import Any, Final, cast

from rules.core.bots import judge_of
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.simulation.counting import HALF_WINS
from rules.core.simulation.lab import MatchLab, Record, Trial, lab_of
from rules.core.simulation.lineups import Lineup, changes, places_of
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally
from rules.core.simulation.tuning import beliefs, schedule
from rules.core.simulation.tuning.swapping import Swapper

TRIAL_SWAPS: Final = 18  # in a trial deck: far more than are asked for, since each is a trial
WORTH_A_SWAP: Final = 2000  # in the units of a belief
FORESIGHT: Final = 0.75  # the part of a trial's result that is the bot's view of the game


class Search:
    def __init__(
        self, game: Game, plan: Plan, pool: Pool, earlier: Tally, pulse: Callable[[], None]
    ) -> None:
        assert plan.tuning
        self.game, self.plan, self.pool, self.earlier, self.pulse = game, plan, pool, earlier, pulse
        self.lab = cast(MatchLab[Any], lab_of(game))
        self.swapper = Swapper(game, plan.versions[0], plan.tuning, pool)

    def work(self, shard: Shard) -> Tally:
        began = process_time_ns()
        steps = {schedule.APPRAISE: self.appraise, schedule.CHOOSE: self.choose}
        tally = steps.get(shard.stage, self.try_cards)(shard)
        tally.add("cpu", process_time_ns() - began)
        return tally

    def appraise(self, shard: Shard) -> Tally:
        """The bot's chance of winning from one deal, with each card in turn in the same hand."""
        tally, swapper, judge = Tally(), self.swapper, judge_of(self.game)
        places, seed = (
            places_of(swapper.deck),
            schedule.dice(self.plan, shard.start).getrandbits(63),
        )

        def dealt(place: int, code: str) -> Any:
            keys = places[swapper.section].copy()
            keys[place] = code
            deck = Lineup.of(swapper.deck, places | {swapper.section: keys})
            return self.lab.deal(self._trial(deck, shard), seed)

        def hand(match: Any) -> list[str]:
            return [self.lab.key(match, card) for card in self.lab.hand(match)]

        codes = sorted({*swapper.held, *swapper.tuning.supply})
        tried = range(len(places[swapper.section]))
        in_hand = (n for n in tried if hand(dealt(n, codes[0])) != hand(dealt(n, codes[-1])))
        if judge and (place := next(in_hand, None)) is not None:
            for code in codes:
                self.pulse()
                chance = judge.chance(dealt(place, code), 0)
                tally.add(f"appraisal/{code}", round(chance * beliefs.MILLION))
        return tally

    def try_cards(self, shard: Shard) -> Tally:
        """Each game has a deck of its own, of the cards that one guess at their worths favours."""
        believed, games = self.believed(shard.stage), []
        swaps = max(TRIAL_SWAPS, self.swapper.tuning.swaps)
        for index in range(shard.start, shard.stop):
            worths = beliefs.guessed(believed, schedule.dice(self.plan, index))
            deck = self.swapper.filled(worths, swaps, self.swapper.ranked(worths), -inf)
            record = self.lab.play(self._trial(deck, shard))
            games.append((self._as_drawn(record, believed), _result(record)))
        tally = beliefs.weigh(games, believed, shard.stage)
        tally.add("searched", len(games))
        return tally

    def choose(self, shard: Shard) -> Tally:
        tally = Tally()
        for change in changes(self.swapper.deck, self.best()):
            tally.add(f"chosen/{change.section}/{change.card}", change.by)
        tally.add("choices")
        return tally

    def best(self) -> Deck:
        """By all the trial games that are counted."""
        worths = {code: each.worth for code, each in self.believed(schedule.CHOOSE).items()}
        return self.swapper.best(worths, WORTH_A_SWAP)

    def believed(self, stage: int) -> dict[str, beliefs.Belief]:
        return beliefs.believed(self.game, self.plan, self.pool, self.earlier, stage)

    def _trial(self, deck: Deck, shard: Shard) -> Trial:
        """All of a shard's games have one shuffle. Each opponent is met going first and second."""
        index = 2 * shard.start + shard.start // schedule.BLOCK // self.plan.pairings % 2
        if shard.stage == schedule.APPRAISE:
            index = shard.start
        plan = schedule.trial_plan(self.plan, deck)
        return Trial(self.game, self.pool, plan, 0, shard.opponent, index, self.pulse, True)

    def _as_drawn(self, record: Record, known: dict[str, beliefs.Belief]) -> dict[str, float]:
        """The deck as this game saw it. A copy that stayed in the pile says nothing of its card."""
        codes = (card.code for key in record.copies_drawn if (card := self.pool.get(key)))
        drawn = Counter(code for code in codes if code in known)
        return {code: n * self.swapper.cards.total() / drawn.total() for code, n in drawn.items()}


def _result(record: Record) -> float:
    """A close loss says more for a deck than a rout does, and the bot's chances tell them apart."""
    assert record.result
    outcome = HALF_WINS[record.result] / HALF_WINS["win"]
    return FORESIGHT * fmean([*record.chances[1:], outcome]) + (1 - FORESIGHT) * outcome
