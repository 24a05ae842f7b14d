"""What the lab watches in a Hero Rush game."""

from collections.abc import Iterable, Iterator

from rules.core.simulation.lab import MatchLab, Offer
from rules.core.vocabulary import Term
from rules.core.wording import Text
from rules.hero_rush.engine.effects.steps import YES
from rules.hero_rush.engine.match import HeroRushMatch
from rules.hero_rush.engine.ordering import waiting_trigger
from rules.hero_rush.engine.zones import HAND, TIMELINE


class HeroRushLab(MatchLab[HeroRushMatch]):
    measures = (
        Term("rush_points", Text("Rush Points scored", "已取得的冲击卡")),
        Term("power", Text("Power in the battle zone", "战区总战力")),
    )
    playing_verbs = frozenset({"summon"})
    played_label = Text("Summoned", "号召")

    def whose_turn(self, match: HeroRushMatch) -> int:
        return match.active

    def hand(self, match: HeroRushMatch) -> Iterable[int]:
        return match.zones[HAND]

    def key(self, match: HeroRushMatch, card: int) -> str:
        return match.keys[card]

    def has_begun(self, match: HeroRushMatch) -> bool:
        return match.phase != "mulligan"

    def offers(self, match: HeroRushMatch) -> Iterator[Offer]:
        for move in match.moves:
            if move[0] == "activate":
                yield Offer(move, int(move[1]), _line(str(move[2])))
            elif move[0] == "intercept":
                yield Offer(move, int(move[1]), "intercept")
            elif move == YES and match.frame and not match.frame.begun:
                yield Offer(YES, match.frame.source, _line(match.frame.ability))
            elif move[0] == "resolve":  # to take an optional trigger is only to be asked about it
                trigger = waiting_trigger(match, move)
                if match.ability(trigger.ability).optional:
                    yield Offer(YES, trigger.source, _line(trigger.ability))

    def measure(self, match: HeroRushMatch) -> tuple[int, ...]:
        return len(match.zones[TIMELINE]), sum(match.power[card] for card in match.fighters(0))


def _line(ability: str) -> str:
    """The same for every printing of a card."""
    return ability.rpartition("/")[2]


LAB = HeroRushLab()
