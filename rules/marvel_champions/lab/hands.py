"""With no scenario the lab deals hands and prices them. It plays no games."""

from itertools import combinations
from typing import NamedTuple

from rules.core.cards import Card
from rules.core.simulation.lab import EARLY_TURNS, Lab, Record, Trial
from rules.core.vocabulary import Term
from rules.core.wording import Text

ROUNDS = 6
LARGEST_HAND = 10  # keeps the search of a hand's subsets quick, whatever a home-made hero says


class Priced(NamedTuple):
    cost: int | None  # None for a card that is never played
    resources: int

    @classmethod
    def of(cls, card: Card) -> "Priced":
        cost = card.stats.get("cost")
        return cls(0 if cost == "X" else cost, len(card.stats.get("resource", ())))


class HandsLab(Lab):
    measures = (
        Term("spent", Text("Most cost that the hand can pay for", "手牌最多可支付的费用")),
        Term("resources", Text("Resources in hand", "手牌中的资源")),
        Term("playable", Text("Most cards that can be played", "最多可打出的卡牌数")),
    )
    plays_games = has_winner = has_order = False
    counts_rounds = True
    measured = Text("the cost that can be paid", "可支付的费用")
    played_label = Text("Affordable", "付得起")
    stuck_label = Text("Too dear", "付不起")
    method = Text(
        "Round 1 is the opening hand, before any mulligan. Each later round spends the whole hand "
        "and draws to the hero's hand size. Only printed resources count. Choose a scenario "
        "to have games played.",
        "第1轮为调度前的起始手牌。之后每轮用完全部手牌，并补至英雄的手牌上限。只计算印刷的资源。"
        "选择剧本后才会进行完整对局。",
    )

    def play(self, trial: Trial) -> Record:
        opening = trial.game.construction.opening(trial.deck, trial.pool)
        dice, record = trial.plan.dice(0, trial.index), Record(turns=ROUNDS)
        pile = dice.sample(opening.pile, len(opening.pile))
        discards: list[str] = []
        for number in range(ROUNDS):
            size = min(opening.per_turn if number else opening.hand, LARGEST_HAND)
            if len(pile) < size:
                pile, discards = pile + dice.sample(discards, len(discards)), []
            keys, pile = pile[:size], pile[size:]
            discards += keys
            hand = [Priced.of(trial.pool[key]) for key in keys]
            resources = sum(card.resources for card in hand)
            spent, playable = _best_plays(hand, resources)
            record.measures.append((spent, resources, playable))
            record.drawn.update(keys)
            record.drawn_early.update(keys if number < EARLY_TURNS else ())
            for key, (cost, own) in zip(keys, hand, strict=True):
                if cost is not None:
                    (record.played if cost + own <= resources else record.stuck).add(key)
        record.used = record.played
        trial.pulse()
        return record


def _best_plays(hand: list[Priced], resources: int) -> tuple[int, int]:
    """The most cost, and the most cards, that the rest of the hand can pay for."""
    playable = [(cost, cost + own) for cost, own in hand if cost is not None]
    plays = [
        cards
        for size in range(len(playable) + 1)
        for cards in combinations(playable, size)
        if sum(takes for _, takes in cards) <= resources
    ]
    return max(sum(cost for cost, _ in cards) for cards in plays), max(map(len, plays))
