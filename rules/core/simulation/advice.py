"""What the games say of single cards: which to keep, which matter, and which the bot neglects."""

from math import erfc, sqrt
from typing import Final, Literal

from msgspec import Struct

from rules.core.simulation.counting import ORDERS
from rules.core.simulation.tally import Estimate, Sums, Tally, Z, share
from rules.core.simulation.verdicts import FEWEST_FOR_A_VERDICT, Scale

FALSE_FINDINGS: Final = 0.05  # the share of one list's verdicts that may be chance
SELDOM: Final = 0.25  # of the games in which an ability could be used


class CardEffect(Struct):
    """The result of the games that had a card, less that of the others."""

    code: str
    change: Estimate
    verdict: Literal["helps", "hurts", "unclear"] = "unclear"


class OpeningAdvice(Struct):
    """For the hand that the game began with, after any mulligan. The best to keep comes first."""

    order: str
    cards: list[CardEffect]


class MatchupAdvice(Struct):
    """For cards drawn early. The one that helps most comes first."""

    opponent: int
    against: str
    cards: list[CardEffect]


class SeldomUsed(Struct):
    """A card with an ability that the bot mostly passes over. Its figures may be too low."""

    code: str
    could: int  # games
    did: int


def opening_advice(tally: Tally, scale: Scale) -> list[OpeningAdvice]:
    each = (
        OpeningAdvice(order, _ranked(tally, f"opening/{order}/", tally[f"going/{order}"], scale))
        for order in ORDERS
    )
    return [advice for advice in each if advice.cards]


def matchup_advice(
    against: list[str], tally: Tally, scale: Scale, fate: str = "early"
) -> list[MatchupAdvice]:
    each = (
        MatchupAdvice(n, name, _ranked(tally, f"{fate} against/{n}/", tally[f"against/{n}"], scale))
        for n, name in enumerate(against)
    )
    return [advice for advice in each if advice.cards]


def costly_cards(against: list[str], tally: Tally, scale: Scale) -> list[MatchupAdvice]:
    """A scenario's cards, by the games that met each early. The one that hurts most comes first."""
    found = matchup_advice(against, tally, scale, "met")
    return [MatchupAdvice(each.opponent, each.against, each.cards[::-1]) for each in found]


def seldom_used(tally: Tally) -> list[SeldomUsed]:
    """Each card is named once, for its most neglected ability."""
    found = []
    for name, uses in sorted(tally.part("ability/").sums.items()):
        if (rate := share(uses.total, uses.count)) and rate.high < SELDOM:
            found.append((rate.high, SeldomUsed(name.rpartition("/")[0], uses.count, uses.total)))
    cards: dict[str, SeldomUsed] = {}
    for _, card in sorted(found, key=lambda each: each[0]):
        cards.setdefault(card.code, card)
    return [*cards.values()]


def _ranked(tally: Tally, prefix: str, every: Sums, scale: Scale) -> list[CardEffect]:
    changes = {code: scale.effect(had, every) for code, had in tally.part(prefix).sums.items()}
    effects = [CardEffect(code, change) for code, change in changes.items() if change]
    for effect in _beyond_chance(effects):
        effect.verdict = "helps" if effect.change.value * scale.better > 0 else "hurts"
    return sorted(effects, key=lambda effect: (-effect.change.value * scale.better, effect.code))


def _beyond_chance(effects: list[CardEffect]) -> list[CardEffect]:
    """Benjamini and Hochberg's rule: among twenty cards, one would stand out by luck alone."""
    ranked = sorted(effects, key=_p_value)
    bar = FALSE_FINDINGS / max(len(ranked), 1)
    passing = [rank for rank, effect in enumerate(ranked, 1) if _p_value(effect) <= rank * bar]
    return ranked[: max(passing, default=0)]


def _p_value(effect: CardEffect) -> float:
    change = effect.change
    if change.games < FEWEST_FOR_A_VERDICT:
        return 1
    reach = max(change.high - change.value, change.value - change.low)
    return erfc(abs(change.value) / reach * Z / sqrt(2))
