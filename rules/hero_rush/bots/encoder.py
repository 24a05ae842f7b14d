"""What the learned bots are told of Hero Rush."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.bots.coach import Coach
from rules.core.cards import Pool
from rules.core.learning import words
from rules.core.learning.features import Candidate, Encoder, Features
from rules.core.wording import Text
from rules.hero_rush.bots import moves, positions, reasons, worth
from rules.hero_rush.engine.definitions import Definitions
from rules.hero_rush.engine.match import HeroRushMatch
from rules.hero_rush.engine.zones import BASE, HAND


@dataclass(eq=False)
class HeroRushEncoder(Encoder[HeroRushMatch]):
    coach: Coach[HeroRushMatch]

    def pool(self, match: HeroRushMatch) -> Pool:
        return match.pool_definitions.pool

    def keys(self, pool: Pool) -> Iterator[str]:
        for card in pool:
            yield card.code
            yield from (each.name for each in pool.derived(Definitions).of(card.code).abilities)

    def words(self, pool: Pool, key: str) -> dict[str, float]:
        """A key is a card's, or names one of its abilities by its line."""
        if key not in pool and "/" in key:
            card, _, line = key.rpartition("/")
            return words.of_tree(pool[card].reading.program["abilities"][int(line) - 1])
        printed = pool.derived(Definitions).of(key)
        program = pool[key].reading.program or {} if key in pool else {}
        stats = words.of_stats(
            card=1,
            level=printed.level / 3,
            power=printed.power / 3000,
            range=printed.range / 2,
            abilities=len(printed.abilities) / 2,
            **{f"level {min(printed.level, 7)}": 1, f"range {min(printed.range, 4)}": 1},
            **dict.fromkeys(program.get("keywords", ()), 1),
        )
        return stats | words.of_tree(program.get("abilities", ()))

    def position(self, match: HeroRushMatch, seat: int) -> Features:
        return positions.position(match, seat)

    def candidates(self, match: HeroRushMatch) -> list[Candidate]:
        describer = moves.Describer(match, match.to_act or 0)
        if _is_forming(match):
            return describer.formations()
        options = self.coach.options(match)
        if match.searching:  # bots play no text by hand
            return [each for each in describer.candidates(options) if each.move == options[0][1]]
        return describer.candidates(options)

    def assets(self, match: HeroRushMatch, seat: int) -> dict[Text, float]:
        zones, foe = match.zones, 1 - seat
        ours, theirs = (
            sum(worth.fighter(match, card) for card in match.fighters(side)) for side in (seat, foe)
        )
        return {
            reasons.MORE_POINTS: -1.5 * worth.points_needed(match, seat),
            reasons.FEWER_POINTS: 1.5 * worth.points_needed(match, foe),
            reasons.STRONGER_LINE: ours,
            reasons.WEAKER_LINE: -theirs,
            reasons.MORE_CARDS: 0.7 * len(zones[HAND + seat]),
            reasons.BIGGER_BASE: 0.5 * len(zones[BASE + seat]),
        }

    def play(self, match: HeroRushMatch, candidate: Candidate) -> None:
        turn = match.turn
        match.play(candidate.move)
        while candidate.goal and match.turn == turn and _is_forming(match):
            match.play(moves.step_towards(match, candidate.goal))


def _is_forming(match: HeroRushMatch) -> bool:
    is_interrupted = match.frame or match.batches or match.searching or match.outcome
    return match.step.startswith("reposition") and not is_interrupted
